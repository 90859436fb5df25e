import { cellIndex, columnName, type Size } from '../engine/grid.ts';
import { MAX_SIDE, type Rules } from '../engine/rules.ts';
import { type Ship, surroundings } from '../engine/ship.ts';
import { type Answer, Chart, type View } from '../engine/view.ts';
import { chanceOutOf } from './numbers.ts';
import type { MarkTheme, Style } from './style.ts';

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

// One side's waters as a grid of marks.

type Look = 'untried' | 'water' | 'ship' | 'miss' | 'hit' | 'ownHit' | 'sunk' | 'ownSunk';

const STANDARD = {
  untried: '.',
  water: '~',
  ship: 'S',
  miss: 'o',
  hit: 'x',
  ownHit: '#',
  sunk: '-',
  ownSunk: '-',
};

export const MARKS: Record<MarkTheme, Record<Look, string>> = {
  standard: STANDARD,
  retro: { ...STANDARD, miss: '-', hit: 'X', sunk: 'X', ownSunk: '#' },
};

const COLORS = {
  untried: 'dim',
  water: 'blue',
  ship: 'green',
  miss: 'cyan',
  hit: 'red',
  ownHit: 'red',
  sunk: 'magenta',
  ownSunk: 'magenta',
} as const;

export interface Waters {
  /** What the shooter knows. */
  readonly view: View;
  /** The fleet, only where it may be seen. */
  readonly ships?: readonly Ship[];
  /** Whether this is the "your fleet" grid. */
  readonly own?: boolean;
  readonly latest?: readonly Answer[];
}

/** The mark of every cell, row by row. */
export function drawCells({ view, ships = [], own, latest = [] }: Waters, style: Style): string[] {
  const { size } = view.rules;
  const marks = {
    untried: paint('untried', style),
    miss: paint('miss', style),
    hit: paint(own ? 'ownHit' : 'hit', style),
    sunk: paint(own ? 'ownSunk' : 'sunk', style),
  };
  const cells = view.cells.map((state) => marks[state]);
  const markUntried = (areas: readonly Ship[], mark: string): void => {
    for (const { from, to } of areas) {
      for (let row = from.row; row <= to.row; row++) {
        for (let index = row * size.columns + from.column; index <= row * size.columns + to.column; index++) {
          if (view.cells[index] === 'untried') cells[index] = mark;
        }
      }
    }
  };
  if (!view.rules.touch)
    markUntried(
      view.sunk.map((ship) => surroundings(size, ship)),
      paint('water', style),
    );
  markUntried(ships, paint('ship', style));
  for (const { cell } of latest)
    cells[cellIndex(size, cell)] = style.colors.inverse(cells[cellIndex(size, cell)]);
  return cells;
}

export function renderWaters(waters: Waters, style: Style): string[] {
  return renderGrid(waters.view.rules.size, drawCells(waters, style), style);
}

/** A fleet before any shot. */
export function renderFleet(rules: Rules, ships: readonly Ship[], style: Style): string[] {
  return renderWaters({ view: new Chart(rules), ships }, style);
}

export function legend(rules: Rules, style: Style): string {
  const entries = [
    `${paint('ship', style)} ship`,
    `${paint('miss', style)} miss`,
    `${paint('hit', style)} hit`,
    `${paint('ownHit', style)} own ship hit`,
    ...(style.marks === 'standard' ? [`${paint('sunk', style)} sunk`] : []),
    ...(rules.touch ? [] : [`${paint('water', style)} known water`]),
  ];
  return `Marks: ${entries.join(', ')}`;
}

function paint(look: Look, { colors, marks }: Style): string {
  return colors[COLORS[look]](MARKS[marks][look]);
}

/** From cold to hot, by a cell's share of the best chance. */
const SHADES = ['blue', 'cyan', 'green', 'yellow', 'red'] as const;

/** Only 100 takes a third digit. */
export function heatCellWidth({ cells }: View, chances: readonly number[]): number {
  return chances.some((chance, index) => chance === 1 && cells[index] === 'untried') ? 3 : 2;
}

/** Each untried cell's chance in percent. 0 is kept for where no ship can be, and the best are set apart. */
export function renderHeat(view: View, chances: readonly number[], style: Style): string[] {
  const { colors } = style;
  const rounded = (chance: number): number => chanceOutOf(100, chance);
  const width = heatCellWidth(view, chances);
  const best = Math.max(...chances.filter((_, index) => view.cells[index] === 'untried'));
  const cells = drawCells({ view }, style).map((mark, index) => {
    if (view.cells[index] !== 'untried') return ' '.repeat(width - 1) + mark;
    const chance = chances[index]!;
    const text = String(rounded(chance)).padStart(width);
    if (chance === 0) return colors.dim(text);
    const shaded = colors[SHADES[Math.ceil((chance / best) * SHADES.length) - 1]!](text);
    return rounded(chance) === rounded(best) ? colors.inverse(shaded) : shaded;
  });
  return renderGrid(view.rules.size, cells, style, width);
}
