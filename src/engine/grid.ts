import { offBoardProblem, ProblemError } from './problem.ts';

/** Both count from 0: A1 is column 0, row 0. */
export interface Cell {
  readonly column: number;
  readonly row: number;
}

export interface Size {
  readonly columns: number;
  readonly rows: number;
}

export function columnName(column: number): string {
  return String.fromCharCode(65 + column);
}

export function cellName({ column, row }: Cell): string {
  return columnName(column) + (row + 1);
}

export function sizeName({ columns, rows }: Size): string {
  return `${columns}x${rows}`;
}

/** For values from a program, which no parser has made. */
export function isCell({ column, row }: Cell): boolean {
  return Number.isInteger(column) && Number.isInteger(row);
}

export function sameCell(a: Cell, b: Cell): boolean {
  return a.column === b.column && a.row === b.row;
}

/** Whether two cells share a side. */
export function areBeside(a: Cell, b: Cell): boolean {
  return Math.abs(a.column - b.column) + Math.abs(a.row - b.row) === 1;
}

/** Where a cell is in an array that holds a grid row by row. */
export function cellIndex(size: Size, { column, row }: Cell): number {
  return row * size.columns + column;
}

export function cellAt(size: Size, index: number): Cell {
  return { column: index % size.columns, row: Math.floor(index / size.columns) };
}

export function isOnGrid({ columns, rows }: Size, { column, row }: Cell): boolean {
  return column >= 0 && row >= 0 && column < columns && row < rows;
}

/** What the lines of a grid and its edges are called. */
const AXES = {
  across: { line: 'column', first: 'left', last: 'right' },
  down: { line: 'row', first: 'top', last: 'bottom' },
};

/** Such as "the right edge" and "column J is the last". */
export interface Edge {
  readonly name: string;
  readonly limit: string;
}

/** The edge that a cell lies beyond, or nothing if the cell is on the grid. */
export function edgeCrossed(size: Size, { column, row }: Cell, letteredRows = false): Edge | undefined {
  const [letters, numbers] = letteredRows ? [AXES.down, AXES.across] : [AXES.across, AXES.down];
  const edge = (side: string, limit: string): Edge => ({ name: `the ${side} edge`, limit });
  if (column < 0) return edge(letters.first, `${letters.line} A is the first`);
  if (row < 0) return edge(numbers.first, `${numbers.line} 1 is the first`);
  if (column >= size.columns)
    return edge(letters.last, `${letters.line} ${columnName(size.columns - 1)} is the last`);
  if (row >= size.rows) return edge(numbers.last, `${numbers.line} ${size.rows} is the last`);
  return undefined;
}

/** What is wrong with a cell that is not on the grid. */
export function offBoard(size: Size, cell: Cell, letteredRows = false): string | undefined {
  const edge = edgeCrossed(size, cell, letteredRows);
  return edge && `${cellName(cell)} is beyond ${edge.name} (${edge.limit})`;
}

export function assertOnGrid(size: Size, cell: Cell): void {
  if (isOnGrid(size, cell)) return;
  throw new ProblemError([offBoardProblem((letteredRows) => offBoard(size, cell, letteredRows)!)]);
}

/** The ways to mirror and turn the grid onto itself. The bits of an index say: mirror, flip, and swap the axes. */
export function symmetriesOf({ columns, rows }: Size): ((cell: Cell) => Cell)[] {
  return Array.from({ length: columns === rows ? 8 : 4 }, (_, choice) => (cell) => {
    const column = choice & 1 ? columns - 1 - cell.column : cell.column;
    const row = choice & 2 ? rows - 1 - cell.row : cell.row;
    return choice & 4 ? { column: row, row: column } : { column, row };
  });
}
