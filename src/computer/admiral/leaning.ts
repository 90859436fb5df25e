// A leaning says how much a player favours each position, and every forecast has that form. Here too are the
// ones known before any game: the plain styles, and how people in general place ships.

import { cellAt, type Size } from '../../engine/grid.ts';
import { countOf, sum } from '../../engine/numbers.ts';
import { fleetCells, type Rules } from '../../engine/rules.ts';
import { liesAcross, type Ship } from '../../engine/ship.ts';
import {
  allPositions,
  edgeGap,
  isAlongEdge,
  oncePerRules,
  type Position,
  weightByCell,
} from '../positions.ts';

/** By a position's id, how many times likelier it is than by chance. The mean for each length is 1. */
export type Leaning = Float64Array;

/** One way in which the next fleet may be placed, and its chance. */
export interface Forecast {
  readonly leaning: Leaning;
  readonly weight: number;
}

/** No leaning at all: every layout is as likely as any other. */
export const evenLeaning = oncePerRules(
  (rules): Leaning => new Float64Array(allPositions(rules).length).fill(1),
);

/** The leaning that favours positions in proportion to their appeal. */
export function leaningBy(rules: Rules, appeal: (position: Position) => number): Leaning {
  const positions = allPositions(rules);
  const leaning = new Float64Array(positions.length);
  const totals = new Float64Array(rules.fleet[0]! + 1);
  const counts = totals.slice();
  for (const position of positions) {
    leaning[position.id] = appeal(position);
    totals[position.length]! += leaning[position.id]!;
    counts[position.length]!++;
  }
  for (const { id, length } of positions) leaning[id]! *= counts[length]! / totals[length]!;
  return leaning;
}

/** By a position's id, the chance that a ship of a uniformly random fleet lies there, ignoring the others. */
export const chanceUse = oncePerRules((rules) => {
  const positions = allPositions(rules);
  const places: number[] = [];
  for (const { length } of positions) places[length] = (places[length] ?? 0) + 1;
  const byLength = places.map((count, length) => countOf(rules.fleet, length) / count);
  const use = new Float64Array(positions.length);
  for (const { id, length } of positions) use[id] = byLength[length]!;
  return use;
});

/** How many times likelier than chance these ships are. */
export function fitOf(leaning: Leaning, ships: readonly Position[]): number {
  return ships.reduce((fit, { id }) => fit * leaning[id]!, 1);
}

/** The same items, with weights that add up to 1. */
export function normalised<T extends { readonly weight: number }>(items: readonly T[]): T[] {
  const total = sum(items, ({ weight }) => weight);
  return items.map((item) => ({ ...item, weight: item.weight / total }));
}

interface PlacingStyle {
  /** Completes "You ... in 7 of 8 games". */
  readonly words: string;
  suits(size: Size, ship: Ship): boolean;
}

/** Plain ways to place a fleet, which can be recognised within one game and said in words. */
export const STYLES: readonly PlacingStyle[] = [
  { words: 'kept to the edges', suits: isAlongEdge },
  { words: 'kept away from the edges', suits: (size, ship) => edgeGap(size, ship) > 0 },
  { words: 'kept to the left half', suits: ({ columns }, { to }) => to.column < columns / 2 },
  { words: 'kept to the right half', suits: ({ columns }, { from }) => from.column + 1 > columns / 2 },
  { words: 'kept to the top half', suits: ({ rows }, { to }) => to.row < rows / 2 },
  { words: 'kept to the bottom half', suits: ({ rows }, { from }) => from.row + 1 > rows / 2 },
  { words: 'laid your ships across', suits: (_, ship) => liesAcross(ship) },
  { words: 'laid your ships upright', suits: (_, { from, to }) => from.column === to.column },
];

/**
 * The percentage of games in which a cell held a ship, over 54,652 games that people played against a strong
 * computer with the classic fleet. From C. Liam Brown's battleship-data, under the MIT licence:
 * https://github.com/cliambrown/battleship-data (modes 2 and 3, without autoplay).
 */
export const PEOPLES_USE: readonly (readonly number[])[] = [
  [18.7, 18.0, 19.6, 19.4, 19.6, 19.0, 18.8, 19.2, 17.9, 17.5],
  [18.4, 16.6, 16.9, 17.1, 16.9, 17.0, 17.0, 16.9, 16.8, 19.2],
  [20.3, 17.0, 15.5, 15.1, 14.7, 14.6, 15.3, 15.8, 17.1, 20.8],
  [19.9, 17.5, 15.4, 14.8, 14.7, 15.1, 15.4, 15.5, 17.4, 20.1],
  [20.0, 17.7, 15.3, 15.1, 15.4, 15.7, 15.0, 15.3, 16.5, 19.6],
  [19.3, 17.7, 15.3, 15.1, 15.2, 15.6, 14.9, 15.2, 16.2, 19.1],
  [19.1, 17.5, 15.6, 15.2, 15.0, 15.0, 14.8, 15.2, 16.3, 18.6],
  [19.1, 16.6, 15.6, 15.2, 15.1, 15.0, 14.8, 15.4, 16.0, 18.9],
  [17.3, 16.4, 16.8, 17.0, 16.4, 16.5, 16.2, 16.3, 15.7, 18.3],
  [17.2, 18.5, 20.2, 19.3, 19.1, 18.2, 18.2, 18.7, 18.6, 19.0],
];

const FITTING_ROUNDS = 10;

/** The leaning that uses each cell as often as people do, found by correcting an even one over and over. */
export function peoplesLeaning(rules: Rules): Leaning {
  const wanted = useOnGrid(rules);
  const use = chanceUse(rules);
  let leaning = evenLeaning(rules);
  for (let round = 0; round < FITTING_ROUNDS; round++) {
    const last = leaning;
    const odds = allPositions(rules).map((position) => ({
      position,
      weight: use[position.id]! * last[position.id]!,
    }));
    // A ship has several cells, so correcting each of them in full would overshoot.
    const correction = weightByCell(rules, odds).map(
      (heat, cell) => (wanted[cell]! / heat) ** (1.5 / rules.fleet[0]!),
    );
    leaning = leaningBy(rules, ({ id, cells }) =>
      cells.reduce((appeal, cell) => appeal * correction[cell]!, last[id]!),
    );
  }
  return leaning;
}

/** The table, stretched to this grid and scaled to this fleet. */
function useOnGrid({ size, fleet }: Rules): number[] {
  const stretch = (line: number, lines: number): number =>
    Math.round((line * (PEOPLES_USE.length - 1)) / (lines - 1));
  const use = Array.from({ length: size.columns * size.rows }, (_, cell) => {
    const { column, row } = cellAt(size, cell);
    return PEOPLES_USE[stretch(row, size.rows)]![stretch(column, size.columns)]!;
  });
  const scale = fleetCells(fleet) / sum(use, (each) => each);
  return use.map((each) => each * scale);
}
