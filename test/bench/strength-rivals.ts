// Fleets and shooters that exist only to test `hard`.

import { chooseVolley, densityWeights } from '../../src/computer/basic-levels.ts';
import { allPositions, isAlongEdge, weightByCell } from '../../src/computer/positions.ts';
import type { Strategy } from '../../src/computer/strategy.ts';
import { completeLayout, randomLayout } from '../../src/engine/layouts/random-layout.ts';
import { Random } from '../../src/engine/random.ts';
import type { Rules } from '../../src/engine/rules.ts';
import { type Ship, shipName } from '../../src/engine/ship.ts';

export type Place = Strategy['place'];
export type Shoot = Strategy['shoot'];

const FLEETS_STUDIED = 20_000;

/** Ships that never touch, though the shooter's rules would let them. */
export function apartFleets(rules: Rules): Place {
  const apart = { ...rules, touch: false };
  return (_, random) => randomLayout(apart, random);
}

/** Every ship lies lengthwise along an edge. */
export function rimFleet(rules: Rules, random: Random): Ship[] {
  return completeLayout(rules, random, { fixed: [], allows: (ship) => isAlongEdge(rules.size, ship) });
}

/** Shooters that are `density` corrected by the habits of a placer, which they have studied. */
export function studentsOf(rules: Rules, place: Place): Record<string, Shoot> {
  const [seen, usual] = [positionUse(rules, place), positionUse(rules, randomLayout)];
  const [seenHeat, usualHeat] = [weightByCell(rules, seen), weightByCell(rules, usual)];
  return {
    byCell(view, count, random) {
      const heat = weightByCell(rules, densityWeights(view));
      const expected = heat.map((each, cell) => (each * seenHeat[cell]) / usualHeat[cell]);
      return chooseVolley(view, count, random, () => expected);
    },
    byCellsOfShip(view, count, random) {
      const expected = densityWeights(view).map(({ position, weight }) => ({
        position,
        weight: position.cells.reduce(
          (product, cell) => (product * seenHeat[cell]) / usualHeat[cell],
          weight,
        ),
      }));
      return chooseVolley(view, count, random, () => weightByCell(rules, expected));
    },
    byShip(view, count, random) {
      const expected = densityWeights(view).map(({ position, weight }) => ({
        position,
        weight: (weight * seen[position.id].weight) / usual[position.id].weight,
      }));
      return chooseVolley(view, count, random, () => weightByCell(rules, expected));
    },
  };
}

function positionUse(rules: Rules, place: Place) {
  const random = new Random(0);
  // Counting from 1 keeps a position that was never seen from being taken for impossible.
  const use = new Map(
    allPositions(rules).map((position) => [shipName(position.ship), { position, weight: 1 }]),
  );
  for (let fleet = 0; fleet < FLEETS_STUDIED; fleet++) {
    for (const ship of place(rules, random)) use.get(shipName(ship))!.weight++;
  }
  return [...use.values()];
}
