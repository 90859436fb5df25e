// The coach's numbers.
import { type Cell, cellAt } from '../engine/grid.ts';
import type { View } from '../engine/view.ts';
import { oddsOf } from './odds.ts';
import { heatOf } from './positions.ts';

/** A draft costs more the more ships and cells there are, so a large game gets a narrower sample. */
const WORK = 150_000_000;
const NARROWEST = 4_000;
const WIDEST = 64_000;

/** Row by row, the chance that a cell holds a ship if all layouts that fit the view are equally likely. */
export function chances(view: View): readonly number[] {
  const affordable = WORK / (view.cells.length * view.afloat.length ** 2);
  const effort = { width: Math.min(Math.max(affordable, NARROWEST), WIDEST), layouts: Infinity };
  const heat = heatOf(view.rules, oddsOf(view, effort));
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
