// A solitaire puzzle: a hidden fleet whose ships do not touch, and the number of ship cells in each row and column.

import { type Cell, cellIndex, columnName, type Size } from '../../../engine/grid.ts';
import type { Rules } from '../../../engine/rules.ts';
import { liesAcross, type Ship, shipCells, shipLength } from '../../../engine/ship.ts';

/** From easy to hard. A puzzle's grade is that of the hardest technique that it needs. */
export const GRADES = ['easy', 'medium', 'hard', 'expert'] as const;
export type Grade = (typeof GRADES)[number];

/** A ship of one cell, one of a ship's four ends, a cell between its ends, or just `ship` for any of those. */
export type Part = 'single' | 'left' | 'right' | 'top' | 'bottom' | 'middle' | 'ship';
export type Given = Part | 'water';

/** What a player, or a deduction, can say of a cell. */
export type Mark = 'ship' | 'water';

export function markOfGiven(given: Given): Mark {
  return given === 'water' ? 'water' : 'ship';
}

export interface Puzzle {
  readonly size: Size;
  /** The ships' lengths, longest first. */
  readonly fleet: readonly number[];
  /** A total that is hidden is `null`. */
  readonly rowTotals: readonly (number | null)[];
  readonly columnTotals: readonly (number | null)[];
  /** What each cell shows from the start, row by row. */
  readonly givens: readonly (Given | null)[];
}

/** A row or a column, counted from 0. */
export interface GridLine {
  readonly axis: 'row' | 'column';
  readonly index: number;
}

export function linesOf({ rows, columns }: Size): GridLine[] {
  const along = (axis: GridLine['axis'], length: number): GridLine[] =>
    Array.from({ length }, (_, index) => ({ axis, index }));
  return [...along('row', rows), ...along('column', columns)];
}

export function cellsAlong({ rows, columns }: Size, { axis, index }: GridLine): Cell[] {
  return axis === 'row'
    ? Array.from({ length: columns }, (_, column) => ({ column, row: index }))
    : Array.from({ length: rows }, (_, row) => ({ column: index, row }));
}

/** Where the letters go down the side, what is otherwise a row stands upright. */
export function axisName({ axis }: GridLine, letteredRows: boolean): string {
  return (axis === 'row') === letteredRows ? 'column' : 'row';
}

export function lineLabel({ axis, index }: GridLine): string {
  return axis === 'row' ? String(index + 1) : columnName(index);
}

export function lineName(line: GridLine, letteredRows: boolean): string {
  return `${axisName(line, letteredRows)} ${lineLabel(line)}`;
}

const TURNED: Partial<Record<Given, Given>> = { left: 'top', top: 'left', right: 'bottom', bottom: 'right' };

/** With the letters down the side, a ship's left end is at the top of the screen. */
export function asShown(part: Given, letteredRows: boolean): Given {
  return (letteredRows && TURNED[part]) || part;
}

export function totalOf({ rowTotals, columnTotals }: Puzzle, { axis, index }: GridLine): number | null {
  return (axis === 'row' ? rowTotals : columnTotals)[index]!;
}

/** The rules of a battle whose legal fleets are those that such a puzzle may hide. */
export function layoutRules({ size, fleet }: Pick<Puzzle, 'size' | 'fleet'>): Rules {
  return { size, fleet, touch: false, turn: 'single' };
}

/** What every cell would show if it were given, row by row. */
export function partsOf(size: Size, ships: readonly Ship[]): Given[] {
  const parts: Given[] = Array(size.columns * size.rows).fill('water');
  for (const ship of ships) {
    const { from, to } = ship;
    for (const cell of shipCells(ship)) parts[cellIndex(size, cell)] = 'middle';
    const isAcross = liesAcross(ship);
    parts[cellIndex(size, to)] = isAcross ? 'right' : 'bottom';
    parts[cellIndex(size, from)] = shipLength(ship) === 1 ? 'single' : isAcross ? 'left' : 'top';
  }
  return parts;
}

/** The puzzle that hides these ships, with all of its totals and no givens. */
export function puzzleOf(size: Size, ships: readonly Ship[]): Puzzle {
  const cells = ships.flatMap(shipCells);
  const totals = linesOf(size).map(({ axis, index }) => cells.filter((cell) => cell[axis] === index).length);
  return {
    size,
    fleet: ships.map(shipLength).sort((a, b) => b - a),
    rowTotals: totals.slice(0, size.rows),
    columnTotals: totals.slice(size.rows),
    givens: Array(size.columns * size.rows).fill(null),
  };
}
