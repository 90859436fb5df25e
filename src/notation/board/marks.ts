// From marked cells to ships, with the most telling complaint where they are no fleet.
import { type Cell, cellAt, cellIndex, cellName } from '../../engine/grid.ts';
import { type Location, type Problem, problem } from '../../engine/problem.ts';
import { fleetCells, MAX_SHIPS, type Rules, withoutLengths } from '../../engine/rules.ts';
import { type Ship, sameShip, shipCells, shipLength, shipName, sortedFleet } from '../../engine/ship.ts';
import { type Marks, type Patch, patchesOf, splitIntoShips, straightShip } from '../../engine/split.ts';
import { listed } from '../../engine/words.ts';
import { statedLength } from '../ship.ts';
import { type Draft, unreadable } from './draft.ts';

type Locator = (cell: Cell) => Location;

/** How many splits are weighed against each other, where the marks may favour one. */
const MAX_SPLITS = 64;

export function readMarks(drawn: Marks, rules: Rules, at: Locator): Draft {
  const { size } = drawn;
  const marks = { size, cells: drawn.cells.map((mark) => mark.toLowerCase()) };
  const draft = (ships: readonly Ship[], problems: readonly Problem[] = [], unread = 0): Draft => ({
    ships: ships.map((ship) => ({ ship, at: () => at(ship.from) })),
    problems,
    unread,
  });
  const patches = patchesOf(marks);
  const straight = patches
    .map((patch) => straightShip(size.columns, patch))
    .filter((ship) => ship !== undefined);
  const missing = withoutLengths(rules.fleet, straight.map(shipLength));
  const allWanted = straight.length + missing.length === rules.fleet.length;
  if (straight.length === patches.length && allWanted) return draft(straight);

  const { found, complete } = splitIntoShips(marks, rules.fleet, MAX_SPLITS);
  // Cutting a patch makes ships touch, so otherwise the board is invalid however it is cut.
  const mayBeValid = rules.touch && patches.flat().length === fleetCells(rules.fleet);
  const [ships, other] = complete ? likeliest(found, drawn) : found;
  if (ships) return draft(ships, mayBeValid && (other || !complete) ? [ambiguity(ships, other, at)] : []);

  const first = (patch: Patch): Location => at(cellAt(size, patch[0]!));
  if (mayBeValid && !complete) {
    const message =
      'gave up telling the touching ships apart: draw each with a letter of its own, or list them';
    return unreadable(problem('undecided', message, first(patches[0]!)));
  }
  const bent = patches.filter((patch) => !straightShip(size.columns, patch));
  const crooked = bent.filter((patch) => missing.includes(patch.length));
  const pieces = bent
    .filter((patch) => !crooked.includes(patch))
    .flatMap((patch) => cut(marks, patch, missing));
  if (straight.length + pieces.length > 2 * MAX_SHIPS) {
    const message = `ships cover ${patches.flat().length} cells, but the fleet has ${fleetCells(rules.fleet)}`;
    return unreadable(problem('fleet', message, first(patches[0]!)));
  }
  const complaints = crooked.map((patch) => {
    const cells = patch.map((index) => cellName(cellAt(size, index))).join(' ');
    return problem('not-straight', `the ship on ${cells} is bent: lay it in one row or column`, first(patch));
  });
  return draft([...straight, ...pieces], complaints, crooked.length);
}

/** The splits that respect what the marks hint at, as far as any does. */
function likeliest(splits: readonly Ship[][], { size, cells }: Marks): readonly Ship[][] {
  const markAt = (cell: Cell): string => cells[cellIndex(size, cell)]!;
  const namedLength = (mark: string): number | undefined =>
    Number(mark) || statedLength({ cells: [], name: mark });
  const hints: ((ship: Ship, fleet: readonly Ship[]) => boolean)[] = [
    (ship) => namedLength(markAt(ship.from)) === shipLength(ship),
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
    sortedFleet(some.filter((ship) => !others.some((each) => sameShip(ship, each))));
  const taken = only(ships, other);
  const doubt = other
    ? `touching ships were read as ${listed(taken.map(shipName))}, but could be ${listed(only(other, ships).map(shipName))}`
    : 'touching ships could perhaps be told apart in another way';
  return problem('ambiguous', `${doubt}: draw each with a letter of its own`, at(taken[0]!.from));
}

/** Cuts a patch that is no fleet's into runs: the longest first, and of a missing length if one fits. */
function cut({ size: { columns } }: Marks, patch: Patch, missing: readonly number[]): Ship[] {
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
    ships.push(straightShip(columns, piece)!);
  }
  return ships;
}
