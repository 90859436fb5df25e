// Opponents with a habit in placing ships. Each is made from a generator, so that no two players are alike.

import { PEOPLES_USE } from '../../src/computer/admiral/leaning.ts';
import { isAlongEdge } from '../../src/computer/positions.ts';
import { STRATEGIES } from '../../src/computer/strategies.ts';
import type { PastGame, Strategy } from '../../src/computer/strategy.ts';
import { type Cell, cellIndex } from '../../src/engine/grid.ts';
import { completeLayout, randomLayout } from '../../src/engine/layouts/random-layout.ts';
import { Random } from '../../src/engine/random.ts';
import { PRESETS } from '../../src/engine/rules.ts';
import { covers, distance, placements, type Ship, shipBetween, shipCells } from '../../src/engine/ship.ts';

const { classic } = PRESETS;
type Place = (random: Random) => Ship[];

function placer(place: Place, next?: (game: PastGame) => Strategy): Strategy {
  return { shoot: STRATEGIES.easy.shoot, place: (_, random) => place(random), learn: next };
}

const anywhere: Place = (random) => randomLayout(classic, random);

function where(allows: (ship: Ship) => boolean): Place {
  return (random) => completeLayout(classic, random, { fixed: [], allows });
}

function until(isWanted: (fleet: Ship[]) => boolean, place = anywhere): Place {
  return (random) => {
    for (;;) {
      const fleet = place(random);
      if (isWanted(fleet)) return fleet;
    }
  };
}

const neighbours = (fleet: Ship[], ship: Ship) => fleet.filter((other) => distance(ship, other) === 1).length;

const HALVES = [
  where(({ to }) => to.column < 5),
  where(({ from }) => from.column >= 5),
  where(({ to }) => to.row < 5),
  where(({ from }) => from.row >= 5),
];

/** A player whose next fleet follows from the last one, and from the shots at it. */
function reacting(next: (last: Ship[], shots: readonly Cell[]) => Place, place = anywhere): Strategy {
  let last: Ship[] = [];
  return placer(
    (random) => {
      last = place(random);
      return last;
    },
    ({ incoming }) => reacting(next, next(last, incoming)),
  );
}

function turned(fleet: Ship[], turns: number): Ship[] {
  const turn = ({ column, row }: Cell) => ({ column: 9 - row, row: column });
  return turns === 0
    ? fleet
    : turned(
        fleet.map(({ from, to }) => shipBetween(turn(from), turn(to))),
        turns - 1,
      );
}

/** Whole fleets, as likely as the product of their cells' weights. */
function byCellWeights(weights: number[]): Place {
  const choices = classic.fleet.map((length) => {
    const ships = placements(classic.size, length);
    const appeal = ships.map((ship) =>
      shipCells(ship).reduce((product, cell) => product * weights[cellIndex(classic.size, cell)], 1),
    );
    return { ships, appeal, most: Math.max(...appeal) };
  });
  const loosely: Place = (random) =>
    choices.map(({ ships, appeal, most }) => {
      for (;;) {
        const index = random.below(ships.length);
        if (random.fraction() * most < appeal[index]) return ships[index];
      }
    });
  return until((fleet) => fleet.every((a) => fleet.every((b) => a === b || distance(a, b) > 0)), loosely);
}

/** Fits a weight a cell by drawing fleets, until they use the cells as people do. */
export function likePeople(): Strategy {
  const [wanted, random, draws] = [PEOPLES_USE.flat(), new Random(0), 10_000];
  let weights = wanted.map(() => 1);
  for (let round = 0; round < 25; round++) {
    const place = byCellWeights(weights);
    const used = wanted.map(() => 0);
    for (let draw = 0; draw < draws; draw++) {
      for (const cell of place(random).flatMap(shipCells)) used[cellIndex(classic.size, cell)] += 100 / draws;
    }
    weights = weights.map((weight, cell) => weight * (wanted[cell] / used[cell]) ** 0.3);
  }
  return placer(byCellWeights(weights));
}

export const HABITS = {
  uniform: () => placer(anywhere),
  reused(random) {
    const fleet = anywhere(random);
    return placer(() => fleet);
  },
  rim: () => placer(where((ship) => isAlongEdge(classic.size, ship))),
  half: (random) => placer(random.pick(HALVES)),
  'any half': () => placer((random) => random.pick(HALVES)(random)),
  middle: () =>
    placer(where(({ from, to }) => Math.min(from.column, from.row, 9 - to.column, 9 - to.row) > 1)),
  across: () => placer(where(({ from, to }) => from.row === to.row)),
  'upright in a corner': () =>
    placer(where(({ from, to }) => from.column === to.column && to.column < 7 && from.row > 2)),
  diagonal: () => placer(where(({ from, to }) => Math.abs(from.column + to.column - from.row - to.row) < 6)),
  apart: () => placer(until((fleet) => fleet.every((ship) => neighbours(fleet, ship) === 0))),
  together: () => placer(until((fleet) => fleet.every((ship) => neighbours(fleet, ship) > 0))),
  'three fleets'(random) {
    const fleets = [anywhere(random), anywhere(random), anywhere(random)];
    return placer((each) => each.pick(fleets));
  },
  turned(random) {
    const fleet = anywhere(random);
    return placer((each) => turned(fleet, each.below(4)));
  },
  'one ship stays'(random) {
    const fixed = anywhere(random).slice(-1);
    return placer((each) => completeLayout(classic, each, { fixed }));
  },
  'two ships move': () =>
    reacting((last) => (random) => completeLayout(classic, random, { fixed: random.sample(last, 3) })),
  'shuns its last fleet': () =>
    reacting((last) => where((ship) => last.every((old) => distance(old, ship) > 0))),
  'shuns early shots': () =>
    reacting((_, shots) => where((ship) => !shots.slice(0, 20).some((cell) => covers(ship, cell)))),
} satisfies Record<string, (random: Random) => Strategy>;

/** Places as one player for so many games, and then as another. */
export function changing(first: Strategy, games: number, then: Strategy): Strategy {
  return games === 0
    ? then
    : { ...first, learn: (game) => changing(first.learn?.(game) ?? first, games - 1, then) };
}
