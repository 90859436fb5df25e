import type { Cell } from '../engine/grid.ts';
import { sum } from '../engine/numbers.ts';
import type { Random } from '../engine/random.ts';
import type { View } from '../engine/view.ts';
import { planHunt } from './hunt.ts';
import { oddsOf, QUICK } from './odds.ts';
import { crossesAny, heatOf, hitsOn, type Weighted } from './positions.ts';
import { chooseVolley } from './volley.ts';

/** The best hunting shot gains about as much as a 22% chance of hitting a wounded 3-ship. */
const HUNTING_WEIGHT = 0.22 / 3;
/** A shot at a wounded ship loses less by missing if the hunt needed that cell anyway. */
const USEFUL_MISS_BONUS = 0.8;
/** Within a volley, what is left of a wounded ship's position once a shot is already aimed at it. */
const SECOND_SHOT = 0.2;

export function shootHard(view: View, count: number, random: Random): Cell[] {
  return shootByOdds(view, oddsOf(view, QUICK), count, random);
}

/** Fires where finishing the wounded ships and finding the others, taken together, gain the most. */
export function shootByOdds(view: View, odds: readonly Weighted[], count: number, random: Random): Cell[] {
  const wounded: Weighted[] = [];
  const unfound: Weighted[] = [];
  for (const each of odds) (hitsOn(view, each.position) > 0 ? wounded : unfound).push(each);
  const hunt = planHunt(view.rules, unfound, random);
  // The hunt counts for less if the hits may already account for every ship.
  const shipsUnfound = sum(unfound, ({ weight }) => weight);
  const stake = Math.min(shipsUnfound, 1);
  return chooseVolley(view, count, random, (chosen) => {
    const hunting = hunt(chosen);
    return finishingGain(view, wounded, chosen).map(
      (gain, cell) => gain + stake * hunting[cell]! * (HUNTING_WEIGHT + USEFUL_MISS_BONUS * gain),
    );
  });
}

/** For each cell, the share of a wounded ship that a shot there can expect to take. */
function finishingGain(view: View, wounded: readonly Weighted[], chosen: readonly number[]): number[] {
  const shares = wounded.map(({ position, weight }) => ({
    position,
    weight: (weight / position.length) * (crossesAny(position, chosen) ? SECOND_SHOT : 1),
  }));
  return heatOf(view.rules, shares);
}
