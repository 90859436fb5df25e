import { type Cell, columnName, type Size } from '../engine/grid.ts';
import type { Style } from './style.ts';

const LABEL_WIDTH = 2;

export function gridWidth(size: Size, cellWidth = 1): number {
  return LABEL_WIDTH + size.columns * (cellWidth + 1);
}

/** A labelled grid. One too wide for the screen is cut into bands of columns, one below the other. */
export function renderGrid(
  size: Size,
  draw: (cell: Cell) => string,
  { colors, width }: Style,
  cellWidth = 1,
): string[] {
  const fitting = Math.max(1, Math.floor((width - LABEL_WIDTH) / (cellWidth + 1)));
  const perBand = Math.ceil(size.columns / Math.ceil(size.columns / fitting));
  const lines: string[] = [];
  for (let first = 0; first < size.columns; first += perBand) {
    const columns = Array.from(
      { length: Math.min(perBand, size.columns - first) },
      (_, index) => first + index,
    );
    const letters = columns.map((column) => columnName(column).padStart(cellWidth));
    lines.push(`${' '.repeat(LABEL_WIDTH)} ${colors.bold(letters.join(' '))}`);
    for (let row = 0; row < size.rows; row++) {
      let line = colors.bold(String(row + 1).padStart(LABEL_WIDTH));
      for (const column of columns) line += ` ${draw({ column, row })}`;
      lines.push(line);
    }
  }
  return lines;
}
