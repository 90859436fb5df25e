// From marked cells to ships, with the most telling complaint where they are no fleet.

import { type Cell, cellAt, cellIndex, cellName, type Size } from '../../engine/grid.ts';
import {
  type Marks,
  type Patch,
  patchesOf,
  splitIntoShips,
  straightShip,
} from '../../engine/layouts/split.ts';
import { sum } from '../../engine/numbers.ts';
import { type Location, type Problem, problem } from '../../engine/problem.ts';
import { fleetCells, MAX_SHIPS, type Rules, withoutLengths } from '../../engine/rules.ts';
import { type Ship, sameShip, shipCells, shipLength, shipName } from '../../engine/ship.ts';
import { listed } from '../../engine/words.ts';
import { namedLength } from '../ship.ts';
import { type Draft, unreadable } from './draft.ts';

type Locator = (cell: Cell) => Location;

/** How many splits are weighed against each other, where the marks may favour one. */
const MAX_SPLITS = 64;

const LETTERS = 'draw each with a letter of its own';

export function readMarks(drawn: Marks, rules: Rules, at: Locator): Draft {
  const { size } = drawn;
  const asDrawn = patchesOf(drawn);
  const apart = shipAPatch(size, asDrawn, rules.fleet);
  if (apart) return drafted(apart, at);

  const isUniform = asDrawn.every((patch) => drawn.cells[patch[0]!] === drawn.cells[asDrawn[0]![0]!]);
  // `x` and `X` are one mark.
  const marks = isUniform ? drawn : { size, cells: drawn.cells.map((mark) => mark.toLowerCase()) };
  const patches = isUniform ? asDrawn : patchesOf(marks);
  const cells = sum(patches, ({ length }) => length);
  const { found, complete } = splitIntoShips(marks, patches, rules.fleet, isUniform ? 2 : MAX_SPLITS);
  // Cutting a patch makes ships touch, so otherwise the board is invalid however it is cut.
  const mayBeValid = rules.touch && cells === fleetCells(rules.fleet);
  const [ships, other] = complete && found.length > 1 && !isUniform ? likeliest(found, drawn) : found;
  if (ships)
    return drafted(ships, at, mayBeValid && (other || !complete) ? [ambiguity(ships, other, at)] : []);

  const start = at(cellAt(size, patches[0]![0]!));
  if (mayBeValid && !complete) {
    return unreadable(
      problem('undecided', `gave up telling the touching ships apart: ${LETTERS}, or list them`, start),
    );
  }
  const draft = nearestFleet(size, patches, rules, at);
  if (draft.ships.length <= 2 * MAX_SHIPS) return draft;
  return unreadable(
    problem('fleet', `the ships on these ${cells} cells are not the fleet ${rules.fleet}`, start),
  );
}

function drafted(ships: readonly Ship[], at: Locator, problems: readonly Problem[] = [], unread = 0): Draft {
  return { ships, at: (ship) => at(ships[ship]!.from), problems, unread };
}

/** The usual case, which needs no search: each patch is a ship of the fleet. */
function shipAPatch(size: Size, patches: readonly Patch[], fleet: readonly number[]): Ship[] | undefined {
  const left = fleet.slice();
  const ships: Ship[] = [];
  for (const patch of patches) {
    const place = left.indexOf(patch.length);
    const ship = place >= 0 && straightShip(size, patch);
    if (!ship) return undefined;
    left[place] = 0;
    ships.push(ship);
  }
  return ships;
}

/** Where no split is the fleet, the ships that were most likely meant, for the judge to complain of. */
function nearestFleet(size: Size, patches: readonly Patch[], rules: Rules, at: Locator): Draft {
  const straight = patches.flatMap((patch) => straightShip(size, patch) ?? []);
  const missing = withoutLengths(rules.fleet, straight.map(shipLength));
  const bent = patches.filter((patch) => !straightShip(size, patch));
  const crooked = bent.filter((patch) => missing.includes(patch.length));
  const pieces = bent
    .filter((patch) => !crooked.includes(patch))
    .flatMap((patch) => cut(size, patch, missing));
  const problems = crooked.map((patch) => {
    const cells = patch.map((index) => cellAt(size, index));
    const message = `the ship on ${cells.map(cellName).join(' ')} is bent: lay it in one row or column`;
    return problem('not-straight', message, at(cells[0]!));
  });
  return drafted([...straight, ...pieces], at, problems, crooked.length);
}

/** The splits that respect what the marks hint at, as far as any does. */
function likeliest(splits: readonly Ship[][], { size, cells }: Marks): readonly Ship[][] {
  const markAt = (cell: Cell): string => cells[cellIndex(size, cell)]!;
  const lengthOf = (mark: string): number | undefined => Number(mark) || namedLength(mark);
  const hints: ((ship: Ship, fleet: readonly Ship[]) => boolean)[] = [
    (ship) => lengthOf(markAt(ship.from)) === shipLength(ship),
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

function ambiguity(ships: readonly Ship[], other: readonly Ship[] | undefined, at: Locator): Problem {
  const only = (some: readonly Ship[], others: readonly Ship[] = []): Ship[] =>
    some.filter((ship) => !others.some((each) => sameShip(ship, each)));
  const taken = only(ships, other);
  const doubt = other
    ? `touching ships were read as ${listed(taken.map(shipName))}, but could be ${listed(only(other, ships).map(shipName))}`
    : 'touching ships could perhaps be told apart in another way';
  return problem('ambiguous', `${doubt}: ${LETTERS}`, at(taken[0]!.from));
}

/** Cuts a patch that is no fleet's into runs: the longest first, and of a missing length if one fits. */
function cut(size: Size, patch: Patch, missing: readonly number[]): Ship[] {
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
    const wanted = withoutLengths(missing, ships.map(shipLength));
    const piece = runs.find(({ length }) => length === longest.length - 1 && length === wanted[0]) ?? longest;
    for (const index of piece) left.delete(index);
    ships.push(straightShip(size, piece)!);
  }
  return ships;
}
