import { edgeCrossed } from '../../../engine/grid.ts';
import type { CellNumbering } from '../../numeric-cells.ts';
import { contentOf, contentStart, type Line } from '../../text.ts';
import { type Action, type GameSoFar, isBad, notAMove } from './action.ts';
import { fieldsOf, keyedRows } from './fields.ts';
import { type Header, parseHeader } from './header.ts';
import { parseActions } from './line.ts';
import { NumberReader } from './numbers.ts';
import { Seats } from './seats.ts';
import { MoveTable } from './table.ts';

/** The rule under a table's header, a spreadsheet's `sep=;`, or a heading such as `Turn 3`. */
const NO_MOVES = /^[\s+=|:-]*$|^sep=.$|^\W*(?:turn|round)\W*\d+\W*$/i;

/** Reads the lines of moves in one file, in order: a header decides how the rows below it are read. */
export class MoveReader {
  readonly #numbers: NumberReader;
  readonly #seats = new Seats();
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
    return this.#doubt;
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

    const header =
      !this.#hasMoves && !this.#table && fitsNoGame(actions, game) ? parseHeader(line) : undefined;
    this.#hasMoves = true;
    if (!header) return doubt ? [doubt, ...actions] : actions;
    this.beginTable(header);
    this.#doubt = notAMove(contentOf(line).trim(), game.size, contentStart(line));
    return [];
  }

  /** Nothing for a line that is not shaped like a row, such as `hint` among the rows. */
  #row(line: Line, game: GameSoFar): Action[] | undefined {
    if (!this.#table) return undefined;
    const { titles, delimiter } = this.#table.header;
    const isDelimited = titles.length > 1 && contentOf(line).includes(delimiter);
    const fields = isDelimited ? fieldsOf(line, delimiter, titles.length) : undefined;
    // Between spaces, nothing shows which column a short row leaves out.
    if (!fields || (delimiter === ' ' && fields.length < titles.length)) return undefined;
    return this.#table.rows.actionsIn(fields, game);
  }

  #plain(line: Line, game: GameSoFar): Action[] {
    const actions = parseActions(line, game.size, this.#numbers);
    const keyed = actions.some(isBad) ? keyedRows(line) : undefined;
    if (keyed) {
      return keyed.flatMap(({ titles, fields }) =>
        new MoveTable(titles, this.#numbers, this.#seats).actionsIn(fields, game),
      );
    }
    // Under a heading such as `Player 2's shots`, all are that player's.
    const [heading, second] = this.#table?.header.titles ?? [];
    const owner = second ? undefined : heading?.owner;
    return owner ? actions.map((action) => ({ ...action, player: action.player ?? owner })) : actions;
  }
}

/** `x1,y1,x2,y2` can be read as cells, but on most grids none of them is one. */
function fitsNoGame(actions: readonly Action[], { size }: GameSoFar): boolean {
  const isOffGrid = (action: Action): boolean =>
    action.kind === 'shot' && edgeCrossed(size, action.cell) !== undefined;
  return actions.some(isBad) || actions.every(isOffGrid);
}
