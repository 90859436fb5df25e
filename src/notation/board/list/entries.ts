// From the entries of a list, in text or JSON, to ships.
import { type Cell, cellIndex, cellName, offBoard } from '../../../engine/grid.ts';
import { fail, type Location, type Problem, problem } from '../../../engine/problem.ts';
import { MAX_SHIPS, MAX_SIDE, type Rules, withoutLengths } from '../../../engine/rules.ts';
import { type Direction, distance, type Ship, shipLength } from '../../../engine/ship.ts';
import { NUMERIC_CELLS, type Sketch, shipOf, statedLength } from '../../ship.ts';
import { attempt, type Draft, type Letters, unreadable } from '../draft.ts';
import { readMarks } from '../marks.ts';

export interface Entry {
  /** Throws if the entry is not a ship. */
  readonly sketch: () => Sketch;
  /** Where the entry starts, or where a column of its text is. */
  readonly at: (column?: number) => Location;
}

interface Sketched {
  readonly sketch: Sketch;
  readonly at: Entry['at'];
}

const TRANSPOSED: Record<Direction, Direction> = { right: 'down', down: 'right', left: 'up', up: 'left' };

/** Where letters are rows, `right` runs along the numbers, which here is down. */
export function lettered(sketch: Sketch, letters: Letters): Sketch {
  if (letters === 'columns') return sketch;
  const { direction, other } = sketch;
  return {
    ...sketch,
    direction: direction && TRANSPOSED[direction],
    other: other && lettered(other, letters),
  };
}

export function readEntries(entries: readonly Entry[], rules: Rules): Draft {
  const problems: Problem[] = [];
  const run = <T>({ at }: Pick<Entry, 'at'>, step: () => T): T | undefined => {
    const found: Problem[] = [];
    const result = attempt(found, step);
    for (const each of found) problems.push({ ...each, ...at(each.column) });
    return result;
  };
  assertFew(entries, MAX_SIDE ** 2);
  let sketched: Sketched[] = [];
  for (const entry of entries) {
    const sketch = run(entry, entry.sketch);
    if (sketch) sketched.push(...loneShips(sketch, rules).map((each) => ({ sketch: each, at: entry.at })));
  }
  sketched = alike(sketched);
  const numeric = problems.find(({ message }) => message === NUMERIC_CELLS);
  if (numeric && sketched.length === 0) return unreadable(numeric);
  if (problems.length === 0 && listsCells(sketched, rules)) return readCells(sketched, rules);
  assertFew(sketched.length > entries.length ? sketched : entries, 2 * MAX_SHIPS);

  // Ships that leave their length open take what the others leave over.
  const isOpen = ({ sketch }: Sketched): boolean =>
    sketch.cells.length === 1 && sketch.direction !== undefined && statedLength(sketch) === undefined;
  const ships = new Map<Sketched, Ship>();
  for (const each of [...sketched.filter((one) => !isOpen(one)), ...sketched.filter(isOpen)]) {
    const taken = isOpen(each) ? Array.from(ships.values(), shipLength) : [];
    const ship = run(each, () => shipOf(each.sketch, withoutLengths(rules.fleet, taken)));
    if (ship) ships.set(each, ship);
  }
  const read = sketched.filter((each) => ships.has(each));
  return {
    ships: read.map((each) => ships.get(each)!),
    at: (ship) => read[ship]!.at(),
    problems,
    unread: problems.length,
  };
}

/** A line that can be read with a direction or without is read the way that all the sure lines are. */
function alike(sketched: Sketched[]): Sketched[] {
  const hasDirection = ({ direction }: Sketch): boolean => direction !== undefined;
  const sure = sketched
    .map(({ sketch }) => sketch)
    .filter(({ other, cells, direction }) => !other && (direction || cells.length > 1));
  const [usual, unusual] = new Set(sure.map(hasDirection));
  if (usual === undefined || unusual !== undefined) return sketched;
  return sketched.map(({ sketch, at }) => ({
    sketch: hasDirection(sketch) === usual ? sketch : (sketch.other ?? sketch),
    at,
  }));
}

/** Comparing thousands of ships with each other would bury the one thing to say. */
function assertFew(entries: readonly Pick<Entry, 'at'>[], most: number): void {
  const message = `this lists more than ${MAX_SHIPS} ships, which no fleet has: keep one board a file`;
  if (entries.length > most) fail('fleet', message, entries[MAX_SHIPS]!.at());
}

/** `submarines: F1, D10, H10` is three ships, if the fleet has such and no two of the cells meet. */
function loneShips(sketch: Sketch, { fleet }: Rules): Sketch[] {
  const { cells } = sketch;
  if (cells.length < 3 || cells.length > fleet.filter((length) => length === 1).length) return [sketch];
  const meet = (a: Cell, b: Cell): boolean =>
    a !== b && distance({ from: a, to: a }, { from: b, to: b }) <= 1;
  return cells.some((a) => cells.some((b) => meet(a, b)))
    ? [sketch]
    : cells.map((cell) => ({ cells: [cell] }));
}

/** Whether the list gives the occupied cells one by one, or all in one entry, and not ship by ship. */
function listsCells(sketched: readonly Sketched[], { fleet }: Rules): boolean {
  if (sketched.length === 1)
    return sketched[0]!.sketch.cells.length > Math.max(fleet[0]!, 2) && fleet.length > 1;
  const isCell = ({ sketch }: Sketched): boolean => sketch.cells.length === 1 && !sketch.direction;
  return fleet[0]! > 1 && sketched.length > fleet.length && sketched.every(isCell);
}

/** Such a list is a drawing in all but its looks, with the ships' names as marks. */
function readCells(sketched: readonly Sketched[], rules: Rules): Draft {
  const { size } = rules;
  const cells = Array<string>(size.columns * size.rows).fill('');
  const owners: Sketched[] = [];
  const problems: Problem[] = [];
  for (const each of sketched) {
    for (const cell of each.sketch.cells.slice(0, MAX_SIDE ** 2)) {
      const [complaint, index] = [offBoard(size, cell), cellIndex(size, cell)];
      if (complaint) problems.push(problem('off-board', complaint, each.at()));
      else if (cells[index])
        problems.push(problem('overlap', `${cellName(cell)} is listed twice`, each.at()));
      else [cells[index], owners[index]] = [each.sketch.name || 'x', each];
    }
  }
  if (problems.length > 0) return unreadable(...problems.slice(0, MAX_SHIPS));
  return readMarks({ size, cells }, rules, (cell) => owners[cellIndex(size, cell)]!.at());
}
