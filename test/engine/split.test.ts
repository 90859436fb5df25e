import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cellIndex } from '../../src/engine/grid.ts';
import { patchesOf, splitIntoShips } from '../../src/engine/layouts/split.ts';
import { distance, placements, shipCells, shipName } from '../../src/engine/ship.ts';

const spelled = (ships) => ships.map(shipName).sort().join(' ');

function split(rows, fleet, limit = Number.POSITIVE_INFINITY) {
  const size = { columns: rows[0].length, rows: rows.length };
  const marks = { size, cells: [...rows.join('')].map((mark) => (mark === '.' ? '' : mark)) };
  const { found, complete } = splitIntoShips(marks, patchesOf(marks), fleet, limit);
  return { splits: found.map(spelled).sort(), complete };
}

/** Tries every place for every ship, and keeps the layouts in which each lies on one mark. */
function bruteForce(rows, fleet) {
  const size = { columns: rows[0].length, rows: rows.length };
  const marksOf = (ship) => new Set(shipCells(ship).map((cell) => rows.join('')[cellIndex(size, cell)]));
  let layouts = [[]];
  for (const length of fleet) {
    const places = placements(size, length).filter(
      (ship) => marksOf(ship).size === 1 && !marksOf(ship).has('.'),
    );
    layouts = layouts.flatMap((ships) =>
      places
        .filter((ship) => ships.every((other) => distance(ship, other) > 0))
        .map((ship) => [...ships, ship]),
    );
  }
  return [...new Set(layouts.map(spelled))].sort();
}

test('a 2x3 block is two 3-ships or three 2-ships', () => {
  expect(split(['xxx', 'xxx'], [3, 3]).splits).toEqual(['A1-C1 A2-C2']);
  expect(split(['xxx', 'xxx'], [2, 2, 2]).splits).toHaveLength(3);
});

test('a row of 7 is 4 and 3, either way round', () => {
  expect(split(['xxxxxxx', '.......'], [4, 3]).splits).toEqual(['A1-C1 D1-G1', 'A1-D1 E1-G1']);
});

test('a ship does not wrap around the edge', () => {
  expect(split(['..x', 'x..'], [2])).toEqual({ splits: [], complete: true });
});

test('a search that stops at its limit says so', () => {
  expect(split(['xxx', 'xxx'], [2, 2, 2], 2)).toMatchObject({ splits: { length: 2 }, complete: false });
});

test('finds the published 6,728 domino tilings of a 6x6 grid, so no dead end is remembered wrongly', () => {
  const { splits, complete } = split(Array(6).fill('xxxxxx'), Array(18).fill(2));
  expect([new Set(splits).size, complete]).toEqual([6728, true]);
});

test('agrees with brute force on small grids', () => {
  const cell = fc.constantFrom('.', '.', '.', 'x', 'x', 'x', 'x', 'y');
  const grids = fc.array(fc.string({ unit: cell, minLength: 4, maxLength: 4 }), {
    minLength: 2,
    maxLength: 4,
  });
  const lengths = fc.array(fc.integer({ min: 1, max: 4 }), { minLength: 6, maxLength: 6 });
  let withSplits = 0;
  fc.assert(
    fc.property(grids, lengths, (rows, wishes) => {
      let left = rows.join('').replaceAll('.', '').length;
      const fleet = wishes
        .map((wish) => {
          const length = Math.min(wish, left);
          left -= length;
          return length;
        })
        .filter(Boolean);
      fc.pre(left === 0 && fleet.length > 0);
      const expected = bruteForce(rows, fleet);
      if (expected.length > 0) withSplits++;
      expect(split(rows, fleet)).toEqual({ splits: expected, complete: true });
    }),
    { numRuns: 1000 },
  );
  expect(withSplits).toBeGreaterThan(100);
});
