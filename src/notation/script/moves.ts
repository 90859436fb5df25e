// A line of moves, as people type them and as other programs save them.

import { type Cell, columnName, type Size } from '../../engine/grid.ts';
import type { Player } from '../../engine/players.ts';
import { type Location, locate, type Problem, problem } from '../../engine/problem.ts';
import type { Ship } from '../../engine/ship.ts';
import type { Result } from '../../engine/view.ts';
import { CELL_PATTERN, parseCell } from '../cell.ts';
import { parseShips } from '../ship.ts';
import { contentOf, type Line, locationIn, quoted } from '../text.ts';
import { parseKeyword, type Request } from './keywords.ts';
import { HINTED } from './record.ts';

/** A cell to fire at, with the answer that the script expects. */
export interface Target {
  readonly cell: Cell;
  readonly expected?: Result;
  /** The ship that it is expected to sink. */
  readonly ship?: Ship;
  readonly hinted?: boolean;
  readonly at: Location;
}

/** `player` is whose turn the script says it is. A record also says how R and D turned out. */
export type Action = { readonly at: Location; readonly player?: Player } & (
  | ({ readonly kind: 'shot' } & Target)
  | { readonly kind: 'randomize'; readonly fleet?: readonly Ship[] }
  | { readonly kind: 'destroy'; readonly targets?: readonly Target[] }
  | { readonly kind: 'resign' | 'forfeit' }
  | { readonly kind: Request }
  | { readonly kind: 'bad'; readonly problem: Problem }
);

const END = String.raw`(?![\w\x80-\uffff]|\.\d)`;
const sticky = (source: string): RegExp => new RegExp(source, 'iy');

const SEPARATORS = sticky(String.raw`[\s,:|./>\-]*`);
const PLAYER = sticky(String.raw`player[\s_]*([12])${END}`);
const PLAYER_OR_SHORT = sticky(String.raw`(?:player[\s_]*|p)([12])${END}`);
const SHIP = sticky(
  String.raw`[a-z]\d+(?:-[a-z]\d+|\s+(?:vertical|horizontal|down|right|up|left|[vh](?![\s,-]*\d)))${END}`,
);
const SHOT = sticky(String.raw`(${CELL_PATTERN})${END}(?:[\s,:=>\-]+(miss|hit|sunk)${END})?`);
const SUNK_SHIP = sticky(String.raw`\s+([a-z]\d+-[a-z]\d+)${END}`);
const NUMBERS = sticky(String.raw`\d+[\s,]+\d+${END}`);
const WORD = sticky(String.raw`[^\s,]+`);

/** `3.`, `3)` or `Move 3:`; or a bare number, where it cannot be half of a cell. */
const NUMBERING = sticky(
  String.raw`\s*(?:(?:move|turn|round|shot)\s*\d+[\s.:,\-]+|\d+\s*[.:]\s*(?!\d+$)|\d+[\s,|\-]+` +
    String.raw`(?=[a-z]\d|[a-z]{2}|\d+[\s,\-]*[a-z]${END}|[a-z][\s,\-]+\d+[\s,]*(?:miss|hit|sunk)?$))(?=\S)`,
);

const COLUMN_TITLE = '(?:move|shot|player|cell|coordinates?|target|result|row|col|column|number)s?';
const TABLE_HEADER = new RegExp(
  String.raw`^[\s"]*${COLUMN_TITLE}(?:[\s",;|]+${COLUMN_TITLE})*[\s",;:|]*$`,
  'i',
);

/** Whether a line only names the columns of a table of moves. */
export function isTableHeader(line: Line): boolean {
  const text = contentOf(line);
  return !/\d/.test(text) && TABLE_HEADER.test(text);
}

/** What cannot be read becomes a `bad` action in its place, so that the moves around it stand. */
export function parseActions(line: Line, size: Size): Action[] {
  const scanner = new Scanner(line);
  const playerPrefix = size.columns > 15 ? PLAYER : PLAYER_OR_SHORT;
  const actions: Action[] = [];
  let player: Player | undefined;
  scanner.take(NUMBERING);
  while (scanner.skipSeparators()) {
    const at = scanner.location;
    const prefix = scanner.take(playerPrefix);
    if (prefix) player = Number(prefix[1]) as Player;
    if (prefix && !scanner.skipSeparators()) {
      actions.push(bad(`${quoted(prefix[0])} needs a move after it, as in "player1 B7"`, at));
    } else {
      const action = readAction(scanner, size);
      // A sentence is one mistake, not one for each word.
      if (action.kind !== 'bad' || actions.at(-1)?.kind !== 'bad') actions.push({ ...action, player });
    }
  }
  return actions;
}

function readAction(scanner: Scanner, size: Size): Action {
  const at = scanner.location;
  const example = `a cell from A1 to ${columnName(size.columns - 1)}${size.rows}`;
  const ship = scanner.take(SHIP);
  if (ship) return bad(`${quoted(ship[0])} is a ship, and the fleets are complete: fire at ${example}`, at);
  const target = readTarget(scanner);
  if (target) return { kind: 'shot', ...target };
  const numbers = scanner.take(NUMBERS);
  if (numbers) {
    const why = 'does not say which number is the row, or if they count from 0';
    return bad(`${quoted(numbers[0])} ${why}: write a letter and a number, ${example}`, at);
  }
  const word = scanner.take(WORD)![0];
  const kind = parseKeyword(word);
  // A `random` too many in a script is a slip, and must not move ships.
  if (!kind || kind === 'undo' || /^random$/i.test(word))
    return bad(`${quoted(word)} is not a move: write ${example}, or "help"`, at);
  const hasOutcome = word.length > 1 && scanner.skipSeparators() && scanner.sees(SHOT);
  if (kind === 'randomize' && hasOutcome)
    return { kind, at, fleet: locate(at, () => parseShips(scanner.rest())) };
  if (kind === 'destroy' && hasOutcome) return { kind, at, targets: [...readTargets(scanner)] };
  return { kind, at };
}

function readTarget(scanner: Scanner): Target | undefined {
  const at = scanner.location;
  const shot = scanner.take(SHOT);
  if (!shot) return undefined;
  const expected = shot[2]?.toLowerCase() as Result | undefined;
  const sunk = expected === 'sunk' ? scanner.take(SUNK_SHIP) : undefined;
  const ship = sunk && locate(at, () => parseShips(sunk[1]!)[0]);
  return { cell: parseCell(shot[1]!), expected, ship, hinted: scanner.isHinted, at };
}

function* readTargets(scanner: Scanner): Generator<Target> {
  while (scanner.skipSeparators() && scanner.sees(SHOT)) yield readTarget(scanner)!;
}

function bad(message: string, at: Location): Action {
  return { kind: 'bad', at, problem: problem('syntax', message, at) };
}

class Scanner {
  readonly #text: string;
  #offset = 0;

  constructor(private readonly line: Line) {
    // Replaced one for one, to keep the columns. `3)` becomes `3.`, the usual numbering.
    this.#text = contentOf(line)
      .replace(/^(\s*\d+)\)/, '$1.')
      .replace(/["'()[\]]/g, ' ')
      .replaceAll(';', ',')
      .trimEnd();
  }

  get isHinted(): boolean {
    return this.line.text.trimEnd().endsWith(HINTED);
  }

  get location(): Location {
    return locationIn(this.line, this.#offset);
  }

  sees(pattern: RegExp): boolean {
    pattern.lastIndex = this.#offset;
    return pattern.test(this.#text);
  }

  take(pattern: RegExp): RegExpExecArray | undefined {
    pattern.lastIndex = this.#offset;
    const match = pattern.exec(this.#text) ?? undefined;
    this.#offset += match?.[0].length ?? 0;
    return match;
  }

  /** Says whether anything is left after them. */
  skipSeparators(): boolean {
    this.take(SEPARATORS);
    return this.#offset < this.#text.length;
  }

  /** Takes all that is left, in its own columns. */
  rest(): string {
    const rest = this.#text.slice(this.#offset).padStart(this.#text.length);
    this.#offset = this.#text.length;
    return rest;
  }
}
