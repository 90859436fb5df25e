// A line of a script, as far as it can be read without knowing how the game stands.

import type { Size } from '../../engine/grid.ts';
import { fail, type Location, ProblemError, refusalOf, unlessRefused } from '../../engine/problem.ts';
import type { CellNumbering } from '../cell.ts';
import { parseSettingLine, StatedSettings } from '../setting-lines.ts';
import { readSetting } from '../settings.ts';
import { contentOf, contentStart, type Line } from '../text.ts';
import { type Keyword, keywordOf, parseReply } from '../vocabulary.ts';
import { type Directive, parseDirective } from './directive.ts';
import { type Action, type GameSoFar, isBad } from './moves/action.ts';
import { type Header, isTitleLine, parseHeader } from './moves/header.ts';
import { parseActions } from './moves/line.ts';
import { NumberReader } from './moves/numbers.ts';
import { MoveReader } from './moves/reader.ts';

/** A ship while a fleet is being placed, and moves afterwards. */
export interface Words {
  readonly kind: 'words';
  readonly line: Line;
  readonly numbering: CellNumbering;
  asMoves(game: GameSoFar): Action[];
}

export type Statement = { readonly at: Location } & (Directive | Words);

/** For a line by itself, as at a prompt. Gives nothing for one that says nothing. */
export function parseStatement(line: Line, numbering: CellNumbering = {}): Statement | undefined {
  if (contentOf(line) === '') return undefined;
  const asMoves = ({ size }: GameSoFar): Action[] => parseActions(line, size, new NumberReader(numbering));
  return {
    ...(parseDirective(line, numbering) ?? { kind: 'words', line, numbering, asMoves }),
    at: contentStart(line),
  };
}

/** The keyword that is all that a statement says. */
export function keywordIn(statement: Statement): Keyword | undefined {
  return statement.kind === 'words' ? keywordOf(statement.line) : undefined;
}

/** Whether a line could stand in a script: it is blank, a setting or a command, or nothing but moves. */
export function isGameLine(text: string, size: Size, numbering: CellNumbering): boolean {
  const line = { text, number: 1 };
  if (keywordOf(line) || parseReply(text) !== undefined) return true;
  const isSound = unlessRefused(() => {
    const statement = parseStatement(line, numbering);
    return statement?.kind !== 'words' || !statement.asMoves({ size, turn: 1 }).some(isBad);
  });
  return isSound ?? false;
}

/** Whether a line is prose, and neither a table's header nor a setting. */
export function onlyIntroduces(line: Line): boolean {
  if (!isTitleLine(line) || parseHeader(line)) return false;
  return unlessRefused(() => parseDirective(line) === undefined) ?? false;
}

/** Most lines of a record. They are no header and no setting, and finding that out takes a fifth of a replay. */
const RECORDED_SHOT = /^player[12] [A-Z]\d\d? (?:miss|hit|sunk)$/;

/** For the lines of one file, in order. It keeps what a header, `cells` or `origin` says of those that follow. */
export class StatementReader {
  readonly #settings = new StatedSettings();
  readonly #moves: MoveReader;
  /** A header that no line has followed yet. Over ships, it says nothing of the moves. */
  #header?: Header;
  #isInRecordHead = false;

  constructor(private readonly flags: CellNumbering = {}) {
    this.#moves = new MoveReader(flags);
  }

  read(line: Line): Statement | undefined {
    refuseSpreadsheetError(line);
    if (contentOf(line) === '') return undefined;
    const at = contentStart(line);
    if (RECORDED_SHOT.test(line.text)) return { ...this.#words(line), at };
    const header = parseHeader(line);
    // A record states its rules, however the flags say that cells are numbered.
    const numbering = this.#isInRecordHead ? {} : this.#moves.numbering;
    const directive = header && onlyOpensLikeSetting(header) ? undefined : parseDirective(line, numbering);
    this.#isInRecordHead =
      directive?.kind === 'version' || (this.#isInRecordHead && directive?.kind === 'setting');
    if (directive?.kind === 'setting' && ['cells', 'origin'].includes(directive.setting.name)) {
      this.#settings.set(directive.setting);
      this.#moves.numbering = this.#settings.numbering(this.flags);
    } else if (directive) return { ...directive, at };
    else if (header?.isCertain) this.#header = header;
    else return { ...this.#words(line), at };
    return undefined;
  }

  /** Throws if the last line was left open. */
  end(): void {
    const { unfinished } = this.#moves;
    if (unfinished?.kind === 'bad') throw new ProblemError([unfinished.problem]);
  }

  #words(line: Line): Words {
    const header = this.#header;
    this.#header = undefined;
    const asMoves = (game: GameSoFar): Action[] => {
      if (header) this.#moves.beginTable(header);
      return this.#moves.actionsIn(line, game);
    };
    return { kind: 'words', line, numbering: this.#moves.numbering, asMoves };
  }
}

/** `turn,Ann,Ben` and `turn,cell` are headers, but `turn,slavo` is a misspelt setting. */
function onlyOpensLikeSetting({ line, titles, isCertain }: Header): boolean {
  const hasColumns = titles[0]!.role === 'count' && titles.filter(({ text }) => text).length > 2;
  const setting = isCertain || hasColumns ? parseSettingLine(line) : undefined;
  return setting !== undefined && refusalOf(() => readSetting(setting.name, setting.text)) !== undefined;
}

const SPREADSHEET_ERROR = /^#(?:N\/A|REF!|VALUE!|DIV\/0!|NAME\?|NUM!)(?=[,;\t]|$)/;

/** A row that opens with one looks like a comment, and its shot would be lost. */
function refuseSpreadsheetError(line: Line): void {
  const error = SPREADSHEET_ERROR.exec(line.text)?.[0];
  if (error) fail('syntax', `${error} is a spreadsheet's error: mend its formula`, contentStart(line));
}
