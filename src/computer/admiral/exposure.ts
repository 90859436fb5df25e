// Where a player tends to fire early, and how `admiral` hides from that: it puts its ships where this
// opponent has lately fired last.

import { type Cell, cellIndex } from '../../engine/grid.ts';
import type { Rules } from '../../engine/rules.ts';
import { type Appeal, appealByCrossings } from '../hiding.ts';
import { allPositions } from '../positions.ts';

/** By a position's id, how soon a ship there is found: 1 with the first shot, 0 never. */
export type Exposure = Float64Array;

/** Each position's exposure to the shots of one game. */
export function exposureTo(rules: Rules, shots: readonly Cell[]): Exposure {
  const early = earliness(rules, shots);
  const exposure = new Float64Array(allPositions(rules).length);
  for (const { id, cells } of allPositions(rules)) {
    for (const cell of cells) exposure[id] = Math.max(exposure[id]!, early[cell]!);
  }
  return exposure;
}

/** Row by row, how early a cell was fired at: 1 with the first shot, 0 never. */
export function earliness({ size }: Rules, shots: readonly Cell[]): Float64Array {
  const early = new Float64Array(size.columns * size.rows);
  shots.forEach((cell, order) => {
    early[cellIndex(size, cell)] = 1 - order / shots.length;
  });
  return early;
}

/** Updates a moving average, in which the latest game gets this share. */
export function blended(usual: Float64Array, latest: Float64Array, share: number): Float64Array {
  return usual.map((each, index) => each + share * (latest[index]! - each));
}

export interface HidingPlan {
  /** Each position's exposure to the opponent's shots, as a moving average over the games. */
  readonly exposure: Exposure;
  /** How much `hard`'s way of hiding still counts: 1 against a new opponent, and less with each game. */
  readonly defaultShare: number;
}

/**
 * The latest game's share in the average. A hiding place that is found early loses its appeal within a few
 * games, sooner than an opponent who learns can come to count on it.
 */
const LATEST_SHARE = 0.06;
/**
 * How strongly a ship avoids exposed positions. One ship that is found late is enough to win, so the others
 * stay nearly random, which gives less away.
 */
const LAST_SHIP_AVOIDANCE = 18;
const OTHER_SHIPS_AVOIDANCE = 3;

export function firstHidingPlan(rules: Rules): HidingPlan {
  return { exposure: new Float64Array(allPositions(rules).length), defaultShare: 1 };
}

export function revisedHidingPlan({ exposure, defaultShare }: HidingPlan, latest: Exposure): HidingPlan {
  return {
    exposure: blended(exposure, latest, LATEST_SHARE),
    defaultShare: defaultShare * (1 - LATEST_SHARE),
  };
}

export function appealAgainst(rules: Rules, { exposure, defaultShare }: HidingPlan): Appeal {
  const byCrossings = appealByCrossings(rules);
  return (position, isLast) =>
    byCrossings(position, isLast) ** defaultShare *
    Math.exp(-exposure[position.id]! * (isLast ? LAST_SHIP_AVOIDANCE : OTHER_SHIPS_AVOIDANCE));
}
