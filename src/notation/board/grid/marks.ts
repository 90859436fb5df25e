// From marked cells to ships, with the most telling complaint where they are no fleet.

import { type Cell, cellAt, cellIndex, cellName, type Size } from '../../../engine/grid.ts';
import {
  type Marks,
  type Patch,
  patchesOf,
  splitIntoShips,
  straightShip,
} from '../../../engine/layouts/split.ts';
import { sum } from '../../../engine/numbers.ts';
import { fleetCells, MAX_SHIPS, type Rules, withoutLengths } from '../../../engine/rules.ts';
import { type Ship, shipCells, shipLength, shipName } from '../../../engine/ship.ts';
import { listed } from '../../../engine/words.ts';
import { namedLength } from '../../ship/vocabulary.ts';
import type { Fault } from '../../tokens.ts';
import { layoutFaults, type Reading, refusal, shipsOnlyIn } from '../reading.ts';

export type ReadFleet = Pick<Reading, 'ships' | 'faults'> & Partial<Pick<Reading, 'assumed'>>;

/** How many splits are weighed against each other, where the marks may favour one. */
const MAX_SPLITS = 64;

const LETTERS = 'draw each with a letter of its own';

export function readMarks(drawn: Marks, rules: Rules, offsetOf: (cell: Cell) => number): ReadFleet {
  const { size } = drawn;
  // A grid of the wrong size is reported once, and not again for each ship beyond the edge.
  const judged = (ships: readonly Ship[], faults: readonly Fault[] = [], unread = 0): ReadFleet => ({
    ships,
    faults: [
      ...faults,
      ...layoutFaults({ ...rules, size }, ships, (ship) => offsetOf(ships[ship]?.from ?? start), unread),
    ],
  });
  const asDrawn = patchesOf(drawn);
  const start = cellAt(size, asDrawn[0]![0]!);
  const apart = asDrawn.map((patch) => straightShip(size, patch));
  if (apart.every((ship) => ship !== undefined)) {
    const spare = withoutLengths(apart.map(shipLength), rules.fleet);
    if (spare.length === 0) return judged(apart);
  }

  const isUniform = new Set(asDrawn.map((patch) => drawn.cells[patch[0]!])).size === 1;
  // `x` and `X` are one mark.
  const marks = isUniform ? drawn : { size, cells: drawn.cells.map((mark) => mark.toLowerCase()) };
  const patches = isUniform ? asDrawn : patchesOf(marks);
  const cells = sum(patches, ({ length }) => length);
  const { found, complete } = splitIntoShips(marks, patches, rules.fleet, isUniform ? 2 : MAX_SPLITS);
  // Cutting a patch makes ships touch, so otherwise the board is invalid however it is cut.
  const mayBeValid = rules.touch && cells === fleetCells(rules.fleet);
  const [ships, other] = complete && found.length > 1 ? favoured(found, drawn) : found;
  if (ships) {
    const fleet = judged(
      ships,
      mayBeValid && (other || !complete) ? [ambiguity(ships, other, offsetOf)] : [],
    );
    const wereSplit = ships.length > patches.length;
    return wereSplit
      ? { ...fleet, assumed: ["ships that touch and share a mark part where the fleet's lengths fit"] }
      : fleet;
  }
  if (mayBeValid && !complete)
    return refusal(
      'undecided',
      `gave up telling the touching ships apart: ${LETTERS}, or list them`,
      offsetOf(start),
    );

  // No split is the fleet, so these are the ships that were most likely meant.
  const straight = patches.flatMap((patch) => straightShip(size, patch) ?? []);
  const missing = withoutLengths(rules.fleet, straight.map(shipLength));
  const crooked = patches.filter((patch) => !straightShip(size, patch));
  const bent = crooked.filter((patch) => missing.includes(patch.length));
  const pieces = crooked
    .filter((patch) => !bent.includes(patch))
    .flatMap((patch) => runsOf(size, patch, missing));
  if (straight.length + pieces.length > 2 * MAX_SHIPS)
    return refusal(
      'fleet',
      `the ships on these ${cells} cells are not the fleet ${rules.fleet}`,
      offsetOf(start),
    );
  const faults = bent.map((patch): Fault => {
    const names = patch.map((index) => cellName(cellAt(size, index))).join(' ');
    const message = `the ship on ${names} is bent: lay it in one row or column`;
    return { code: 'not-straight', message, offset: offsetOf(cellAt(size, patch[0]!)) };
  });
  return judged([...straight, ...pieces], faults, bent.length);
}

/** The splits that respect what the marks hint at, as far as any does. */
function favoured(splits: readonly Ship[][], { size, cells }: Marks): readonly Ship[][] {
  const markAt = (cell: Cell): string => cells[cellIndex(size, cell)]!;
  const hints: ((ship: Ship, fleet: readonly Ship[]) => boolean)[] = [
    ({ from, to }) =>
      markAt(from) !== (from.row === to.row ? '|' : '-') || from.column + from.row === to.column + to.row,
    (ship) => (Number(markAt(ship.from)) || namedLength(markAt(ship.from))) === shipLength(ship),
    (ship, fleet) =>
      fleet.every(
        (other) => markAt(other.from) !== markAt(ship.from) || shipLength(other) === shipLength(ship),
      ),
    (ship) => shipCells(ship).every((cell) => markAt(cell) === markAt(ship.from)),
  ];
  return hints.reduce((left, holds) => {
    const fitting = left.filter((fleet) => fleet.every((ship) => holds(ship, fleet)));
    return fitting.length > 0 ? fitting : left;
  }, splits);
}

function ambiguity(ships: Ship[], other: Ship[] | undefined, offsetOf: (cell: Cell) => number): Fault {
  const taken = shipsOnlyIn(ships, other ?? []);
  const doubt = other
    ? `were read as ${listed(taken.map(shipName))}, but could be ${listed(shipsOnlyIn(other, ships).map(shipName))}`
    : 'could perhaps be told apart in another way';
  return {
    code: 'ambiguous',
    message: `touching ships ${doubt}: ${LETTERS}`,
    offset: offsetOf(taken[0]!.from),
  };
}

/** Cuts a patch that is no fleet's into runs: the longest first, and of a missing length if one fits. */
function runsOf(size: Size, patch: Patch, missing: readonly number[]): Ship[] {
  const { columns } = size;
  const left = new Set(patch);
  const ships: Ship[] = [];
  const run = (first: number, step: number): number[] => {
    const cells = [first];
    for (let next = first + step; left.has(next) && (step > 1 || next % columns > 0); next += step)
      cells.push(next);
    return cells;
  };
  while (left.size > 0) {
    const runs = [...left].flatMap((first) => [run(first, 1), run(first, columns)]);
    const longest = runs.reduce((best, each) => (each.length > best.length ? each : best));
    const [wanted] = withoutLengths(missing, ships.map(shipLength));
    const piece = runs.find(({ length }) => length === longest.length - 1 && length === wanted) ?? longest;
    for (const index of piece) left.delete(index);
    ships.push(straightShip(size, piece)!);
  }
  return ships;
}
