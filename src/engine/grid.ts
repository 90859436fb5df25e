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

/** Where a cell is in an array that holds a grid row by row. */
export function cellIndex(size: Size, { column, row }: Cell): number {
  return row * size.columns + column;
}

export function cellAt(size: Size, index: number): Cell {
  return { column: index % size.columns, row: Math.floor(index / size.columns) };
}

/** The edge that a cell lies beyond, in words, or nothing if the cell is on the grid. */
export function edgeCrossed(size: Size, { column, row }: Cell): string | undefined {
  if (column < 0) return 'the left edge (column A is the first)';
  if (row < 0) return 'the top edge (row 1 is the first)';
  if (column >= size.columns) return `the right edge (column ${columnName(size.columns - 1)} is the last)`;
  if (row >= size.rows) return `the bottom edge (row ${size.rows} is the last)`;
  return undefined;
}

/** What is wrong with a cell that is not on the grid. */
export function offBoard(size: Size, cell: Cell): string | undefined {
  const edge = edgeCrossed(size, cell);
  return edge && `${cellName(cell)} is beyond ${edge}`;
}
