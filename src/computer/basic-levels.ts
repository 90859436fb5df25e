// How `easy`, `casual`, `normal` and `density` shoot, and the choice of the best cells, which `hard` shares.

import { areBeside, type Cell, cellAt } from '../engine/grid.ts';
import { countOf, peak } from '../engine/numbers.ts';
import type { Random } from '../engine/random.ts';
import { cellsIn, type View } from '../engine/view.ts';
import { oddsOf } from './odds.ts';
import { hitsOn, indicesOf, openPositions, unlocated, type Weighted, weightByCell } from './positions.ts';

/** Any untried cells. Drawing until one is untried is far cheaper than listing them. */
export function shootEasy({ rules, cells }: View, count: number, random: Random): Cell[] {
  const chosen: number[] = [];
  while (chosen.length < count) {
    const cell = random.below(cells.length);
    if (cells[cell] === 'untried' && !chosen.includes(cell)) chosen.push(cell);
  }
  return chosen.map((cell) => cellAt(rules.size, cell));
}

/** The chance that `casual`, with no ship wounded, wastes a shot beside one that has sunk. */
const BESIDE_WRECK_CHANCE = 0.2;

/** Plays as a beginner does: anywhere at all until it hits, then on any side of a hit until the ship sinks. */
export function shootCasual(view: View, count: number, random: Random): Cell[] {
  const hits = cellsIn(view, 'hit');
  const triesBesideWreck = hits.length === 0 && random.fraction() < BESIDE_WRECK_CHANCE;
  const leads = triesBesideWreck ? cellsIn(view, 'sunk') : hits;
  const besideLead = view.cells.map((_, index) => {
    const cell = cellAt(view.rules.size, index);
    return Number(leads.some((lead) => areBeside(lead, cell)));
  });
  return chooseVolley(view, count, random, () => besideLead);
}

/** Plays as a careful person does: extends a line of hits, tries beside a hit, or hunts on a checkerboard. */
export function shootNormal(view: View, count: number, random: Random): Cell[] {
  const odds = oddsOf(view);
  // Ranks: 0 where no ship fits, 1 or 2 by checkerboard colour, and from 3 up beside a hit.
  const ranks = weightByCell(view.rules, odds).map((chance, cell) => {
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

/** How many times over a position counts for each open hit on it. */
const HIT_WEIGHT = 50;

/** The textbook method: fire where the most positions of the ships afloat cross. */
export function shootDensity(view: View, count: number, random: Random): Cell[] {
  const heat = weightByCell(view.rules, densityWeights(view));
  return chooseVolley(view, count, random, () => heat);
}

export function densityWeights(view: View): Weighted[] {
  const lengths = unlocated(view);
  return openPositions(view).map((position) => ({
    position,
    weight: countOf(lengths, position.length) * HIT_WEIGHT ** hitsOn(view, position),
  }));
}

/** Scores this close are equal but for rounding. */
const TIE = 1 - 1e-9;

/**
 * Picks `count` untried cells one by one, each with the highest score, and breaks ties at random. `score` is
 * asked again for each, with the cells chosen so far.
 */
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
