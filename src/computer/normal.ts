import { type Cell, cellAt } from '../engine/grid.ts';
import type { Random } from '../engine/random.ts';
import type { View } from '../engine/view.ts';
import { oddsOf, QUICK } from './odds.ts';
import { heatOf, hitsOn } from './positions.ts';
import { chooseVolley } from './volley.ts';

/** Plays as a careful person does: extends a line of hits, tries beside a hit, or hunts on a checkerboard. */
export function shootNormal(view: View, count: number, random: Random): Cell[] {
  const odds = oddsOf(view, QUICK);
  const ranks = heatOf(view.rules, odds).map((chance, cell) => {
    const { column, row } = cellAt(view.rules.size, cell);
    return chance === 0 ? 0 : 1 + ((column + row) % 2);
  });
  for (const { position } of odds) {
    position.cells.forEach((cell, along, cells) => {
      const besideHit = view.cells[cells[along - 1]!] === 'hit' || view.cells[cells[along + 1]!] === 'hit';
      if (besideHit) ranks[cell] = Math.max(ranks[cell]!, 2 + hitsOn(view, position));
    });
  }
  return chooseVolley(view, count, random, () => ranks);
}
