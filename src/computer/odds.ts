// The chance of each position, for the coach and the players alike. They differ only in effort.

import { sum } from '../engine/numbers.ts';
import type { View } from '../engine/view.ts';
import { Drafter } from './drafts.ts';
import { allPositions, openPositions, type Position, type Weighted } from './positions.ts';

export interface Effort {
  /** About how many drafts are tried for each ship. */
  readonly width: number;
  /** The most layouts for which the ships not yet hit are placed too. Beyond it they ignore the others. */
  readonly layouts: number;
}

/** Enough to explain the hits of nearly any game exactly, and to count its last few layouts. */
export const QUICK: Effort = { width: 1_000, layouts: 1_000 };

/** The chance of a position that a sample did not meet, and so did not rule out. */
const TRACE = 1e-9;

/** The positions where a ship can be, each weighted by the chance that one lies exactly there. */
export function oddsOf(view: View, effort: Effort): Weighted[] {
  const positions = openPositions(view);
  const drafter = new Drafter(view, positions, effort.width);
  drafter.growWhile(({ hits }) => hits.length > 0);
  const layouts = sum(drafter.drafts, ({ lengths }) =>
    lengths.reduce((ways, length) => ways * drafter.clear[length]!.length, 1),
  );
  if (layouts <= effort.layouts) drafter.growWhile(({ lengths }) => lengths.length > 0);
  const chance = tally(drafter, allPositions(view.rules).length);
  const least = drafter.exhaustive ? 0 : TRACE;
  return positions
    .map((position) => ({ position, weight: Math.max(chance[position.id]!, least) }))
    .filter(({ weight }) => weight > 0);
}

/** Chances by a position's id. A ship that a draft has not placed is spread evenly over what is clear. */
function tally({ drafts, clear }: Drafter, size: number): Float64Array {
  const chance = new Float64Array(size);
  const unplaced = clear.map(() => 0);
  for (const draft of drafts) {
    for (let part = draft; part.position; part = part.earlier!) chance[part.position.id]! += draft.weight;
    for (const length of draft.lengths) unplaced[length]! += draft.weight;
  }
  clear.forEach((positions: readonly Position[], length) => {
    for (const { id } of positions) chance[id]! += unplaced[length]! / positions.length;
  });
  return chance;
}
