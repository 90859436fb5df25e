import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { cellIndex } from '../../../src/engine/grid.ts';
import { assertFleetFits } from '../../../src/engine/layouts/random-layout.ts';
import { Random } from '../../../src/engine/random.ts';
import { distance, placements, shipCells, shipName } from '../../../src/engine/ship.ts';
import { problemsOf } from '../../../src/features/puzzle/judge.ts';
import { Coach, explainPuzzle, gradePuzzle } from '../../../src/features/puzzle/logic/coach.ts';
import { fleetFor, generatePuzzle } from '../../../src/features/puzzle/logic/generator.ts';
import { GRADES, layoutRules, partsOf, puzzleOf } from '../../../src/features/puzzle/logic/puzzle.ts';
import { Sheet } from '../../../src/features/puzzle/logic/sheet.ts';
import { Search, solvePuzzle } from '../../../src/features/puzzle/logic/solver.ts';
import { readOnlyPuzzle, readPuzzle } from '../../../src/features/puzzle/notation/read.ts';
import * as library from '../../../src/index.ts';
import { AMBIGUOUS, SMALL } from './samples.ts';

/** Every layout of the fleet, each once. */
function layoutsOf(size, [length, ...rest], placed = [], after = -1) {
  if (!length) return [placed];
  return placements(size, length).flatMap((ship, index) =>
    index > after && placed.every((other) => distance(ship, other) > 1)
      ? layoutsOf(size, rest, [...placed, ship], rest[0] === length ? index : -1)
      : [],
  );
}

/** What a cell shows, from its neighbours alone. */
function shownAt(isShip, column, row) {
  if (!isShip(column, row)) return 'water';
  const sides = [
    isShip(column - 1, row),
    isShip(column + 1, row),
    isShip(column, row - 1),
    isShip(column, row + 1),
  ];
  const joined = ['right', 'left', 'bottom', 'top'].filter((_, side) => sides[side]);
  return joined.length === 2 ? 'middle' : (joined[0] ?? 'single');
}

function agrees({ size, rowTotals, columnTotals, givens }, ships) {
  const cells = ships.flatMap(shipCells);
  const counts = (axis) => (total, index) =>
    total === null || total === cells.filter((cell) => cell[axis] === index).length;
  const isShip = (column, row) => cells.some((cell) => cell.column === column && cell.row === row);
  const fits = (given, index) => {
    const shown = given && shownAt(isShip, index % size.columns, Math.floor(index / size.columns));
    return given === 'ship' ? shown !== 'water' : given === shown;
  };
  return rowTotals.every(counts('row')) && columnTotals.every(counts('column')) && givens.every(fits);
}

const GRIDS = [
  [2, 5, [2, 1]],
  [4, 4, [2, 1, 1]],
  [5, 4, [3, 2, 1]],
  [5, 5, [2, 2, 2]],
  [5, 5, [3, 2, 1, 1]],
  [6, 5, [4, 3, 3]],
  [4, 6, [2, 2, 1, 1]],
  [6, 6, [5, 3, 2, 2]],
].map(([columns, rows, fleet]) => ({
  size: { columns, rows },
  layouts: layoutsOf({ columns, rows }, fleet),
}));

const GIVENS = ['water', 'single', 'left', 'right', 'top', 'bottom', 'middle', 'ship'];

/** A layout's puzzle with some givens and hidden totals, and at times a false given or two totals swapped. */
const puzzles = fc
  .tuple(fc.constantFrom(...GRIDS), fc.noShrink(fc.nat()))
  .map(([{ size, layouts }, seed]) => {
    const random = new Random(seed);
    const ships = random.pick(layouts);
    const whole = puzzleOf(size, ships);
    const [hidden, shown] = [random.pick([0, 0, 0.3, 0.8]), random.pick([0, 0.05, 0.15])];
    const hide = (totals) => totals.map((total) => (random.fraction() < hidden ? null : total));
    const givens = partsOf(size, ships).map((part) => {
      if (random.fraction() >= shown) return null;
      return part !== 'water' && random.below(3) === 0 ? 'ship' : part;
    });
    if (random.below(6) === 0) givens[random.below(givens.length)] = random.pick(GIVENS);
    const rowTotals = random.below(8) === 0 ? random.sample(whole.rowTotals, size.rows) : whole.rowTotals;
    const puzzle = { ...whole, givens, rowTotals: hide(rowTotals), columnTotals: hide(whole.columnTotals) };
    return { puzzle, solutions: layouts.filter((layout) => agrees(puzzle, layout)) };
  });

const nameOf = (ships) => ships.map(shipName).sort().join(' ');

function expectSound(steps, { size }, ships) {
  const shipIndexes = new Set(ships.flatMap(shipCells).map((cell) => cellIndex(size, cell)));
  const isShip = (cell) => shipIndexes.has(cellIndex(size, cell));
  const wrong = steps.filter(
    ({ ship, water }) => !ship.every(isShip) || water.some(isShip) || ship.length + water.length === 0,
  );
  expect(wrong).toEqual([]);
}

function expectWhole(steps, { size, givens }) {
  const settled = steps
    .flatMap(({ ship, water }) => [...ship, ...water])
    .map((cell) => cellIndex(size, cell));
  expect(settled.sort((a, b) => a - b)).toEqual(givens.flatMap((given, index) => (given ? [] : [index])));
  expect(steps.flatMap(({ text, chain = [] }) => [text, ...chain]).join(' ')).not.toMatch(
    /undefined|NaN|-1| {2}| \./,
  );
}

describe('against brute force', () => {
  test('the solver counts every solution, and its examples are among them', () => {
    const counts = new Set();
    const property = fc.property(puzzles, ({ puzzle, solutions }) => {
      const { count, complete, ships, otherShips } = solvePuzzle(puzzle, { limit: 100_000 });
      expect([count, complete]).toEqual([solutions.length, true]);
      const examples = [ships, otherShips].filter(Boolean).map(nameOf);
      expect(new Set(examples).size).toBe(Math.min(count, 2));
      expect(solutions.map(nameOf)).toEqual(expect.arrayContaining(examples));
      counts.add(Math.min(count, 2));
    });
    fc.assert(property, { numRuns: 500 });
    expect(counts.size).toBe(3);
  });

  test('every step of the coach holds in every solution, and it finishes where there is just one', () => {
    const property = fc.property(puzzles, ({ puzzle, solutions }) => {
      const isUnique = solutions.length === 1;
      const steps = isUnique ? explainPuzzle(puzzle) : new Coach(Sheet.of(puzzle)).deductions();
      for (const ships of solutions.slice(0, 50)) expectSound(steps, puzzle, ships);
      if (isUnique) expectWhole(steps, puzzle);
    });
    fc.assert(property, { numRuns: 500 });
  });
});

test('the count stops at the limit, and says whether there are more', () => {
  const open = readPuzzle('puzzle 1\nfleet 1\n. . ?\n. . ?\n? ?\n');
  const counted = (limit) => solvePuzzle(open, { limit });
  expect([1, 3, 4, 5].map(counted)).toMatchObject([
    { count: 1, complete: false, otherShips: expect.anything() },
    { count: 3, complete: false },
    { count: 4, complete: true },
    { count: 4, complete: true },
  ]);
});

test('a search stops when its cases are used up', () => {
  const puzzle = generatePuzzle({ grade: 'expert' }, new Random(1));
  expect(new Search(Sheet.of(puzzle), 2, 1)).toMatchObject({ isCutShort: true, count: 0 });
});

test('the coach says each step in a sentence', () => {
  expect(
    explainPuzzle(readPuzzle(SMALL)).map(({ technique, text }) => `${technique}: ${text}`),
  ).toMatchInlineSnapshot(`
    [
      "given-part: A1 is the end of a ship that lies along row 1, so B1 is a ship cell, and A2 and B2 are water.",
      "no-touching: No other ship may touch A1-B1, even at a corner, so C2 is water.",
      "full-line: Row 2 has no ship cells, so it is all water.",
      "full-line: Column B has its 1 ship cell, so the rest is water.",
      "last-cells: Row 3 has just enough room for its 2 ship cells, so A3 and D3 are ship cells.",
      "no-touching: No other ship may touch D3, even at a corner, so C4 is water.",
      "full-line: Column D has its 1 ship cell, so the rest is water.",
      "last-cells: Row 1 has just enough room for its 3 ship cells, so C1 is a ship cell.",
      "last-cells: Row 4 has just enough room for its 1 ship cell, so A4 is a ship cell.",
    ]
  `);
});

test('on a harsh puzzle the coach goes through cases, and tells each', () => {
  const random = new Random(4);
  const steps = Array.from({ length: 2 }, () => {
    const puzzle = generatePuzzle({ size: { columns: 16, rows: 16 }, grade: 'expert' }, random);
    const explained = explainPuzzle(puzzle);
    expectSound(explained, puzzle, solvePuzzle(puzzle).ships);
    expectWhole(explained, puzzle);
    return explained;
  }).flat();
  const deep = steps.find(({ text }) => /fails, in \d+ cases/.test(text));
  const cases = deep.chain.filter((sentence) => /^With .* at [A-P]\d+.*, it follows that /.test(sentence));
  expect(deep.text).toContain(`in ${cases.length} cases`);
});

const TECHNIQUES = {
  easy: 'given-part no-touching full-line last-cells middle fleet-found lone-cell',
  medium: 'cannot-grow must-grow hidden-totals only-place no-fit',
  hard: 'piece-overlap ship-overlap line-overlap crowding',
  expert: 'supposition',
};

describe.each(GRADES)('a new %s puzzle', (grade) => {
  const rank = GRADES.indexOf(grade);
  const sizes = fc.constantFrom([6, 6], [8, 7], [10, 10]).map(([columns, rows]) => ({ columns, rows }));

  test('has one solution, needs that grade and no other, and needs every given', () => {
    const property = fc.property(sizes, fc.noShrink(fc.nat()), (size, seed) => {
      const puzzle = generatePuzzle({ size, grade }, new Random(seed));
      const { count, complete, ships } = solvePuzzle(puzzle);
      expect([count, complete]).toEqual([1, true]);
      const steps = explainPuzzle(puzzle);
      expectSound(steps, puzzle, ships);
      expectWhole(steps, puzzle);
      const ranks = steps.map(({ technique }) =>
        GRADES.findIndex((each) => TECHNIQUES[each].split(' ').includes(technique)),
      );
      expect(Math.max(...ranks)).toBe(rank);
      puzzle.givens.forEach((given, index) => {
        const fewer = { ...puzzle, givens: puzzle.givens.with(index, null) };
        if (given && solvePuzzle(fewer).count === 1)
          expect(GRADES.indexOf(gradePuzzle(fewer))).toBeGreaterThan(rank);
      });
    });
    fc.assert(property, { numRuns: 25 });
  });
});

test('the usual sizes get the usual fleets, and every size one that fits', () => {
  expect(fleetFor({ columns: 6, rows: 6 })).toEqual([3, 2, 2, 1, 1, 1]);
  expect(fleetFor({ columns: 10, rows: 10 })).toEqual([4, 3, 3, 2, 2, 2, 1, 1, 1, 1]);
  const sides = [2, 3, 4, 5, 7, 12, 26];
  for (const size of sides.flatMap((columns) => sides.map((rows) => ({ columns, rows })))) {
    expect(() => assertFleetFits(layoutRules({ size, fleet: fleetFor(size) }))).not.toThrow();
  }
});

test('the largest grid, and the longest ship', () => {
  const puzzle = generatePuzzle(
    { size: { columns: 26, rows: 26 }, fleet: [26, 9, 5, 5, 2, 2, 1, 1, 1], grade: 'easy' },
    new Random(1),
  );
  expect(solvePuzzle(puzzle)).toMatchObject({ count: 1, complete: true });
  expectSound(explainPuzzle(puzzle), puzzle, solvePuzzle(puzzle).ships);
});

test('a search that ran out is undecided, and several solutions found by then are still an error', () => {
  const read = readOnlyPuzzle(AMBIGUOUS);
  const { ships, otherShips } = solvePuzzle(read.puzzle);
  const codesAfter = (found) =>
    problemsOf(read, { ...found, complete: false, undecided: true }).map(({ code }) => code);
  expect(codesAfter({ count: 0 })).toEqual(['undecided']);
  expect(codesAfter({ count: 1, ships })).toEqual(['undecided']);
  expect(codesAfter({ count: 2, ships, otherShips })).toEqual(['several-solutions', 'undecided']);
});

test('the library makes, writes, reads, solves and explains', () => {
  const made = library.generatePuzzle({ grade: 'hard' }, new library.Random(1));
  const puzzle = library.readPuzzle(library.writePuzzle(made));
  expect([puzzle, library.gradePuzzle(puzzle)]).toEqual([made, 'hard']);
  expectSound(library.explainPuzzle(puzzle), puzzle, library.solvePuzzle(puzzle).ships);
});
