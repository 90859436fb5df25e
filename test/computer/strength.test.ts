// Coarse guards on a few seeded games. The figures themselves come from test/bench/strength.ts.

import { expect, test } from 'vitest';
import { STRATEGIES } from '../../src/computer/strategies.ts';
import { randomLayout } from '../../src/engine/layouts/random-layout.ts';
import type { Level } from '../../src/engine/players.ts';
import { Random } from '../../src/engine/random.ts';
import { PRESETS, type Rules } from '../../src/engine/rules.ts';
import { rulesOf } from '../support/games.ts';
import { mean, soloShots } from './games.ts';

const { classic, salvo } = PRESETS;

function shots(level: Level, rules: Rules, games: number, place = randomLayout) {
  return mean(soloShots(rules, { place, shoot: STRATEGIES[level].shoot }, games, 1));
}

test.each([
  ['easy', 95.4],
  ['casual', 65],
  ['normal', 51],
  ['density', 44.6],
  ['hard', 43.8],
] as const)('%s needs about %d shots under classic', (level, expected) => {
  expect(Math.abs(shots(level, classic, 120) - expected)).toBeLessThan(2.5);
});

test('hard finds a lone 2-ship sooner than density', () => {
  const rules = rulesOf(10, 10, [2]);
  expect(shots('hard', rules, 300)).toBeLessThan(shots('density', rules, 300));
});

test('hard wastes fewer shots of a volley than density', () => {
  expect(shots('hard', salvo, 100)).toBeLessThan(shots('density', salvo, 100) - 3);
});

test("hard's fleets cost density several more shots than uniform ones", () => {
  expect(shots('density', classic, 300, STRATEGIES.hard.place)).toBeGreaterThan(47);
});

test('hard has no favourite place for the ship that it hides', () => {
  const random = new Random(1);
  const hideouts = Array.from({ length: 500 }, () => STRATEGIES.hard.place(classic, random).at(-1));
  expect(new Set(hideouts.map((ship) => JSON.stringify(ship))).size).toBeGreaterThan(80);
});
