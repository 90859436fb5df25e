// Odds for games that are too large or too crowded to sample.
import { countOf } from '../engine/numbers.ts';
import type { View } from '../engine/view.ts';
import { indicesOf, openPositions, type Weighted } from './positions.ts';

const ROUNDS = 5;

/**
 * Scales the positions' weights by turns, until each length has about its number of ships and each hit has
 * one ship on it. That ships are in each other's way is otherwise ignored.
 */
export function roughOdds(view: View): Weighted[] {
  const positions = openPositions(view);
  const ofLength: number[][] = [];
  const overHit = Array<number[] | undefined>(view.cells.length).fill(undefined);
  for (const length of view.afloat) ofLength[length] = [];
  for (const hit of indicesOf(view, 'hit')) overHit[hit] = [];
  positions.forEach(({ cells, length }, index) => {
    ofLength[length]!.push(index);
    for (const cell of cells) overHit[cell]?.push(index);
  });
  const weights = new Float64Array(positions.length).fill(1);
  const scale = (group: readonly number[], ships: number): void => {
    let total = 0;
    for (const index of group) total += weights[index]!;
    for (const index of group) weights[index]! *= ships / total;
  };
  for (let round = 0; round < ROUNDS; round++) {
    for (const length of new Set(view.afloat)) scale(ofLength[length]!, countOf(view.afloat, length));
    for (const group of overHit) if (group) scale(group, 1);
  }
  return positions.map((position, index) => ({ position, weight: weights[index]! }));
}
