// One side's waters as a grid of marks.
import { cellIndex } from '../engine/grid.ts';
import type { Rules } from '../engine/rules.ts';
import { type Ship, surroundings } from '../engine/ship.ts';
import { type Answer, Chart, type View } from '../engine/view.ts';
import { renderGrid } from './grid.ts';
import type { MarkTheme, Style } from './style.ts';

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
