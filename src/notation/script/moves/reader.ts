import { edgeCrossed } from '../../../engine/grid.ts';
import type { CellNumbering } from '../../cell.ts';
import { contentOf, contentStart, type Line, quoted } from '../../text.ts';
import { type Action, anyCell, bad, firedBy, type GameSoFar, isBad } from './action.ts';
import { isCaption } from './caption.ts';
import { rowOf } from './fields.ts';
import { type Header, parseHeader } from './header.ts';
import { KeyedRows } from './keyed.ts';
import { parseActions } from './line.ts';
import { NumberReader } from './numbers.ts';
import { Seats } from './seats.ts';
import { MoveTable } from './table.ts';
import { mayBeName } from './vocabulary.ts';

/** The rule under a table's header, a code fence, a spreadsheet's `sep=;`, or a heading such as `Turn 3`. */
const NO_MOVES = /^[\s+=|:,;-]*$|^```\w*$|^sep=.$|^\W*(?:turn|round)\W*\d+\W*$/i;

const NAME_LABEL = /^\s*(?:\d+[.)]\s*)?([a-z\xc0-\uffff]{2,20})\s*:/i;

/** Reads the lines of moves in one file, in order: a header decides how the rows below it are read. */
export class MoveReader {
  readonly #numbers: NumberReader;
  readonly #seats = new Seats();
  readonly #keyed = new KeyedRows();
  #table?: { readonly header: Header; readonly rows: MoveTable };
  /** Stays until a row shows that a line of unknown words was a header. */
  #doubt?: Action;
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
    return unclosed ? bad('this object is never closed', contentStart(unclosed)) : this.#doubt;
  }

  beginTable(header: Header): void {
    this.#table = { header, rows: new MoveTable(header.titles, this.#numbers, this.#seats) };
  }

  actionsIn(line: Line, game: GameSoFar): Action[] {
    if (NO_MOVES.test(contentOf(line))) return [];
    const row = this.#row(line, game);
    const actions = row ?? this.#plain(line, game);
    const doubt = row ? undefined : this.#doubt;
    if (actions.length === 0) return [];
    this.#doubt = undefined;
    if (doubt) this.#table = undefined;

    const isOpening = !this.#hasMoves && !this.#table;
    this.#hasMoves = true;
    if (isOpening && fitsNoGame(actions, game)) return this.#opening(line, game, actions);
    return doubt ? [doubt, ...actions] : actions;
  }

  /** A first line that is no move may be a header in any language, or else a title. */
  #opening(line: Line, { size }: GameSoFar, actions: Action[]): Action[] {
    const text = contentOf(line).trim();
    const header = parseHeader(line);
    const remedy = `write ${anyCell(size)}, or put # before a title or a remark`;
    const refusal = bad(`${quoted(text)} is not a move: ${remedy}`, contentStart(line));
    if (!header) return actions.length === 1 && isBad(actions[0]!) && isCaption(line) ? [refusal] : actions;
    this.beginTable(header);
    this.#doubt = refusal;
    return [];
  }

  /** Nothing for a line that is not shaped like a row, such as `hint` among the rows. */
  #row(line: Line, game: GameSoFar): Action[] | undefined {
    if (!this.#table) return undefined;
    const { titles, delimiter } = this.#table.header;
    const isDelimited = titles.length > 1 && contentOf(line).includes(delimiter);
    const fields = isDelimited ? rowOf(line, delimiter, titles.length) : undefined;
    // Between spaces, nothing shows which column a short row leaves out.
    if (!fields || (delimiter === ' ' && fields.length < titles.length)) return undefined;
    return this.#table.rows.actionsIn(fields, game);
  }

  #plain(line: Line, game: GameSoFar): Action[] {
    const actions = parseActions(line, game.size, this.#numbers);
    if (actions.some(isBad)) return this.#withKeys(line, game) ?? this.#afterName(line, game) ?? actions;
    // Under a heading such as `Player 2's shots`, all are that player's.
    const [heading, second] = this.#table?.header.titles ?? [];
    return second ? actions : firedBy(heading?.owner, actions);
  }

  #withKeys(line: Line, game: GameSoFar): Action[] | undefined {
    return this.#keyed
      .read(line)
      ?.flatMap(({ titles, fields }) =>
        new MoveTable(titles, this.#numbers, this.#seats).actionsIn(fields, game),
      );
  }

  /** `Ann: B7`, but not `Hits: B7`, which tells of a shot and fires none. */
  #afterName(line: Line, { size, turn }: GameSoFar): Action[] | undefined {
    const [label, name = ''] = NAME_LABEL.exec(contentOf(line)) ?? [];
    if (!label || !mayBeName(name)) return undefined;
    const actions = parseActions(line, size, this.#numbers, label.length);
    const areShots = actions.length > 0 && actions.every(({ kind }) => kind === 'shot');
    const player = areShots ? this.#seats.seatOf(name, turn) : undefined;
    return player && firedBy(player, actions);
  }
}

/** `x1,y1,x2,y2` can be read as cells, but on most grids none of them is one. */
function fitsNoGame(actions: readonly Action[], { size }: GameSoFar): boolean {
  const isOffGrid = (action: Action): boolean =>
    action.kind === 'shot' && edgeCrossed(size, action.cell) !== undefined;
  return actions.some(isBad) || actions.every(isOffGrid);
}
