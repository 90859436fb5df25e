// Ways to change a legal layout at random. What comes of it may be legal or not: the caller has it judged.

import { type Cell, isOnGrid, symmetriesOf } from '../../engine/grid.ts';
import { requiredGap } from '../../engine/layouts/occupancy.ts';
import { peak } from '../../engine/numbers.ts';
import type { Random } from '../../engine/random.ts';
import type { Rules } from '../../engine/rules.ts';
import {
  distance,
  liesAcross,
  movedShip,
  placements,
  type Ship,
  shipBetween,
  shipFrom,
  shipLength,
} from '../../engine/ship.ts';

export interface Draw {
  readonly rules: Rules;
  readonly random: Random;
}

export type Change = (ships: readonly Ship[], draw: Draw) => readonly Ship[] | undefined;

const TRIES_A_SHIP = 10;

/**
 * Another legal layout: this one mirrored, with each ship moved if a few tries find it room. A kit needs variety
 * and not equal chances, and for a tight fleet this is many times quicker than `randomLayout`.
 */
export function shuffled(ships: readonly Ship[], { rules, random }: Draw): Ship[] {
  const { columns, rows } = rules.size;
  const mirror = random.pick(symmetriesOf(rules.size));
  const moved = ships.map((ship) => movedShip(ship, mirror));
  for (const [index, ship] of moved.entries()) {
    const others = moved.toSpliced(index, 1);
    for (let tries = 0; tries < TRIES_A_SHIP && moved[index] === ship; tries++) {
      const start = { column: random.below(columns), row: random.below(rows) };
      const place = shipFrom(start, random.pick(['right', 'down'] as const), shipLength(ship));
      if (isOnGrid(rules.size, place.to) && isClear(place, others, rules)) moved[index] = place;
    }
  }
  return moved;
}

function isClear(place: Ship, others: readonly Ship[], rules: Rules): boolean {
  return others.every((other) => distance(place, other) > requiredGap(rules));
}

/** Shifts the whole fleet until it has ships in the last row and the last column. */
export const intoFarCorner: Change = (ships, { rules: { size } }) => {
  const column = size.columns - 1 - peak(ships.map(({ to }) => to.column));
  const row = size.rows - 1 - peak(ships.map(({ to }) => to.row));
  return ships.map((ship) => movedShip(ship, (cell) => shifted(cell, { column, row })));
};

/** Moves one ship to where it meets another in this way, and stays clear of the rest. Nothing if there is no room. */
export function meeting(meets: (a: Ship, b: Ship) => boolean): Change {
  return (ships, { rules, random }) => {
    const index = random.below(ships.length);
    const others = ships.toSpliced(index, 1);
    const places = placements(rules.size, shipLength(ships[index]!)).filter((place) => {
      const met = others.find((other) => distance(place, other) <= 1 && meets(place, other));
      if (!met) return false;
      const rest = others.filter((other) => other !== met);
      return isClear(place, rest, rules);
    });
    return places.length > 0 ? ships.with(index, random.pick(places)) : undefined;
  };
}

/** Slides one ship along its line until one cell is past the right or the bottom edge. */
export const overTheEdge: Change = (ships, { rules: { size }, random }) =>
  withOne(ships, random, (ship) => {
    const { to } = ship;
    const step = liesAcross(ship)
      ? { column: size.columns - to.column, row: 0 }
      : { column: 0, row: size.rows - to.row };
    return movedShip(ship, (cell) => shifted(cell, step));
  });

const RIGHT = { column: 1, row: 0 };
const DOWN = { column: 0, row: 1 };

export const askew: Change = movingAnEnd((ship) => (liesAcross(ship) ? DOWN : RIGHT));

export const oneLonger: Change = movingAnEnd((ship) => (liesAcross(ship) ? RIGHT : DOWN));

function movingAnEnd(stepOf: (ship: Ship) => Cell): Change {
  return (ships, { random }) =>
    withOne(ships, random, (ship) => shipBetween(ship.from, shifted(ship.to, stepOf(ship))));
}

export const oneMissing: Change = (ships, { random }) => ships.toSpliced(random.below(ships.length), 1);

export const oneExtra: Change = (ships, { rules, random }) => [
  ...ships,
  random.pick(placements(rules.size, random.pick(rules.fleet))),
];

function withOne(ships: readonly Ship[], random: Random, change: (ship: Ship) => Ship): Ship[] {
  const index = random.below(ships.length);
  return ships.with(index, change(ships[index]!));
}

function shifted(cell: Cell, step: Cell): Cell {
  return { column: cell.column + step.column, row: cell.row + step.row };
}

/** The first two ships that the test holds for. */
export function pairOf(
  ships: readonly Ship[],
  test: (a: Ship, b: Ship) => boolean,
): [Ship, Ship] | undefined {
  for (const [index, a] of ships.entries()) {
    const b = ships.slice(index + 1).find((other) => test(a, other));
    if (b) return [a, b];
  }
  return undefined;
}

/** Whether a cell of one lies next to a cell of the other, in a row or a column. */
export function shareSide(a: Ship, b: Ship): boolean {
  const across = Math.max(a.from.column - b.to.column, b.from.column - a.to.column, 0);
  const down = Math.max(a.from.row - b.to.row, b.from.row - a.to.row, 0);
  return across + down === 1;
}

export function shareCell(a: Ship, b: Ship): boolean {
  return distance(a, b) === 0;
}

export function shareCorner(a: Ship, b: Ship): boolean {
  return distance(a, b) === 1 && !shareSide(a, b);
}
