// Where `hard` puts its ships. A game lasts until the last ship is found, so one good hiding place is enough.

import { clash } from '../engine/layouts/occupancy.ts';
import { randomLayout } from '../engine/layouts/random-layout.ts';
import { sum } from '../engine/numbers.ts';
import type { Random } from '../engine/random.ts';
import type { Rules } from '../engine/rules.ts';
import { type Ship, sortedFleet } from '../engine/ship.ts';
import { allPositions, type Position, positionsOf, type Weighted, weightByCell } from './positions.ts';

/**
 * A position's appeal is the mean number of positions that cross its cells, raised to this power. So the
 * shortest ship strongly prefers the edges and corners, which few positions cross.
 */
const LAST_SHIP_POWER = -4;
/** The other ships lean a little toward the middle, so that how often a cell is used gives less away. */
const OTHER_SHIPS_POWER = 0.7;
/** How many times each ship is moved. */
const SWEEPS = 2;

/** A position's weight in the draw. `isLast` marks the shortest ship, which is meant to be found last. */
export type Appeal = (position: Position, isLast: boolean) => number;

export function hideFleet(rules: Rules, random: Random): Ship[] {
  return drawFleet(rules, random, appealByCrossings(rules));
}

/** Judges a position by how many others cross it, since most shooters fire first where many do. */
export function appealByCrossings(rules: Rules): Appeal {
  const crossings = weightByCell(
    rules,
    allPositions(rules).map((position) => ({ position, weight: 1 })),
  );
  return ({ cells }, isLast) =>
    (sum(cells, (cell) => crossings[cell]!) / cells.length) ** (isLast ? LAST_SHIP_POWER : OTHER_SHIPS_POWER);
}

/** Starts from a uniform layout, so that any fleet fits, and moves each ship in turn. */
export function drawFleet(rules: Rules, random: Random, appeal: Appeal): Ship[] {
  const fleet = positionsOf(rules, sortedFleet(randomLayout(rules, random)));
  for (let sweep = 0; sweep < SWEEPS; sweep++) {
    fleet.forEach(({ length }, index) => {
      const others = fleet.toSpliced(index, 1);
      const choices = allPositions(rules)
        .filter((position) => position.length === length && !others.some((other) => clash(other, position)))
        .map((position) => ({ position, weight: appeal(position, index === fleet.length - 1) }));
      fleet[index] = draw(choices, random);
    });
  }
  return sortedFleet(fleet.map(({ ship }) => ship));
}

function draw(choices: readonly Weighted[], random: Random): Position {
  let left = random.fraction() * sum(choices, ({ weight }) => weight);
  for (const { position, weight } of choices) {
    left -= weight;
    if (left < 0) return position;
  }
  return choices.at(-1)!.position;
}
