// The product's own four formats, as small exact grammars. Comments, blank lines, case and spacing are free.
//
//   list = {name value ⏎} {ship ⏎}                    ship = cell ["-" cell]
//   csv  = {name "," value ⏎} "start,end" ⏎ {cell "," cell ⏎}
//   grid = {name value ⏎} A B … ⏎ {1… {letter | "."} ⏎}
//   json = {"rules": {"name": value, …}, "ships": ["ship", …]}

import { type Ship, shipBetween, shipName } from '../../engine/ship.ts';
import { cellOf } from '../cell.ts';
import { PRESET_RULES } from '../rules.ts';
import type { SettingName } from '../settings.ts';
import type { Fault, Passage } from '../tokens.ts';
import type { BoardFormat } from '../values.ts';
import type { Row } from './grid/cuts.ts';
import { readDrawing } from './grid/drawing.ts';
import { looksLikeValue } from './implied-rules.ts';
import { type Context, isLegal, layoutFaults, type Reading, refused, type Taken } from './reading.ts';
import type { Source } from './source.ts';

/** What a text in one of the formats says. */
export interface ExactBoard {
  readonly format: BoardFormat;
  readonly rules: RuleText[];
  /** Those of a list, and where each stands. */
  readonly ships: Ship[];
  readonly offsets: number[];
  /** Those of a grid. */
  readonly rows: Row[];
}

export interface RuleText extends Passage {
  readonly name: SettingName;
}

const sticky = (source: string): RegExp => new RegExp(source, 'iy');

const RULE_NAMES: readonly SettingName[] = ['rules', ...PRESET_RULES];
const RULE_NAME = `(${RULE_NAMES.join('|')})`;
const CELL = String.raw`([a-z])(\d{1,3})`;
const SHIP = String.raw`${CELL}(?:[ \t]*-[ \t]*${CELL})?`;
/** Looks ahead, and leaves the comment to be skipped. `#1:` numbers a ship in other people's lists. */
const LINE_END = String.raw`[ \t]*(?=$|[\r\n]|#(?!\d+:)|//)`;
const VALUE = String.raw`(\w(?:[\w, \t]*\w)?)${LINE_END}`;

const COMMENT = sticky(String.raw`(?:#(?!\d+:)|//).*|/\*[^]*?\*/`);
const RULE_LINE = sticky(String.raw`${RULE_NAME}[ \t]+${VALUE}`);
const SHIP_LINE = sticky(SHIP + LINE_END);
const RULE_ROW = sticky(String.raw`${RULE_NAME}[ \t]*,[ \t]*${VALUE}`);
const CSV_HEADER = sticky(String.raw`start[ \t]*,[ \t]*end${LINE_END}`);
const SHIP_ROW = sticky(String.raw`${CELL}[ \t]*,[ \t]*${CELL}${LINE_END}`);
const GRID_HEADER = sticky(String.raw`a(?:[ \t]*[a-z])+${LINE_END}`);
const GRID_ROW = sticky(String.raw`(\d\d?)((?:[ \t]*[a-z.])+)${LINE_END}`);
const JSON_KEY = sticky('"(rules|ships)"');
const JSON_VALUE = String.raw`"([\w, ]*)"|\[([\d,\s]*)\]|(\w+)`;
const JSON_RULE = sticky(String.raw`"${RULE_NAME}"\s*:\s*(?:${JSON_VALUE})`);
const JSON_PRESET = sticky(String.raw`"(\w+)"`);
const JSON_SHIP = sticky(String.raw`"[ \t]*${SHIP}[ \t]*"`);
const ALPHABET = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';

/** The board, if the text is in one of the formats. Else what the one that went furthest expects, and where. */
export function parseExact(source: Source, formats: readonly BoardFormat[]): ExactBoard | Fault {
  let furthest: Fault | undefined;
  // No other format can go further than a brace.
  const isBraced = source.normalized[0] === '{' && formats.includes('json');
  for (const format of isBraced ? (['json'] as const) : formats) {
    const parser = new ExactParser(source.normalized, format);
    if (parser[format]() && parser.end()) {
      source.comments.push(...parser.comments);
      return parser.board;
    }
    if (!furthest || parser.offset > furthest.offset)
      furthest = {
        code: 'syntax',
        message: `here the ${format} format expects ${parser.expected}`,
        offset: parser.offset,
      };
  }
  return furthest!;
}

/** JSON lines repeat their rules a million times, and parsing those anew would take a fifth of the time. */
let lastRules:
  | { readonly start: number; readonly text: string; readonly rules: readonly RuleText[] }
  | undefined;

/** Each method takes its part of the text and gives true, or else stops where something else is `expected`. */
class ExactParser {
  readonly board: ExactBoard;
  readonly comments: Passage[] = [];
  offset = 0;
  expected = '';
  /** Where the latest match began. */
  #start = 0;

  constructor(
    private readonly text: string,
    format: BoardFormat,
  ) {
    this.board = { format, rules: [], ships: [], offsets: [], rows: [] };
  }

  list(): boolean {
    return this.#ruleLines(RULE_LINE) && this.#lines(() => this.#ship(SHIP_LINE, 'one ship, as in B7-B10'));
  }

  csv(): boolean {
    if (!this.#ruleLines(RULE_ROW)) return false;
    if (!this.#take(CSV_HEADER)) return this.#expects('the header "start,end"');
    return this.#lines(() => this.#ship(SHIP_ROW, "a ship's two ends, as in B7,B10"));
  }

  grid(): boolean {
    if (!this.#ruleLines(RULE_LINE)) return false;
    const letters = this.#take(GRID_HEADER)?.[0].replace(/\s/g, '').toUpperCase();
    if (!letters || !ALPHABET.startsWith(letters))
      return this.#expects('the letters of the columns, as in A B C', letters);
    return this.#lines(() => this.#row(letters.length));
  }

  json(): boolean {
    const keys: string[] = [];
    const member = (): boolean => {
      const key = this.#take(JSON_KEY)?.[1]?.toLowerCase();
      if (!key || keys.includes(key)) return this.#expects('the key "rules" or "ships", each once', key);
      keys.push(key);
      return this.#sign(':') && (key === 'rules' ? this.#jsonRules() : this.#jsonShips());
    };
    return this.#items('{', member, '}') && (keys.includes('ships') || this.#expects('the key "ships"'));
  }

  end(): boolean {
    return this.#next() === '' || this.#expects('the end of the file');
  }

  #jsonShips(): boolean {
    return this.#items('[', () => this.#ship(JSON_SHIP, 'a ship, as in "B7-B10"', 1), ']');
  }

  #jsonRules(): boolean {
    const preset = this.#next() === '"' && this.#take(JSON_PRESET);
    if (preset) return this.#rule('rules', preset[1]!, preset[0]);
    const start = this.offset;
    if (lastRules && lastRules.start === start && this.text.startsWith(lastRules.text, start)) {
      this.board.rules.push(...lastRules.rules);
      this.offset += lastRules.text.length;
      return true;
    }
    if (!this.#items('{', () => this.#jsonRule(), '}')) return false;
    if (this.comments.length === 0)
      lastRules = { start, text: this.text.slice(start, this.offset), rules: this.board.rules };
    return true;
  }

  #jsonRule(): boolean {
    const match = this.#take(JSON_RULE);
    if (!match) return this.#expects('a rule, as in "size":"10x10"');
    const value = match[2] ?? match[3]?.trim().replace(/\s*,\s*/g, ',') ?? match[4]!;
    return this.#rule(match[1]!, value, match[0]);
  }

  #ruleLines(pattern: RegExp): boolean {
    for (let match = this.#take(pattern); match; match = this.#take(pattern)) {
      if (!this.#rule(match[1]!, match[2]!, match[0])) return false;
    }
    return true;
  }

  #rule(key: string, text: string, whole: string): boolean {
    const name = RULE_NAMES.find((each) => each === key.toLowerCase())!;
    const offset = this.#start + Math.max(whole.lastIndexOf(text), 0);
    this.board.rules.push({ name, text, offset });
    if (looksLikeValue(name, text)) return true;
    this.offset = offset;
    return this.#expects(`a value for ${name}, as --${name} takes it`);
  }

  #ship(pattern: RegExp, expected: string, quotes = 0): boolean {
    const match = this.#take(pattern);
    if (!match) return this.#expects(expected);
    const from = cellOf(match[1]!, match[2]!);
    this.board.ships.push(shipBetween(from, match[3] ? cellOf(match[3], match[4]!) : from));
    this.board.offsets.push(this.#start + quotes);
    return true;
  }

  #row(columns: number): boolean {
    const { rows } = this.board;
    const [whole, label = '', drawn = ''] = this.#take(GRID_ROW) ?? [];
    const marks = drawn.match(/\S/g);
    if (Number(label) !== rows.length + 1 || marks?.length !== columns)
      return this.#expects(`the number ${rows.length + 1} and ${columns} marks, each a letter or "."`, whole);
    const start = this.#start + label.length;
    rows.push({
      marks,
      offsetOf: (column) => start + ([...drawn.matchAll(/\S/g)][column]?.index ?? drawn.length),
    });
    return true;
  }

  /** One or more, to the end of the text. */
  #lines(line: () => boolean): boolean {
    do if (!line()) return false;
    while (this.#next() !== '');
    return true;
  }

  /** Between brackets, with commas. */
  #items(opener: string, item: () => boolean, closer: string): boolean {
    if (!this.#sign(opener)) return false;
    if (this.#next() === closer) return this.#sign(closer);
    do if (!item()) return false;
    while (this.#next() === ',' && this.#sign(','));
    return this.#sign(closer);
  }

  #sign(sign: string): boolean {
    if (this.#next() !== sign) return this.#expects(`"${sign}"`);
    this.offset++;
    return true;
  }

  #take(pattern: RegExp): RegExpExecArray | undefined {
    this.#next();
    pattern.lastIndex = this.#start = this.offset;
    const match = pattern.exec(this.text);
    if (match) this.offset = pattern.lastIndex;
    return match ?? undefined;
  }

  /** Skips spaces, blank lines and comments, and gives the character after them. */
  #next(): string {
    for (;;) {
      const character = this.text.charAt(this.offset);
      if (character === ' ' || character === '\n' || character === '\r' || character === '\t') this.offset++;
      else if (!((character === '#' || character === '/') && this.#skipComment())) return character;
    }
  }

  #skipComment(): boolean {
    COMMENT.lastIndex = this.offset;
    const [text] = COMMENT.exec(this.text) ?? [];
    if (!text) return false;
    this.comments.push({ text, offset: this.offset });
    this.offset += text.length;
    return true;
  }

  /** `taken` is what stood there instead, if it was taken already. */
  #expects(what: string, taken?: string): false {
    if (taken) this.offset = this.#start;
    this.expected = what;
    return false;
  }
}

/** What the ships stand under. */
const ENDS: Partial<Record<BoardFormat, string>> = { json: 'ships', csv: 'start,end' };

export function readExact(
  { format, ships, offsets, rows }: ExactBoard,
  context: Context,
  isStrict: boolean,
): Reading {
  const shape = `the ${format} format`;
  if (format === 'grid') {
    const reading = readDrawing({ rows }, context, {}, shape);
    const isExact = (): boolean =>
      reading.assumed.length === 0 &&
      reading.taken!().every(({ text, meaning }) => meaning !== 'water' || text === '.');
    if (!isStrict || !isLegal(reading) || isExact()) return reading;
    const message = 'the grid format expects "." for water, and different letters for ships that touch';
    return refused(reading, message, rows[0]!.offsetOf(0));
  }
  const faults = layoutFaults(context.rules, ships, (ship) => offsets[ship] ?? 0);
  const taken = (): Taken[] => [{ text: ENDS[format] ?? shipName(ships[0]!), meaning: "a ship's two ends" }];
  return { shape, fit: 'sure', ships, faults, assumed: [], passed: [], taken };
}
