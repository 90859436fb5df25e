// The moves of one file. Each line is a table's row, plain moves, values with keys, or shots after a name.

import { edgeCrossed, type Size } from '../../../engine/grid.ts';
import type { CellNumbering } from '../../cell.ts';
import { fieldsOf } from '../../table.ts';
import { contentOf, contentStart, type Line, quoted } from '../../text.ts';
import { titleOf, withoutIdentifiers } from '../../titles.ts';
import { answerOf } from '../../vocabulary.ts';
import { type Action, anyCell, bad, firedBy, type GameSoFar, isBad } from './action.ts';
import { type Header, isTitleLine, parseHeader } from './header.ts';
import { KeyedRows } from './keyed.ts';
import { readMoves, type Stretch } from './line.ts';
import { NumberReader } from './numbers.ts';
import { MoveTable, Seats } from './table.ts';

/** The rule under a table's header, a code fence, or a spreadsheet's `sep=;`. */
const DECORATION = /^[\s+=|:,;-]*$|^```\w*$|^sep=.$/i;

const WHICH_TURN = String.raw`(?:turn|round)\W*\d+\W*`;
const WHOSE_TURN = String.raw`(?:p(?:layer)?[ _]?[12]|[a-z\xc0-\uffff]{2,20})'s turn\W*`;

/** A heading says only which turn it is, or whose: `Turn 3`, or `Turn 3: Player 1's turn`. */
const HEADING = new RegExp(String.raw`^\W*(?:(?:${WHICH_TURN}){1,2}|(?:${WHICH_TURN})?${WHOSE_TURN})$`, 'i');

/** Reads the lines of moves in one file, in order: a header decides how the rows below it are read. */
export class MoveReader {
  readonly #numbers: NumberReader;
  readonly #seats = new Seats();
  readonly #keyed = new KeyedRows();
  #table?: { readonly header: Header; readonly rows: MoveTable };
  /** The error for a first line of unknown words. It is dropped if a row follows, as the line was then a header. */
  #unlessHeader?: Action;
  /** A line such as `Team: C3`, and its error. It is a shot only if the next line starts with a name too. */
  #held?: { readonly line: Line; readonly refusal: Action };
  #hasMoves = false;

  constructor(numbering: CellNumbering) {
    this.#numbers = new NumberReader(numbering);
  }

  get numbering(): CellNumbering {
    return this.#numbers.numbering;
  }

  set numbering(numbering: CellNumbering) {
    this.#numbers.numbering = numbering;
  }

  /** What is wrong if the file ends here. */
  get unfinished(): Action | undefined {
    const { unclosed } = this.#keyed;
    if (unclosed) return bad('this object is never closed', contentStart(unclosed));
    return this.#unlessHeader ?? this.#held?.refusal;
  }

  beginTable(header: Header): void {
    this.#table = { header, rows: new MoveTable(header.titles, this.#numbers, this.#seats) };
  }

  actionsIn(line: Line, game: GameSoFar): Action[] {
    const source = { line, text: contentOf(line), offset: 0 };
    if (DECORATION.test(source.text) || HEADING.test(source.text)) return [];
    const earlier = this.#release(line, game);
    const waits = source.text.includes(':') && this.#seats.isEmpty && isTitleOrShot(line);
    if (!waits) return [...earlier, ...this.#read(source, game)];
    this.#held = { line, refusal: refusalOfTitle(line, game.size) };
    return earlier;
  }

  /** What the held line turns out to be, now that the next is known. */
  #release(next: Line, game: GameSoFar): Action[] {
    if (!this.#held) return [];
    const { line, refusal } = this.#held;
    this.#held = undefined;
    const isShot = isTitleOrShot(next) ? repeatsName(line, next) : nameIn(next) !== undefined;
    return isShot ? this.#read({ line, text: contentOf(line), offset: 0 }, game) : [refusal];
  }

  #read(source: Stretch, game: GameSoFar): Action[] {
    const row = this.#row(source, game);
    const actions = this.#numbers.explainOrigin(row ?? this.#plain(source, game));
    if (actions.length === 0) return [];
    const noHeader = row ? undefined : this.#unlessHeader;
    this.#unlessHeader = undefined;
    if (noHeader) this.#table = undefined;

    const isOpening = !this.#hasMoves && !this.#table;
    this.#hasMoves = true;
    if (isOpening && fitsNoGame(actions, game)) return this.#opening(source.line, game, actions);
    return noHeader ? [noHeader, ...actions] : actions;
  }

  /** A first line that is no move may be a header in any language, or else a title. */
  #opening(line: Line, { size }: GameSoFar, actions: Action[]): Action[] {
    const header = parseHeader(line);
    const refusal = refusalOfTitle(line, size);
    if (!header) return actions.length === 1 && isBad(actions[0]!) && isTitleLine(line) ? [refusal] : actions;
    this.beginTable(header);
    this.#unlessHeader = refusal;
    return [];
  }

  /** Nothing for a line that is not shaped like a row, such as `hint` among the rows. */
  #row(source: Stretch, game: GameSoFar): Action[] | undefined {
    if (!this.#table) return undefined;
    const { titles, delimiter } = this.#table.header;
    if (titles.length < 2 || !source.text.includes(delimiter)) return undefined;
    const fields = fieldsOf(source, delimiter).map((field) => ({ ...field, line: source.line }));
    const isTooLong = fields.slice(titles.length).some(({ text }) => text !== '');
    // Between spaces, nothing shows which column a short row leaves out.
    const isTooShort = delimiter === ' ' && fields.length < titles.length;
    return isTooLong || isTooShort ? undefined : this.#table.rows.actionsIn(fields, game);
  }

  #plain(source: Stretch, game: GameSoFar): Action[] {
    const actions = readMoves(source, game.size, this.#numbers);
    if (actions.some(isBad))
      return this.#withKeys(source.line, game) ?? this.#afterName(source, game) ?? actions;
    // Under a heading such as `Player 2's shots`, all are that player's.
    const titles = this.#table?.header.titles;
    return titles?.length === 1 ? firedBy(titles[0]!.owner, actions) : actions;
  }

  #withKeys(line: Line, game: GameSoFar): Action[] | undefined {
    return this.#keyed
      .read(line)
      ?.flatMap(({ titles, fields }) =>
        new MoveTable(titles, this.#numbers, this.#seats).actionsIn(fields, game),
      );
  }

  #afterName({ line, text }: Stretch, { size, turn }: GameSoFar): Action[] | undefined {
    const name = nameIn(line);
    if (!name) return undefined;
    const offset = text.indexOf(':') + 1;
    const actions = readMoves({ line, text: text.slice(offset), offset }, size, this.#numbers);
    const areShots = actions.length > 0 && actions.every(({ kind }) => kind === 'shot');
    const player = areShots ? this.#seats.seatOf(name, turn) : undefined;
    return player && firedBy(player, actions);
  }
}

function refusalOfTitle(line: Line, size: Size): Action {
  const remedy = `write ${anyCell(size)}, or put # before a title or a remark`;
  return bad(`${quoted(contentOf(line).trim())} is not a move: ${remedy}`, contentStart(line));
}

/** `x1,y1,x2,y2` can be read as cells, but on most grids none of them is one. */
function fitsNoGame(actions: readonly Action[], { size }: GameSoFar): boolean {
  const isOffGrid = (action: Action): boolean =>
    action.kind === 'shot' && edgeCrossed(size, action.cell) !== undefined;
  return actions.some(isBad) || actions.every(isOffGrid);
}

const NAME_LABEL = /^\s*(?:\d+[.)]\s*)?([a-z\xc0-\uffff]{2,20})\s*:/i;
const NO_NAME =
  /^(?:miss|hit|s[aui]nk|carrier|battleship|cruiser|sub(?:marine)?|destroyer|patrol|undo|error|invalid)(?:e?s)?$/i;

/** The name that a line such as `Ann: B7` starts with. `Hits: B7` has none: it tells of a shot, and fires none. */
function nameIn(line: Line): string | undefined {
  const word = NAME_LABEL.exec(contentOf(line))?.[1];
  if (!word || answerOf(word) || NO_NAME.test(word)) return undefined;
  const { role } = titleOf(word);
  return role === undefined || role === 'player' ? word.toLowerCase() : undefined;
}

/** `Team: C3` could be a title, or a shot by someone called Team. */
function isTitleOrShot(line: Line): boolean {
  return nameIn(line) !== undefined && withoutIdentifiers(contentOf(line)).trim() === '' && isTitleLine(line);
}

/** Whether a line such as `Team: C3` is a shot for certain, because the next line starts with the same name. */
export function repeatsName(line: Line, next: Line | undefined): boolean {
  return next !== undefined && isTitleOrShot(line) && nameIn(line) === nameIn(next);
}
