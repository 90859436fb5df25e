import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { chanceMap, chances, likeliest } from '../../src/computer/chances.ts';
import { STRATEGIES } from '../../src/computer/strategies.ts';
import { cellIndex, cellName } from '../../src/engine/grid.ts';
import { sum } from '../../src/engine/numbers.ts';
import { fleetCells, PRESETS } from '../../src/engine/rules.ts';
import type { View } from '../../src/engine/view.ts';
import { rulesOf } from '../support/games.ts';
import { publishedChance } from '../support/published.ts';
import { bruteForce, cell, smallRules, viewOf, viewsOfGame } from './views.ts';

const { classic, russian } = PRESETS;

function largestGap(a: readonly number[], b: readonly number[]) {
  return Math.max(...a.map((each, index) => Math.abs(each - b[index])));
}

function chanceAt(view: View, name: string) {
  return chances(view)[cellIndex(view.rules.size, cell(name))];
}

describe('chances', () => {
  test('match the published table on the empty classic grid', () => {
    const view = viewOf(classic, {});
    const exact = view.cells.map((_, index) => publishedChance(index));
    expect(largestGap(chances(view), exact)).toBeLessThan(0.005);
  });

  test('match brute force under any small rules, and are 0 and 1 exactly where it is', () => {
    fc.assert(
      fc.property(smallRules, fc.nat(), (rules, seed) => {
        const views = viewsOfGame(rules, STRATEGIES.easy.shoot, seed);
        const view = views[seed % views.length];
        const [found, exact] = [chances(view), bruteForce(view)];
        expect(largestGap(found, exact)).toBeLessThan(0.02);
        expect(found.map((chance) => chance === 0)).toEqual(exact.map((chance) => chance === 0));
        expect(found.map((chance) => chance === 1)).toEqual(exact.map((chance) => chance === 1));
      }),
    );
  });

  test.each([
    ['roomy', rulesOf(6, 6, [4, 3, 3, 2])],
    ['crowded', rulesOf(5, 4, [3, 3, 3, 2, 2, 2, 2])],
    ['no-touch', rulesOf(6, 6, [3, 3, 2, 2, 1, 1], { touch: false })],
  ])('match brute force through a %s game with too many layouts to list', (_, rules) => {
    for (const view of viewsOfGame(rules, STRATEGIES.easy.shoot, 3).filter((_, turn) => turn % 3 === 1)) {
      expect(largestGap(chances(view), bruteForce(view))).toBeLessThan(0.02);
    }
  });

  test('are 1 for hit and sunk cells and 0 for misses', () => {
    const view = viewOf(classic, { hit: ['E5'], miss: ['F5'], sunk: ['A1-B1'] });
    expect(['E5', 'A1', 'B1', 'F5'].map((name) => chanceAt(view, name))).toEqual([1, 1, 1, 0]);
  });

  test('are 0 beside a sunk ship and at the corner of a hit where ships may not touch', () => {
    const view = viewOf(russian, { hit: ['E5'], sunk: ['J1'] });
    expect(['D4', 'F6', 'I2', 'J2'].map((name) => chanceAt(view, name))).toEqual([0, 0, 0, 0]);
    expect(chanceAt(view, 'A2')).toBeGreaterThan(0);
  });

  test.each([
    ['twenty 5-ships', rulesOf(10, 10, Array(20).fill(5))],
    ['fifty 2-ships', rulesOf(10, 10, Array(50).fill(2))],
  ])('are certain, and not rough, where %s fill the grid', (_, rules) => {
    expect(chanceMap(viewOf(rules, {}))).toEqual({ chances: Array(100).fill(1), rough: false });
  });

  test('are 1 where only one cell can finish a ship, though the layouts are only sampled', () => {
    expect(chanceAt(viewOf(classic, { hit: ['A1'], miss: ['A2'] }), 'B1')).toBe(1);
  });

  test.each([
    ['crowded', rulesOf(26, 26, Array(50).fill(13))],
    ['large', rulesOf(26, 26, [...Array(25).fill(4), ...Array(25).fill(2)])],
  ])('add up to the fleet, claim no certainty and say that they are rough in a %s game', (_, rules) => {
    const view = viewOf(rules, { hit: ['A1', 'M13', 'Z26'] });
    const map = chanceMap(view);
    const untried = map.chances.filter((_, index) => view.cells[index] === 'untried');
    expect(sum(map.chances, (each) => each)).toBeCloseTo(fleetCells(rules.fleet), 6);
    expect(untried.filter((chance) => chance <= 0 || chance > 0.97)).toEqual([]);
    expect(map.rough).toBe(true);
  });

  test('add up, and are certain only where they should be, however narrow the sample', () => {
    fc.assert(
      fc.property(smallRules, fc.nat(), fc.constantFrom(100, 1_000), (rules, seed, width) => {
        const views = viewsOfGame(rules, STRATEGIES.easy.shoot, seed);
        const view = views[seed % views.length];
        const [found, exact] = [chanceMap(view, width).chances, bruteForce(view)];
        expect(sum(found, (each) => each)).toBeCloseTo(fleetCells(rules.fleet), 6);
        expect(
          found.filter((chance, cell) => (chance <= 0 || chance >= 1) && chance !== exact[cell]),
        ).toEqual([]);
      }),
    );
  });

  test.each(Object.entries(PRESETS))('are not rough under %s', (_, rules) => {
    expect(chanceMap(viewOf(rules, {})).rough).toBe(false);
  });
});

test('likeliest names the best cell that is untried', () => {
  const view = viewOf(rulesOf(4, 2, [3]), { hit: ['B1'] });
  const best = likeliest(view, chances(view));
  expect([cellName(best.cell), best.chance]).toEqual(['C1', 1]);
});
