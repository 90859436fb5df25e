import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { chances, likeliest } from '../../src/computer/chances.ts';
import { STRATEGIES } from '../../src/computer/strategies.ts';
import { cellIndex, cellName } from '../../src/engine/grid.ts';
import { fleetCells, PRESETS } from '../../src/engine/rules.ts';
import type { View } from '../../src/engine/view.ts';
import { rulesOf } from '../support/games.ts';
import { publishedChance } from '../support/published.ts';
import { mean } from './games.ts';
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

  test('match brute force under any small rules, and are 0 exactly where it is', () => {
    fc.assert(
      fc.property(smallRules, fc.nat(), (rules, seed) => {
        const views = viewsOfGame(rules, STRATEGIES.easy.shoot, seed);
        const view = views[seed % views.length];
        const [found, exact] = [chances(view), bruteForce(view)];
        expect(largestGap(found, exact)).toBeLessThan(0.02);
        expect(found.map((chance) => chance === 0)).toEqual(exact.map((chance) => chance === 0));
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

  test('never rule out a cell only because the sample found no layout', () => {
    const found = chances(viewOf(rulesOf(10, 10, Array(50).fill(2)), {}));
    expect(Math.min(...found)).toBeGreaterThan(0.5);
    expect(Math.max(...found)).toBeLessThanOrEqual(1);
  });

  test('add up to the fleet on the largest grid', () => {
    const rules = rulesOf(26, 26, [...Array(25).fill(4), ...Array(25).fill(2)]);
    const found = chances(viewOf(rules, { hit: ['A1', 'M13', 'Z26'] }));
    expect(mean(found) * found.length).toBeCloseTo(fleetCells(rules.fleet), 3);
  });
});

test('likeliest names the best cell that is untried', () => {
  const view = viewOf(rulesOf(4, 2, [3]), { hit: ['B1'] });
  const best = likeliest(view, chances(view));
  expect([cellName(best.cell), best.chance]).toEqual(['C1', 1]);
});
