// The form of every forecast: how much a player favours each position.
import { countOf, sum } from '../../engine/numbers.ts';
import type { Rules } from '../../engine/rules.ts';
import { allPositions, oncePerRules, type Position } from '../positions.ts';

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
