// Where `hard` puts its ships. A game lasts until the last ship is found, so one good hiding place is enough.

import { randomLayout } from '../engine/layouts/random-layout.ts';
import { sum } from '../engine/numbers.ts';
import type { Random } from '../engine/random.ts';
import type { Rules } from '../engine/rules.ts';
import { type Ship, sameShip, sortedFleet } from '../engine/ship.ts';
import { allPositions, clash, heatOf, type Position, type Weighted } from './positions.ts';

/** A position is as likely as its exposure to this power. The shortest ship shuns the busy middle. */
const HIDDEN_TILT = -4;
/** The others lean the opposite way, so that how often a cell is used gives little away. */
const DECOY_TILT = 0.7;
const SWEEPS = 2;

/** Starts from a uniform layout, so that any fleet fits, and moves each ship in turn. */
export function hideFleet(rules: Rules, random: Random): Ship[] {
  const positions = allPositions(rules);
  const crossings = heatOf(
    rules,
    positions.map((position) => ({ position, weight: 1 })),
  );
  const exposure = ({ cells }: Position): number => sum(cells, (cell) => crossings[cell]!) / cells.length;
  const fleet = sortedFleet(randomLayout(rules, random)).map(
    (ship) => positions.find((position) => sameShip(position.ship, ship))!,
  );
  for (let sweep = 0; sweep < SWEEPS; sweep++) {
    fleet.forEach(({ length }, index) => {
      const others = fleet.toSpliced(index, 1);
      const tilt = index === fleet.length - 1 ? HIDDEN_TILT : DECOY_TILT;
      const choices = positions
        .filter((position) => position.length === length && !others.some((other) => clash(other, position)))
        .map((position) => ({ position, weight: exposure(position) ** tilt }));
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
