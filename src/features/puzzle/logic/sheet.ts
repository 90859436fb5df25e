// What is known of a puzzle's cells. Rows and columns are both just lines here, each a mask with a bit for a cell, so
// that a technique is written once for both, and a search can try millions of sheets.

import { type Cell, cellAt } from '../../../engine/grid.ts';
import { countOf, sum } from '../../../engine/numbers.ts';
import { fleetCells } from '../../../engine/rules.ts';
import { type Ship, shipFrom } from '../../../engine/ship.ts';
import { type GridLine, type Mark, markOfGiven, type Part, type Puzzle } from './puzzle.ts';

/** Cells that follow each other in a line, such as a ship's. */
export interface Run {
  readonly line: number;
  readonly start: number;
  readonly length: number;
}

export function maskOf({ start, length }: Run): number {
  return ((1 << length) - 1) << start;
}

export function bitCount(mask: number): number {
  const pairs = mask - ((mask >> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >> 4)) & 0x0f0f0f0f, 0x01010101) >> 24;
}

export function firstBit(mask: number): number {
  return 31 - Math.clz32(mask & -mask);
}

/** The cells before and after these in their line. In the next line, those are the diagonal ones. */
export function flanking(mask: number): number {
  return (mask << 1) | (mask >> 1);
}

/** The first of the runs in a mask. */
export function firstRun(line: number, mask: number): Run {
  const start = firstBit(mask);
  return { line, start, length: firstBit(~(mask >> start)) };
}

/** A given whose shape says something of its neighbours. */
export interface Shape {
  readonly part: Exclude<Part, 'ship'>;
  /** Its cell, in the line along which the ship must lie. For a single or a middle, that is its row. */
  readonly at: Run;
}

export const HIDDEN = -1;

/** What never changes on a puzzle's sheets. An empty line lies beyond each edge, so every line has two neighbours. */
export class Lines {
  readonly rows: readonly number[];
  readonly columns: readonly number[];
  readonly all: readonly number[];
  readonly totals: readonly number[];
  /** For each length, how many ships have it. */
  readonly fleet: readonly number[];
  readonly shapes: Shape[] = [];
  /** The cells that are given as middles. */
  readonly middles: number[];
  /** The rows or the columns, if their totals cannot add up to the fleet. */
  readonly unbalanced?: readonly number[];
  readonly #firstColumn: number;

  constructor(readonly puzzle: Puzzle) {
    const { size, fleet, rowTotals, columnTotals, givens } = puzzle;
    this.#firstColumn = size.rows + 2;
    this.rows = rowTotals.map((_, row) => row + 1);
    this.columns = columnTotals.map((_, column) => column + this.#firstColumn);
    this.all = [...this.rows, ...this.columns];
    this.totals = [0, ...rowTotals, 0, ...columnTotals, 0].map((total) => total ?? HIDDEN);
    this.fleet = Array.from({ length: Math.max(...fleet) + 1 }, (_, length) => countOf(fleet, length));
    this.unbalanced = [this.rows, this.columns].find((parallel) => {
      const spare = fleetCells(fleet) - this.shownIn(parallel);
      return spare < 0 || (spare > 0 && parallel.every((line) => this.totals[line] !== HIDDEN));
    });
    this.middles = this.totals.map(() => 0);
    givens.forEach((part, index) => {
      if (!part || part === 'water' || part === 'ship') return;
      const inRow = this.runAt(cellAt(size, index));
      const inColumn = this.turned(inRow);
      this.shapes.push({ part, at: part === 'top' || part === 'bottom' ? inColumn : inRow });
      if (part === 'middle') for (const run of [inRow, inColumn]) this.middles[run.line]! |= maskOf(run);
    });
  }

  /** The sum of those of their totals that are not hidden. */
  shownIn(lines: readonly number[]): number {
    return sum(lines, (line) => Math.max(0, this.totals[line]!));
  }

  isRow(line: number): boolean {
    return line < this.#firstColumn;
  }

  /** The line that crosses this one at a bit. */
  crossing(line: number, bit: number): number {
    return bit + (this.isRow(line) ? this.#firstColumn : 1);
  }

  /** The bit that stands for this line in those that cross it. */
  bitOf(line: number): number {
    return line - (this.isRow(line) ? 1 : this.#firstColumn);
  }

  /** A run's first cell, as a run in the line that crosses there. */
  turned({ line, start }: Run): Run {
    return { line: this.crossing(line, start), start: this.bitOf(line), length: 1 };
  }

  runAt({ column, row }: Cell): Run {
    return { line: row + 1, start: column, length: 1 };
  }

  gridLine(line: number): GridLine {
    return { axis: this.isRow(line) ? 'row' : 'column', index: this.bitOf(line) };
  }

  cellsOf(line: number, mask: number): Cell[] {
    const cells: Cell[] = [];
    for (let rest = mask; rest; rest &= rest - 1) {
      const [along, across] = [firstBit(rest), this.bitOf(line)];
      cells.push(this.isRow(line) ? { column: along, row: across } : { column: across, row: along });
    }
    return cells;
  }

  shipOf({ line, start, length }: Run): Ship {
    return shipFrom(this.cellsOf(line, 1 << start)[0]!, this.isRow(line) ? 'right' : 'down', length);
  }
}

/** The ship cells of a sheet, sorted into ships. */
export interface Census {
  /** The ships that have water or an edge at both ends. */
  readonly found: readonly Run[];
  /** For each line, the cells of those. */
  readonly foundCells: readonly number[];
  /** The runs that may still grow. A lone cell is listed in its row. */
  readonly pieces: readonly Run[];
  /** For each length, how many ships are not found yet. Below 0, there are too many. */
  readonly left: readonly number[];
  /** The lengths of those ships, each once, longest first. */
  readonly lengths: readonly number[];
}

export class Sheet {
  #census?: Census;

  private constructor(
    readonly lines: Lines,
    /** For each line, the cells that are known to be ships, and those that are still unknown. The rest is water. */
    readonly ship: number[],
    readonly open: number[],
  ) {}

  /** With only the givens on it. */
  static of(puzzle: Puzzle): Sheet {
    const { size, givens } = puzzle;
    const lines = new Lines(puzzle);
    const sheet = new Sheet(
      lines,
      lines.totals.map(() => 0),
      lines.totals.map(() => 0),
    );
    for (const line of lines.all)
      sheet.open[line] = (1 << (lines.isRow(line) ? size.columns : size.rows)) - 1;
    givens.forEach((given, index) => {
      if (given) sheet.markCell(cellAt(size, index), markOfGiven(given));
    });
    return sheet;
  }

  copy(): Sheet {
    return new Sheet(this.lines, this.ship.slice(), this.open.slice());
  }

  get isFull(): boolean {
    return this.open.every((cells) => cells === 0);
  }

  get unknownCount(): number {
    return sum(this.lines.rows, (line) => bitCount(this.open[line]!));
  }

  unknownCells(): Cell[] {
    return this.lines.rows.flatMap((line) => this.lines.cellsOf(line, this.open[line]!));
  }

  /** Just beyond the edges there is water. */
  markOf({ column, row }: Cell): Mark | undefined {
    if ((this.open[row + 1]! >> column) & 1) return undefined;
    return (this.ship[row + 1]! >> column) & 1 ? 'ship' : 'water';
  }

  /** How many more ship cells a line needs. It is infinite if the total is hidden. */
  missing(line: number): number {
    const total = this.lines.totals[line]!;
    return total === HIDDEN ? Number.POSITIVE_INFINITY : total - bitCount(this.ship[line]!);
  }

  /** Whether a line could still reach its total if these cells were water. */
  canSpare(line: number, cells: number): boolean {
    return bitCount(this.ship[line]! | (this.open[line]! & ~cells)) >= this.lines.totals[line]!;
  }

  /** Like all marking, it leaves known cells as they are, and says whether any cell was unknown. */
  markShip(line: number, cells: number): boolean {
    return this.#mark(line, cells, true);
  }

  markWater(line: number, cells: number): boolean {
    return this.#mark(line, cells, false);
  }

  markCell({ column, row }: Cell, mark: Mark): boolean {
    return this.#mark(row + 1, 1 << column, mark === 'ship');
  }

  /** Marks these cells of each row as water, and by default all that are unknown. */
  markWaterInRows(cells: readonly number[] = this.open): boolean {
    return this.lines.rows.filter((line) => this.markWater(line, cells[line]!)).length > 0;
  }

  /** Marks these cells of both neighbouring lines as water. */
  markWaterBeside(line: number, cells: number): boolean {
    const before = this.markWater(line - 1, cells);
    return this.markWater(line + 1, cells) || before;
  }

  /** Marks a whole ship, and the water around it. */
  lay(run: Run): boolean {
    const cells = maskOf(run);
    const body = this.markShip(run.line, cells);
    const ends = this.markWater(run.line, flanking(cells) & ~cells);
    return this.markWaterBeside(run.line, cells | flanking(cells)) || body || ends;
  }

  get census(): Census {
    this.#census ??= this.#takeCensus();
    return this.#census;
  }

  #mark(line: number, cells: number, isShip: boolean): boolean {
    const { lines, ship, open } = this;
    const fresh = cells & open[line]!;
    if (fresh === 0) return false;
    const [first, bit] = [lines.crossing(line, 0), 1 << lines.bitOf(line)];
    open[line]! ^= fresh;
    if (isShip) ship[line]! |= fresh;
    for (let rest = fresh; rest; rest &= rest - 1) {
      const crossing = first + firstBit(rest);
      open[crossing]! ^= bit;
      if (isShip) ship[crossing]! |= bit;
    }
    this.#census = undefined;
    return true;
  }

  #takeCensus(): Census {
    const { lines, ship, open } = this;
    const [found, pieces]: [Run[], Run[]] = [[], []];
    const foundCells = ship.slice();
    const left = lines.fleet.slice();
    for (const line of lines.all) {
      const inLongRuns = ship[line]! & flanking(ship[line]!);
      const lone = lines.isRow(line) ? ship[line]! & ~(ship[line - 1]! | ship[line + 1]!) : 0;
      for (let rest = inLongRuns | lone; rest; ) {
        const run = firstRun(line, rest);
        const cells = maskOf(run);
        rest ^= cells;
        const sideways = run.length === 1 ? cells & (open[line - 1]! | open[line + 1]!) : 0;
        if (sideways || flanking(cells) & open[line]!) {
          pieces.push(run);
          foundCells[line]! &= ~cells;
          for (let bit = run.start; bit < run.start + run.length; bit++)
            foundCells[lines.crossing(line, bit)]! &= ~(1 << lines.bitOf(line));
        } else {
          found.push(run);
          left[run.length] = (left[run.length] ?? 0) - 1;
        }
      }
    }
    const lengths: number[] = [];
    for (let length = left.length - 1; length > 0; length--) if (left[length]! > 0) lengths.push(length);
    return { found, foundCells, pieces, left, lengths };
  }
}
