import type { Cell } from '../engine/grid.ts';
import { countOf } from '../engine/numbers.ts';
import type { Random } from '../engine/random.ts';
import type { View } from '../engine/view.ts';
import { heatOf, hitsOn, openPositions, type Weighted } from './positions.ts';
import { chooseVolley } from './volley.ts';

/** How many times over a position counts for each open hit on it. */
const HIT_WEIGHT = 50;

/** The textbook method: fire where the most positions of the ships afloat cross. */
export function shootDensity(view: View, count: number, random: Random): Cell[] {
  const heat = heatOf(view.rules, densityWeights(view));
  return chooseVolley(view, count, random, () => heat);
}

export function densityWeights(view: View): Weighted[] {
  return openPositions(view).map((position) => ({
    position,
    weight: countOf(view.afloat, position.length) * HIT_WEIGHT ** hitsOn(view, position),
  }));
}
