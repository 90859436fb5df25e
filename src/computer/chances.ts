// The coach's numbers.
import { type Cell, cellAt } from '../engine/grid.ts';
import { Random } from '../engine/random.ts';
import type { View } from '../engine/view.ts';
import { oddsOf } from './drafts.ts';
import { heatOf } from './positions.ts';

const DRAFTS = 300_000;
/** The chance of a position that no sampled layout used, but that was not ruled out. */
const TRACE = 1e-9;

/** Row by row, the chance that a cell holds a ship if all layouts that fit the view are equally likely. */
export function chances(view: View): readonly number[] {
  const effort = { width: DRAFTS / view.afloat.length, thorough: true };
  const { positions, chance, exhaustive } = oddsOf(view, effort, new Random(0));
  const heat = heatOf(view, positions, ({ id }) => chance[id] || (exhaustive ? 0 : TRACE));
  return view.cells.map((state, cell) =>
    state === 'hit' || state === 'sunk' ? 1 : Math.min(heat[cell]!, 1),
  );
}

/** The untried cell with the best chance; of equals, the first in reading order. */
export function likeliest(view: View, chances: readonly number[]): { cell: Cell; chance: number } {
  const untried = chances.map((chance, cell) => (view.cells[cell] === 'untried' ? chance : -1));
  const chance = Math.max(...untried);
  return { cell: cellAt(view.rules.size, untried.indexOf(chance)), chance };
}
