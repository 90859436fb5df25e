// The chance of each position, for the coach and the players alike. They differ only in effort.

import { sum } from '../engine/numbers.ts';
import type { View } from '../engine/view.ts';
import { LayoutBuilder } from './partial-layouts.ts';
import { allPositions, openPositions, type Position, type Weighted } from './positions.ts';

export interface Effort {
  /** About how many partial layouts are tried for each ship. */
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
  return oddsIn(view, buildLayouts(view, effort));
}

export function oddsIn(view: View, built: LayoutBuilder): Weighted[] {
  return possiblePositions(built, tally(view, built));
}

export function buildLayouts(view: View, effort: Effort): LayoutBuilder {
  const builder = new LayoutBuilder(view, openPositions(view), effort.width);
  builder.growWhile(({ hits }) => hits.length > 0);
  const layouts = sum(builder.layouts, ({ lengths }) =>
    lengths.reduce((ways, length) => ways * builder.clear[length]!.length, 1),
  );
  if (layouts <= effort.layouts) builder.growWhile(({ lengths }) => lengths.length > 0);
  return builder;
}

/** Chances by a position's id. A ship that a layout has not placed is spread evenly over what is clear. */
function tally({ rules }: View, { layouts, clear }: LayoutBuilder): Float64Array {
  const chance = new Float64Array(allPositions(rules).length);
  const unplaced = clear.map(() => 0);
  for (const layout of layouts) {
    for (let part = layout; part.position; part = part.earlier!) chance[part.position.id]! += layout.weight;
    for (const length of layout.lengths) unplaced[length]! += layout.weight;
  }
  clear.forEach((positions: readonly Position[], length) => {
    for (const { id } of positions) chance[id]! += unplaced[length]! / positions.length;
  });
  return chance;
}

/** Pairs the positions with their chances, and leaves out those that are ruled out. */
export function possiblePositions({ open, exhaustive }: LayoutBuilder, chance: Float64Array): Weighted[] {
  const least = exhaustive ? 0 : TRACE;
  return open
    .map((position) => ({ position, weight: Math.max(chance[position.id]!, least) }))
    .filter(({ weight }) => weight > 0);
}
