import { columnName, type Size } from '../engine/grid.ts';
import { MAX_SIDE } from '../engine/rules.ts';
import type { Style } from './style.ts';

const LABEL_WIDTH = 2;
const LETTERS = Array.from({ length: MAX_SIDE }, (_, column) => columnName(column));
const NUMBERS = LETTERS.map((_, row) => `${row + 1}`.padStart(LABEL_WIDTH));

export function gridWidth({ columns, rows }: Size, { letteredRows }: Style, cellWidth = 1): number {
  return (
    LABEL_WIDTH + (letteredRows ? rows * (Math.max(cellWidth, LABEL_WIDTH) + 1) : columns * (cellWidth + 1))
  );
}

/**
 * Labels the cells, which come row by row. A grid too wide for the screen is cut into bands of columns,
 * one below the other.
 */
export function renderGrid(size: Size, cells: readonly string[], style: Style, cellWidth = 1): string[] {
  if (!style.letteredRows) return labelled(size, cells, { top: LETTERS, side: NUMBERS }, style, cellWidth);
  const { columns, rows } = size;
  const turnedWidth = Math.max(cellWidth, LABEL_WIDTH);
  const space = ' '.repeat(turnedWidth - cellWidth);
  const turned = cells.map((_, index) => space + cells[(index % rows) * columns + Math.floor(index / rows)]);
  return labelled(
    { columns: rows, rows: columns },
    turned,
    { top: NUMBERS, side: LETTERS },
    style,
    turnedWidth,
  );
}

function labelled(
  { columns, rows }: Size,
  cells: readonly string[],
  { top, side }: Record<'top' | 'side', readonly string[]>,
  { colors, width }: Style,
  cellWidth: number,
): string[] {
  const fitting = Math.max(1, Math.floor((width - LABEL_WIDTH) / (cellWidth + 1)));
  const perBand = Math.ceil(columns / Math.ceil(columns / fitting));
  const lines: string[] = [];
  for (let first = 0; first < columns; first += perBand) {
    const end = Math.min(first + perBand, columns);
    const labels = top.slice(first, end).map((label) => label.padStart(cellWidth + 1));
    lines.push(colors.bold(' '.repeat(LABEL_WIDTH) + labels.join('')));
    for (let row = 0; row < rows; row++) {
      const label = colors.bold(side[row]!.padStart(LABEL_WIDTH));
      lines.push(`${label} ${cells.slice(row * columns + first, row * columns + end).join(' ')}`);
    }
  }
  return lines;
}
