import type { Cell } from '../engine/grid.ts';
import type { Random } from '../engine/random.ts';
import type { View } from '../engine/view.ts';
import { oddsOf } from './drafts.ts';
import { heatOf } from './positions.ts';
import { chooseVolley } from './volley.ts';

export function shootHard(view: View, count: number, random: Random): Cell[] {
  const { positions, chance } = oddsOf(view, { width: 1000, thorough: false }, random);
  const heat = heatOf(view, positions, ({ id }) => chance[id]!);
  return chooseVolley(view, count, random, () => heat);
}
