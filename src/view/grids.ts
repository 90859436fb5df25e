// Seas as plain grids of marks, for transcripts and for terminals that cannot redraw.

import { cellIndex, columnName, type Size } from '../engine/grid.ts';
import { MAX_SIDE, type Rules } from '../engine/rules.ts';
import type { View } from '../engine/view.ts';
import { heatsOf, LOOKS, type Look, legendLooks, looksOf, markOf, type Sea } from './cells.ts';
import type { Style } from './style.ts';

const LABEL_WIDTH = 2;
const MARGIN_WIDTH = 5;
const LETTERS = Array.from({ length: MAX_SIDE }, (_, column) => columnName(column));
const NUMBERS = LETTERS.map((_, row) => `${row + 1}`.padStart(LABEL_WIDTH));

export function gridWidth({ columns, rows }: Size, { letteredRows }: Style): number {
  return LABEL_WIDTH + (letteredRows ? rows * (LABEL_WIDTH + 1) : columns * 2);
}

/** What stands at the end of each line of the screen, and below each column, where it may be one wider than a cell. */
export type Margins = Record<'right' | 'bottom', (index: number) => string>;

/**
 * Labels the cells, which come row by row. A grid too wide for the screen is cut into bands of columns,
 * one below the other.
 */
export function renderGrid(
  size: Size,
  cells: readonly string[],
  style: Style,
  cellWidth = 1,
  margins?: Margins,
): string[] {
  if (!style.letteredRows)
    return labelled(size, cells, { top: LETTERS, side: NUMBERS, margins }, style, cellWidth);
  const { columns, rows } = size;
  const turnedWidth = Math.max(cellWidth, LABEL_WIDTH);
  const space = ' '.repeat(turnedWidth - cellWidth);
  const turned = cells.map((_, index) => space + cells[(index % rows) * columns + Math.floor(index / rows)]);
  return labelled(
    { columns: rows, rows: columns },
    turned,
    { top: NUMBERS, side: LETTERS, margins },
    style,
    turnedWidth,
  );
}

function labelled(
  { columns, rows }: Size,
  cells: readonly string[],
  { top, side, margins }: Record<'top' | 'side', readonly string[]> & { margins?: Margins },
  { colors, width }: Style,
  cellWidth: number,
): string[] {
  const fitting = Math.max(
    1,
    Math.floor((width - LABEL_WIDTH - (margins ? MARGIN_WIDTH : 0)) / (cellWidth + 1)),
  );
  const perBand = Math.ceil(columns / Math.ceil(columns / fitting));
  const lines: string[] = [];
  for (let first = 0; first < columns; first += perBand) {
    const end = Math.min(first + perBand, columns);
    const labels = top.slice(first, end).map((label) => label.padStart(cellWidth + 1));
    lines.push(colors.bold(' '.repeat(LABEL_WIDTH) + labels.join('')));
    for (let row = 0; row < rows; row++) {
      const label = colors.bold(side[row]!.padStart(LABEL_WIDTH));
      lines.push(
        `${label} ${cells.slice(row * columns + first, row * columns + end).join(' ')}${margins ? ` ${margins.right(row)}` : ''}`,
      );
    }
    // One to the right, so that the figures stand below the marks.
    if (margins)
      lines.push(
        ' '.repeat(LABEL_WIDTH + 1) + labels.map((_, index) => margins.bottom(first + index)).join(''),
      );
  }
  return lines;
}

function paint(look: Look, style: Style): string {
  return style.colors[LOOKS[look].color](markOf(look, style));
}

/** The coloured mark of every cell, row by row. */
export function drawCells(sea: Sea, style: Style): string[] {
  const painted: Partial<Record<Look, string>> = {};
  const cells = looksOf(sea).map((look) => (painted[look] ??= paint(look, style)));
  for (const cell of sea.latest ?? []) {
    const index = cellIndex(sea.view.rules.size, cell);
    cells[index] = style.colors.inverse(cells[index]);
  }
  return cells;
}

export function renderWaters(sea: Sea, style: Style): string[] {
  return renderGrid(sea.view.rules.size, drawCells(sea, style), style);
}

/** From cold to hot. */
const HEAT_COLORS = ['dim', 'blue', 'cyan', 'green', 'yellow', 'red'] as const;

/** Each untried cell's chance in percent, under a heading. The best are in reverse video. */
export function renderHeat(view: View, chances: readonly number[], style: Style): string[] {
  const { colors } = style;
  const heats = heatsOf(view, chances);
  const width = heats.some((heat) => heat?.percent === 100) ? 3 : 2;
  const cells = drawCells({ view }, style).map((mark, index) => {
    const heat = heats[index];
    if (!heat) return ' '.repeat(width - 1) + mark;
    const figure = colors[HEAT_COLORS[heat.level]!](String(heat.percent).padStart(width));
    return heat.isBest ? colors.inverse(figure) : figure;
  });
  return ['Chances in %:', ...renderGrid(view.rules.size, cells, style, width)];
}

export function renderLegend(rules: Rules, style: Style, withOwn = true): string {
  const entries = legendLooks(rules, { withOwn }).map(
    (look) => `${paint(look, style)} ${LOOKS[look].meaning}`,
  );
  return `Marks: ${entries.join(', ')}`;
}
