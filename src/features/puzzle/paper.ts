// A puzzle with a player's marks on it, and what those show. It knows nothing of the solution.

import { type Cell, cellAt, cellIndex } from '../../engine/grid.ts';
import { covers, type Ship, shipLength, surroundings } from '../../engine/ship.ts';
import { faultOf } from './logic/faults.ts';
import {
  cellsAlong,
  type Given,
  type GridLine,
  type Mark,
  markOfGiven,
  type Puzzle,
  partsOf,
  totalOf,
} from './logic/puzzle.ts';
import { Sheet } from './logic/sheet.ts';
import { fullLine, givenPart } from './logic/techniques.ts';
import { type Entry, type Marking, markingOf, strokesOf } from './notation/progress.ts';

/** A total is `met` when its line has that many ship cells, and `broken` when it has more, or no room for them. */
export type TotalState = 'open' | 'met' | 'broken';

/** The ships as far as the marks show them. */
export interface Outlines {
  /** What each cell shows, row by row. A ship cell has its shape once its neighbours tell it. */
  readonly parts: readonly (Given | null)[];
  /** The ships that are fully marked, touch no other, and have the shapes that are given. */
  readonly found: readonly Ship[];
}

export class Paper {
  hints = 0;
  readonly #marks: (Mark | undefined)[];
  /** For each action that stands, the marking that takes it back. */
  readonly #undos: Marking[] = [];
  #outlines?: Outlines;

  constructor(
    readonly puzzle: Puzzle,
    entries: readonly Entry[] = [],
  ) {
    this.#marks = puzzle.givens.map((given) => (given ? markOfGiven(given) : undefined));
    for (const entry of entries) this.enter(entry);
  }

  /** Gives the cells that have changed, as they are now. */
  enter(entry: Entry): Marking {
    if (entry.kind === 'hint') this.hints++;
    const wanted =
      entry.kind === 'mark' ? entry.marking : entry.kind === 'undo' ? this.#undos.pop() : undefined;
    const changes = strokesOf(wanted ?? {}).filter(
      ({ cell, pencil }) => !this.isGiven(cell) && (this.markOf(cell) ?? 'clear') !== pencil,
    );
    if (entry.kind === 'mark' && changes.length > 0) {
      this.#undos.push(
        markingOf(changes.map(({ cell }) => ({ cell, pencil: this.markOf(cell) ?? 'clear' }))),
      );
    }
    for (const { cell, pencil } of changes)
      this.#marks[cellIndex(this.puzzle.size, cell)] = pencil === 'clear' ? undefined : pencil;
    this.#outlines = undefined;
    return markingOf(changes);
  }

  get canUndo(): boolean {
    return this.#undos.length > 0;
  }

  /** The givens count as marks. */
  markOf(cell: Cell): Mark | undefined {
    return this.#marks[cellIndex(this.puzzle.size, cell)];
  }

  isGiven(cell: Cell): boolean {
    return this.puzzle.givens[cellIndex(this.puzzle.size, cell)] !== null;
  }

  /** With no `mark`, the cells that are still unknown. */
  cellsMarked(mark?: Mark): Cell[] {
    return this.#marks.flatMap((each, index) => (each === mark ? [cellAt(this.puzzle.size, index)] : []));
  }

  countAlong(line: GridLine, mark?: Mark): number {
    return cellsAlong(this.puzzle.size, line).filter((cell) => this.markOf(cell) === mark).length;
  }

  stateOf(line: GridLine): TotalState {
    const [total, ships] = [totalOf(this.puzzle, line), this.countAlong(line, 'ship')];
    if (total === null) return 'open';
    if (ships > total || ships + this.countAlong(line) < total) return 'broken';
    return ships === total ? 'met' : 'open';
  }

  /** The ships alone decide it: nobody has to mark the last of the water. */
  get isSolved(): boolean {
    const sheet = this.sheet();
    sheet.markWaterInRows();
    return !faultOf(sheet);
  }

  /** A new sheet with the marks on it. */
  sheet(): Sheet {
    const sheet = Sheet.of(this.puzzle);
    this.#marks.forEach((mark, index) => {
      if (mark) sheet.markCell(cellAt(this.puzzle.size, index), mark);
    });
    return sheet;
  }

  outlines(): Outlines {
    this.#outlines ??= this.#outline();
    return this.#outlines;
  }

  #outline(): Outlines {
    const { size, givens } = this.puzzle;
    const sheet = this.sheet();
    const { isSolved } = this;
    // Many players never mark the water that goes without saying.
    if (isSolved) sheet.markWaterInRows();
    while (fullLine(sheet) ?? givenPart(sheet));
    const marked = this.cellsMarked('ship');
    const isSound = (ship: Ship): boolean => {
      const shapes = partsOf(size, [ship]);
      const suitsGiven = (index: number): boolean => [null, 'ship', shapes[index]].includes(givens[index]);
      const near = marked.filter((cell) => covers(surroundings(size, ship), cell));
      return (
        near.length === shipLength(ship) &&
        near.every((cell) => covers(ship, cell) && suitsGiven(cellIndex(size, cell)))
      );
    };
    const found = sheet.census.found.map((run) => sheet.lines.shipOf(run)).filter(isSound);
    const parts = this.#marks.map((mark, index) => {
      const given = givens[index]!;
      if (given && given !== 'ship') return given;
      return mark === 'ship' ? shapeOn(sheet, cellAt(size, index)) : isSolved ? 'water' : (mark ?? null);
    });
    return { parts, found };
  }
}

function shapeOn(sheet: Sheet, { column, row }: Cell): Given {
  const [left, right, above, below] = [
    { column: column - 1, row },
    { column: column + 1, row },
    { column, row: row - 1 },
    { column, row: row + 1 },
  ].map((cell) => sheet.markOf(cell));
  if ((left === 'ship' && right === 'ship') || (above === 'ship' && below === 'ship')) return 'middle';
  if (left === 'water' && right === 'ship') return 'left';
  if (right === 'water' && left === 'ship') return 'right';
  if (above === 'water' && below === 'ship') return 'top';
  if (below === 'water' && above === 'ship') return 'bottom';
  return [left, right, above, below].every((mark) => mark === 'water') ? 'single' : 'ship';
}
