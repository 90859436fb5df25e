// One side's waters as a grid of marks.
import { type Cell, sameCell } from '../engine/grid.ts';
import type { Rules } from '../engine/rules.ts';
import { covers, type Ship } from '../engine/ship.ts';
import { Chart, isKnownWater, stateOf, type View } from '../engine/view.ts';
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

const MARKS: Record<MarkTheme, Record<Look, string>> = {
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
  readonly latest?: readonly Cell[];
}

export function drawCell(waters: Waters, cell: Cell, style: Style): string {
  const mark = paint(lookOf(waters, cell), style);
  return waters.latest?.some((shot) => sameCell(shot, cell)) ? style.colors.inverse(mark) : mark;
}

export function renderWaters(waters: Waters, style: Style): string[] {
  return renderGrid(waters.view.rules.size, (cell) => drawCell(waters, cell, style), style);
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

function lookOf({ view, ships, own }: Waters, cell: Cell): Look {
  const state = stateOf(view, cell);
  if (state === 'hit') return own ? 'ownHit' : 'hit';
  if (state === 'sunk') return own ? 'ownSunk' : 'sunk';
  if (state === 'miss') return 'miss';
  if (ships?.some((ship) => covers(ship, cell))) return 'ship';
  return isKnownWater(view, cell) ? 'water' : 'untried';
}
