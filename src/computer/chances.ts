// The chance that each cell holds a ship, as `hint`, `heat` and `review` show it. Every layout that fits the
// answers so far counts as equally likely: an opponent's habits play no part.

import { type Cell, cellAt } from '../engine/grid.ts';
import { clamp, countOf, sum } from '../engine/numbers.ts';
import { fleetCells } from '../engine/rules.ts';
import type { View } from '../engine/view.ts';
import { fitsSomeFleet } from './feasibility.ts';
import { buildLayouts, oddsIn } from './odds.ts';
import {
  allPositions,
  indicesOf,
  openHits,
  openPositions,
  unlocated,
  type Weighted,
  weightByCell,
} from './positions.ts';

export interface ChanceMap {
  /** Row by row. Those of the untried cells add up to the ship cells not yet hit, and 0 and 1 are certain. */
  readonly chances: readonly number[];
  /** Whether the game is so large or crowded that a chance may be off by five points or more. */
  readonly rough: boolean;
}

/**
 * The budget for one map. A sample's width is about how many partial layouts it tries for each ship. Each
 * costs more the more ships and cells there are, so a large game gets a narrower sample.
 */
const WORK = 150_000_000;
const NARROWEST = 4_000;
const WIDEST = 64_000;
/** A narrower sample is worse than `roughOdds`. */
const LEAST_USEFUL_WIDTH = 1_000;
/**
 * A sample's error grows with the ships afloat. It is about five percentage points when the width is this
 * many times the square of their number, so a narrower sample is called rough.
 */
const WIDTH_PER_PAIR = 25;
/** The work allowed for proving cells certain, as a multiple of the width. */
const PROOF_WORK = 250;
/** The most that is claimed for a cell which is not proved certain. */
const NEARLY_CERTAIN = { sampled: 0.999, rough: 0.97 };

/** Row by row, the chance that a cell holds a ship if all layouts that fit the view are equally likely. */
export function chances(view: View): readonly number[] {
  return chanceMap(view).chances;
}

/** The chances, and how far to trust them. `width` is about how many layouts are tried for each ship. */
export function chanceMap(view: View, width = widthFor(view)): ChanceMap {
  const built = width >= LEAST_USEFUL_WIDTH ? buildLayouts(view, { width, layouts: Infinity }) : undefined;
  const isWhole = built?.layouts.every(({ lengths }) => lengths.length === 0);
  const heat = weightByCell(view.rules, built && isWhole ? oddsIn(view, built) : roughOdds(view));
  const isExact = Boolean(isWhole && built?.exhaustive);
  const rough = !isWhole || (!isExact && width < WIDTH_PER_PAIR * unlocated(view).length ** 2);

  const possible = indicesOf(view, 'untried').filter((cell) => heat[cell]! > 0);
  const unhit = fleetCells(unlocated(view)) - openHits(view).length;
  const likely = possible.filter((cell) => heat[cell]! > (isWhole ? 1 - 1e-9 : 0.5));
  // A sample cannot show that a cell is certain. That takes a full count, or a proof that no fleet fits a
  // miss there.
  const certain = new Set(
    possible.length <= unhit ? possible : isExact ? likely : provedCertain(view, likely, width * PROOF_WORK),
  );

  const chances: number[] = view.cells.map((state, cell) =>
    Number(state === 'hit' || state === 'sunk' || certain.has(cell)),
  );
  const doubtful = possible.filter((cell) => !certain.has(cell));
  const most = isExact ? 1 : NEARLY_CERTAIN[rough ? 'rough' : 'sampled'];
  for (const [cell, chance] of sharedOut(unhit - certain.size, doubtful, heat, most)) chances[cell] = chance;
  return { chances, rough: rough && doubtful.length > 0 };
}

/** The untried cell with the best chance; of equals, the first in reading order. */
export function likeliest(view: View, chances: readonly number[]): { cell: Cell; chance: number } {
  const untried = chances.map((chance, cell) => (view.cells[cell] === 'untried' ? chance : -1));
  const chance = Math.max(...untried);
  return { cell: cellAt(view.rules.size, untried.indexOf(chance)), chance };
}

function widthFor(view: View): number {
  return clamp(WORK / (view.cells.length * unlocated(view).length ** 2), NARROWEST, WIDEST);
}

/** Those of the cells at which a miss is impossible. */
function provedCertain(view: View, cells: readonly number[], work: number): number[] {
  const share = work / cells.length;
  if (share < allPositions(view.rules).length) return [];
  return cells.filter(
    (cell) => fitsSomeFleet({ ...view, cells: view.cells.with(cell, 'miss') }, share) === 'impossible',
  );
}

/**
 * Divides a total among cells in proportion to their heat. No cell gets more than `most`, unless the total is
 * too large for that, and then all get the same.
 */
function sharedOut(
  total: number,
  cells: readonly number[],
  heat: readonly number[],
  most: number,
): [cell: number, share: number][] {
  const limit = Math.max(most, total / cells.length);
  const hottestFirst = cells.toSorted((a, b) => heat[b]! - heat[a]!);
  let [capped, factor] = [0, 0];
  for (; capped < cells.length; capped++) {
    factor = Math.max(total - capped * limit, 0) / sum(hottestFirst.slice(capped), (cell) => heat[cell]!);
    if (factor * heat[hottestFirst[capped]!]! <= limit) break;
  }
  return hottestFirst.map((cell, rank) => [cell, rank < capped ? limit : factor * heat[cell]!]);
}

const SCALING_ROUNDS = 5;

/**
 * Odds for a game that is too large or too crowded to sample, by iterative proportional fitting: the weights
 * are scaled in turn until each length has about its number of ships, and each hit has one ship on it. That
 * ships are in each other's way is otherwise ignored.
 */
function roughOdds(view: View): Weighted[] {
  const [positions, lengths] = [openPositions(view), unlocated(view)];
  const ofLength: number[][] = [];
  const overHit = Array<number[] | undefined>(view.cells.length).fill(undefined);
  for (const length of lengths) ofLength[length] = [];
  for (const hit of openHits(view)) overHit[hit] = [];
  positions.forEach(({ cells, length }, index) => {
    ofLength[length]!.push(index);
    for (const cell of cells) overHit[cell]?.push(index);
  });
  const weights = new Float64Array(positions.length).fill(1);
  const scale = (group: readonly number[], ships: number): void => {
    let total = 0;
    for (const index of group) total += weights[index]!;
    for (const index of group) weights[index]! *= ships / total;
  };
  for (let round = 0; round < SCALING_ROUNDS; round++) {
    for (const length of new Set(lengths)) scale(ofLength[length]!, countOf(lengths, length));
    for (const group of overHit) if (group) scale(group, 1);
  }
  return positions.map((position, index) => ({ position, weight: weights[index]! }));
}
