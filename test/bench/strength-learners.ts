// Opponents that learn, to test `admiral` against.

import { chooseVolley, densityWeights } from '../../src/computer/basic-levels.ts';
import { shootByOdds } from '../../src/computer/hard.ts';
import { oddsOf } from '../../src/computer/odds.ts';
import { allPositions, positionsOf, weightByCell } from '../../src/computer/positions.ts';
import type { Strategy } from '../../src/computer/strategy.ts';
import { cellAt, cellIndex } from '../../src/engine/grid.ts';
import { randomLayout } from '../../src/engine/layouts/random-layout.ts';
import { countOf, sum } from '../../src/engine/numbers.ts';
import { PRESETS } from '../../src/engine/rules.ts';
import { covers, distance, type Ship, shipCells } from '../../src/engine/ship.ts';

const { classic } = PRESETS;
const { size } = classic;

/** What it takes a cell's rate of hits to be before it has fired there, and for how many shots that counts. */
const [EDGE_RATE, INNER_RATE, PRIOR_SHOTS] = [0.4, 0.35, 20];
const TOUCHING = 0.2;
const LAYOUTS_TRIED = 100;

const untouched = Array.from({ length: size.columns * size.rows }, (_, index) => {
  const { column, row } = cellAt(size, index);
  const onEdge = [column, row].some((line) => line === 0 || line === 9);
  return { shots: PRIOR_SHOTS, hits: PRIOR_SHOTS * (onEdge ? EDGE_RATE : INNER_RATE), danger: 0 };
});

/**
 * After the description of Dreadnought, which won Stack Overflow's contest of 2009. It shoots by each cell's
 * past rate of hits, starting from a lean to the edge, and expects ships not to touch. It places the best of
 * 100 random layouts by how early its opponent has fired at each cell, and seldom lets ships touch.
 */
export function cellLearner(cells = untouched): Strategy {
  const touches = (ship: Ship, others: readonly Ship[]) =>
    others.some((other) => distance(ship, other) === 1);
  const danger = (fleet: Ship[]) =>
    sum(fleet.flatMap(shipCells), (cell) => cells[cellIndex(size, cell)].danger);
  return {
    place(rules, random) {
      const layouts: Ship[][] = [];
      while (layouts.length < LAYOUTS_TRIED) {
        const fleet = randomLayout(rules, random);
        if (!fleet.some((ship) => touches(ship, fleet)) || random.fraction() < TOUCHING / 4)
          layouts.push(fleet);
      }
      return layouts.reduce((best, fleet) => (danger(fleet) < danger(best) ? fleet : best));
    },
    shoot(view, count, random) {
      const usual = sum(cells, ({ hits, shots }) => hits / shots) / cells.length;
      const expected = densityWeights(view).map(({ position, weight }) => ({
        position,
        weight: position.cells.reduce(
          (product, cell) => (product * cells[cell].hits) / cells[cell].shots / usual,
          weight * (touches(position.ship, view.sunk) ? TOUCHING : 1),
        ),
      }));
      return chooseVolley(view, count, random, () => weightByCell(classic, expected));
    },
    learn({ fleet, fired, incoming }) {
      const next = cells.map((cell) => ({ ...cell }));
      for (const cell of fired) {
        next[cellIndex(size, cell)].shots++;
        next[cellIndex(size, cell)].hits += Number(fleet.some((ship) => covers(ship, cell)));
      }
      incoming.forEach((cell, order) => {
        next[cellIndex(size, cell)].danger += 1 - order / cells.length;
      });
      return cellLearner(next);
    },
  };
}

/** `hard`, with each position's odds multiplied by how often it has held a ship. Old games fade. */
export function positionLearner(fading: number, uses = allPositions(classic).map(() => 0)): Strategy {
  const games = sum(uses, (use) => use) / classic.fleet.length;
  const trust = (length: number) => (20 * countOf(classic.fleet, length)) / 150;
  return {
    place: randomLayout,
    shoot(view, count, random) {
      const odds = oddsOf(view).map(({ position, weight }) => ({
        position,
        weight: (weight * (1 + uses[position.id] / trust(position.length))) / (1 + games / 20),
      }));
      return shootByOdds(view, odds, count, random);
    },
    learn({ fleet }) {
      const next = uses.map((use) => use * (1 - fading));
      for (const { id } of positionsOf(classic, fleet)) next[id]++;
      return positionLearner(fading, next);
    },
  };
}
