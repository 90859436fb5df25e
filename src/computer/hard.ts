import type { Cell } from '../engine/grid.ts';
import type { Random } from '../engine/random.ts';
import type { View } from '../engine/view.ts';
import { huntingWorth } from './hunt.ts';
import { sum } from './numbers.ts';
import { oddsOf, QUICK } from './odds.ts';
import { heatOf, hitsOn, type Weighted } from './positions.ts';
import { chooseVolley } from './volley.ts';

/** The best hunting shot gains about as much as a 22% chance of hitting a wounded 3-ship. */
const HUNTING_WEIGHT = 0.22 / 3;
/** A shot at a wounded ship loses less by missing if the hunt needed that cell anyway. */
const USEFUL_MISS_BONUS = 0.8;
/** Within a volley, what is left of a wounded ship's position once a shot is already aimed at it. */
const SECOND_SHOT = 0.2;

/** Fires where finishing the wounded ships and finding the others, taken together, gain the most. */
export function shootHard(view: View, count: number, random: Random): Cell[] {
  const wounded: Weighted[] = [];
  const unfound: Weighted[] = [];
  for (const odds of oddsOf(view, QUICK)) (hitsOn(view, odds.position) > 0 ? wounded : unfound).push(odds);
  return chooseVolley(view, count, random, (chosen) => {
    const isCrossed = ({ position }: Weighted): boolean =>
      position.cells.some((cell) => chosen.includes(cell));
    const sought = chosen.length > 0 ? unfound.filter((odds) => !isCrossed(odds)) : unfound;
    const stake = Math.min(
      1,
      sum(sought, ({ weight }) => weight),
    );
    const hunting = huntingWorth(view.rules, sought, random);
    const finishing = heatOf(
      view.rules,
      wounded.map((odds) => ({
        ...odds,
        weight: (odds.weight / odds.position.length) * (isCrossed(odds) ? SECOND_SHOT : 1),
      })),
    );
    return finishing.map(
      (gain, cell) => gain + stake * hunting[cell]! * (HUNTING_WEIGHT + USEFUL_MISS_BONUS * gain),
    );
  });
}
