// Where `hard` puts its ships. A game lasts until the last ship is found, so one good hiding place is enough.

import { randomLayout } from '../engine/layouts/random-layout.ts';
import { sum } from '../engine/numbers.ts';
import type { Random } from '../engine/random.ts';
import type { Rules } from '../engine/rules.ts';
import { type Ship, sortedFleet } from '../engine/ship.ts';
import { allPositions, clash, heatOf, type Position, positionsOf, type Weighted } from './positions.ts';

/** A position is as likely as its exposure to this power. The shortest ship shuns the busy middle. */
const HIDDEN_TILT = -4;
/** The others lean the opposite way, so that how often a cell is used gives little away. */
const DECOY_TILT = 0.7;
const SWEEPS = 2;

/** How likely a position is to be chosen, for the ship that is meant to be found last or for another. */
export type Appeal = (position: Position, isLast: boolean) => number;

export function hideFleet(rules: Rules, random: Random): Ship[] {
  return drawFleet(rules, random, appealOfQuiet(rules));
}

/** Goes by how many other positions cross a position, since most shooters do. */
export function appealOfQuiet(rules: Rules): Appeal {
  const crossings = heatOf(
    rules,
    allPositions(rules).map((position) => ({ position, weight: 1 })),
  );
  return ({ cells }, isLast) =>
    (sum(cells, (cell) => crossings[cell]!) / cells.length) ** (isLast ? HIDDEN_TILT : DECOY_TILT);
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
