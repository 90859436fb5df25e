// Ways to change a legal layout at random. What comes of it may be legal or not: the caller has it judged.

import type { Cell } from '../../engine/grid.ts';
import { peak } from '../../engine/numbers.ts';
import type { Random } from '../../engine/random.ts';
import type { Rules } from '../../engine/rules.ts';
import {
  movedShip,
  placements,
  type Ship,
  shipBetween,
  shipCells,
  shipLength,
  shipsThrough,
  surroundings,
} from '../../engine/ship.ts';

export interface Draw {
  readonly rules: Rules;
  readonly random: Random;
}

export type Change = (ships: readonly Ship[], draw: Draw) => readonly Ship[];

/** Shifts the whole fleet until it has ships in the last row and the last column. */
export const intoFarCorner: Change = (ships, { rules: { size } }) => {
  const column = size.columns - 1 - peak(ships.map(({ to }) => to.column));
  const row = size.rows - 1 - peak(ships.map(({ to }) => to.row));
  return ships.map((ship) => movedShip(ship, (cell) => shifted(cell, { column, row })));
};

/** Lays one ship over a cell of another, or over a cell next to it. */
export const besideAnother: Change = (ships, { rules, random }) => {
  const [moved, other] = random.sample(ships, 2);
  if (!other) return ships;
  const cell = random.pick(shipCells(surroundings(rules.size, other)));
  return ships.with(ships.indexOf(moved!), random.pick(shipsThrough(cell, shipLength(moved!))));
};

/** Slides one ship along its line until one cell is past the right or the bottom edge. */
export const overTheEdge: Change = (ships, { rules: { size }, random }) =>
  withOne(ships, random, ({ from, to }) => {
    const step =
      from.row === to.row
        ? { column: size.columns - to.column, row: 0 }
        : { column: 0, row: size.rows - to.row };
    return { from: shifted(from, step), to: shifted(to, step) };
  });

export const askew: Change = (ships, { random }) =>
  withOne(ships, random, ({ from, to }) =>
    shipBetween(from, shifted(to, from.row === to.row ? { column: 0, row: 1 } : { column: 1, row: 0 })),
  );

export const oneLonger: Change = (ships, { random }) =>
  withOne(ships, random, ({ from, to }) =>
    shipBetween(from, shifted(to, from.row === to.row ? { column: 1, row: 0 } : { column: 0, row: 1 })),
  );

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
