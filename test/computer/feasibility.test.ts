import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fitsSomeFleet } from '../../src/computer/feasibility.ts';
import { STRATEGIES } from '../../src/computer/strategies.ts';
import { PRESETS } from '../../src/engine/rules.ts';
import { rulesOf } from '../support/games.ts';
import { bruteForce, smallRules, viewOf, viewsOfGame } from './views.ts';

const { classic, russian } = PRESETS;

test.each(Object.entries(PRESETS))('every view of a real %s game fits', (_, rules) => {
  for (const level of ['easy', 'hard'] as const) {
    const views = viewsOfGame(rules, STRATEGIES[level].shoot, 1);
    expect(new Set(views.map((view) => fitsSomeFleet(view)))).toEqual(new Set(['fits']));
  }
});

test('agrees with brute force when answers are made up', () => {
  const lies = fc.array(fc.tuple(fc.nat(), fc.constantFrom('hit', 'miss')), { maxLength: 4 });
  fc.assert(
    fc.property(smallRules, fc.nat(), lies, (rules, seed, told) => {
      const views = viewsOfGame(rules, STRATEGIES.easy.shoot, seed);
      const honest = views[seed % views.length];
      const cells = [...honest.cells];
      for (const [at, answer] of told)
        if (cells[at % cells.length] !== 'sunk') cells[at % cells.length] = answer;
      const view = { ...honest, cells };
      // With no layout, brute force divides by zero.
      expect(fitsSomeFleet(view)).toBe(bruteForce(view).some(Number.isNaN) ? 'impossible' : 'fits');
    }),
    { numRuns: 120 },
  );
});

test.each([
  ['more wounded ships than there are', classic, { hit: ['A1', 'C3', 'E5', 'G7', 'I9', 'J2'] }],
  ['a hit with no room for a ship', classic, { hit: ['A1'], miss: ['A2', 'B1'] }],
  ['a ship hit everywhere but afloat', rulesOf(4, 4, [2]), { hit: ['A1', 'B1'] }],
  ['hits corner to corner where ships may not touch', russian, { hit: ['D4', 'E5'] }],
  ['wrecks that touch where ships may not', russian, { sunk: ['A1', 'B2'] }],
  ['a wreck too many', classic, { sunk: ['A1-B1', 'A3-B3'] }],
  ['a miss on a full grid', rulesOf(10, 10, Array(20).fill(5)), { miss: ['E5'] }],
])('%s is impossible', (_, rules, known) => {
  expect(fitsSomeFleet(viewOf(rules, known))).toBe('impossible');
});

test('a search that is cut short is undecided', () => {
  expect(fitsSomeFleet(viewOf(classic, {}), 100)).toBe('undecided');
});
