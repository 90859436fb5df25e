import type { Cell } from '../engine/grid.ts';
import type { Random } from '../engine/random.ts';
import type { View } from '../engine/view.ts';
import { huntingWorth } from './hunt.ts';
import { sum } from './numbers.ts';
import { oddsOf, QUICK } from './odds.ts';
import { heatOf, hitsOn, type Weighted } from './positions.ts';
import { chooseVolley } from './volley.ts';

export const K = { hunt: 0.3, keep: 0.5 };

export function shootHard(view: View, count: number, random: Random): Cell[] {
  const odds = oddsOf(view, QUICK);
  const wounded = odds.filter(({ position }) => hitsOn(view, position) > 0);
  const unfound = odds.filter(({ position }) => hitsOn(view, position) === 0);
  return chooseVolley(view, count, random, (chosen) => {
    const isCrossed = ({ position }: Weighted): boolean =>
      chosen.some((cell) => position.cells.includes(cell));
    const sought = unfound.filter((each) => !isCrossed(each));
    const hunting = huntingWorth(view.rules, sought, random);
    const stake =
      K.hunt *
      Math.min(
        1,
        sum(sought, ({ weight }) => weight),
      );
    const finishing = heatOf(
      view.rules,
      wounded.map((each) => (isCrossed(each) ? { ...each, weight: each.weight * K.keep } : each)),
    );
    return finishing.map((chance, cell) => chance + stake * hunting[cell]!);
  });
}
