import { type Cell, cellAt } from '../engine/grid.ts';
import type { Random } from '../engine/random.ts';
import { cellsIn, type View } from '../engine/view.ts';
import { chooseVolley } from './volley.ts';

/** How often it goes back to where it had luck, though the ship there has sunk. */
const LINGERING = 0.2;

/** Plays as a beginner does: anywhere at all until it hits, then on any side of a hit until the ship sinks. */
export function shootCasual(view: View, count: number, random: Random): Cell[] {
  const hits = cellsIn(view, 'hit');
  const lingers = hits.length === 0 && random.fraction() < LINGERING;
  const leads = lingers ? cellsIn(view, 'sunk') : hits;
  const besideLead = view.cells.map((_, index) => {
    const { column, row } = cellAt(view.rules.size, index);
    return Number(leads.some((lead) => Math.abs(lead.column - column) + Math.abs(lead.row - row) === 1));
  });
  return chooseVolley(view, count, random, () => besideLead);
}
