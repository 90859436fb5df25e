import { describe, expect, test } from 'vitest';
import { judgeLayout, positionProblems } from '../../src/engine/layouts/judge.ts';
import { PRESETS } from '../../src/engine/rules.ts';
import { parseShips } from '../../src/notation/ship.ts';
import { rulesOf } from '../support/games.ts';
import { layoutsOf } from '../support/layouts.ts';

// The counts are from the README of the Mayflower engine.
test.each([
  [4, [3, 2], 264],
  [5, [4, 3, 2], 9_024],
  [5, [3, 2, 2], 12_798],
  [6, [4, 3, 2], 53_624],
  [6, [4, 3, 3, 2], 633_432],
])('a grid of side %i holds the fleet %j in the published %i ways', (side, fleet, published) => {
  let count = 0;
  for (const _ of layoutsOf(rulesOf(side, side, fleet))) count++;
  expect(count).toBe(published);
});

describe('where ships may not touch', () => {
  const codes = (text) => {
    const [placed, ship] = parseShips(text);
    return positionProblems(PRESETS.russian, [placed], ship).map(({ code }) => code);
  };

  test('a corner is touching', () => expect(codes('A1 B2')).toEqual(['touching']));
  test('the two edges do not meet', () => expect(codes('J1 A2')).toEqual([]));
  test('a shared cell is an overlap alone', () => expect(codes('A1-A3 A2-B2')).toEqual(['overlap']));
});

test('every problem of a layout is reported, with its ship', () => {
  const problems = judgeLayout(PRESETS.classic, parseShips('A1-A5 A2-D2 I9-K9 F5-G5 F7-G7'));
  expect(problems.map(({ code, ship }) => [code, ship])).toEqual([
    ['overlap', 1],
    ['off-board', 2],
    ['fleet', 4],
  ]);
  expect(problems[2].message).toContain('missing a ship of length 3; extra: F7-G7');
});

test.each([
  [{ column: 1, row: 0 }, { column: 0, row: 0 }, 'ends reversed'],
  [{ column: 0, row: 1 }, { column: 0, row: 0 }, 'ends reversed'],
  [{ column: 0.5, row: 0 }, { column: 1.5, row: 0 }, 'whole numbers'],
])('a ship from %j to %j, which could not be hit, is refused', (from, to, reason) => {
  expect(judgeLayout(rulesOf(4, 4, [2]), [{ from, to }])).toMatchObject([
    { code: 'syntax', message: expect.stringContaining(reason) },
  ]);
});
