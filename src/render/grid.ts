import { columnName, type Size } from '../engine/grid.ts';
import { MAX_SIDE } from '../engine/rules.ts';
import type { Style } from './style.ts';

const LABEL_WIDTH = 2;
/** About what a screen has under a grid. */
const LINES_BELOW = 10;
const LETTERS = Array.from({ length: MAX_SIDE }, (_, column) => columnName(column));
const NUMBERS = LETTERS.map((_, row) => `${row + 1}`.padStart(LABEL_WIDTH));

export function gridWidth(size: Size, cellWidth = 1): number {
  return LABEL_WIDTH + size.columns * (cellWidth + 1);
}

/**
 * Labels the cells, which come row by row. A grid too wide for the screen is cut into bands of columns,
 * one below the other.
 */
export function renderGrid(
  { columns, rows }: Size,
  cells: readonly string[],
  { colors, width, height = Number.POSITIVE_INFINITY }: Style,
  cellWidth = 1,
): string[] {
  const fitting = Math.max(1, Math.floor((width - LABEL_WIDTH) / (cellWidth + 1)));
  const perBand = Math.ceil(columns / Math.ceil(columns / fitting));
  const lines: string[] = [];
  for (let first = 0; first < columns; first += perBand) {
    const end = Math.min(first + perBand, columns);
    const gap = ' '.repeat(cellWidth);
    const header = colors.bold(' '.repeat(LABEL_WIDTH) + gap + LETTERS.slice(first, end).join(gap));
    lines.push(header);
    for (let row = 0; row < rows; row++) {
      const label = colors.bold(NUMBERS[row]);
      lines.push(`${label} ${cells.slice(row * columns + first, row * columns + end).join(' ')}`);
    }
    // Without this, nobody could aim once the top has scrolled away.
    if (rows + LINES_BELOW > height) lines.push(header);
  }
  return lines;
}
