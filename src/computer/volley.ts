import { type Cell, cellAt } from '../engine/grid.ts';
import { peak } from '../engine/numbers.ts';
import type { Random } from '../engine/random.ts';
import type { View } from '../engine/view.ts';
import { indicesOf } from './positions.ts';

/** Scores this close are equal but for rounding. */
const TIE = 1 - 1e-9;

/** Takes the untried cell with the highest score, again and again. Ties are drawn by lot. */
export function chooseVolley(
  view: View,
  count: number,
  random: Random,
  score: (chosen: readonly number[]) => readonly number[],
): Cell[] {
  const untried = indicesOf(view, 'untried');
  const chosen: number[] = [];
  while (chosen.length < count) {
    const scores = score(chosen);
    const free = untried.filter((cell) => !chosen.includes(cell));
    const best = peak(free.map((cell) => scores[cell]!));
    chosen.push(random.pick(free.filter((cell) => scores[cell]! >= best * TIE)));
  }
  return chosen.map((cell) => cellAt(view.rules.size, cell));
}
