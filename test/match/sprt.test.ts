import { expect, test } from 'vitest';
import { Random } from '../../src/engine/random.ts';
import { winChance } from '../../src/match/ratings.ts';
import { Sprt } from '../../src/match/statistics.ts';

function decide(lead, wins) {
  const sprt = new Sprt(lead);
  let games = 0;
  for (; sprt.verdict === 'undecided'; games++) sprt.add(wins());
  return { verdict: sprt.verdict, games };
}

// At 20 Elo a win adds 0.05591 and a loss takes 0.05922, and the bounds are at ln 19 = 2.944.
test('a sweep decides after 53 wins, or 50 losses', () => {
  expect(decide(20, () => true)).toEqual({ verdict: 'stronger', games: 53 });
  expect(decide(20, () => false)).toEqual({ verdict: 'not-stronger', games: 50 });
});

test.each([
  [20, 0, 'stronger'],
  [20, 20, 'not-stronger'],
  [50, 0, 'stronger'],
  [50, 50, 'not-stronger'],
])('a test for %i Elo of a player that leads by %i says %s about 5 times in 100', (lead, truth, wrong) => {
  const random = new Random(lead, truth);
  const chance = winChance(truth);
  const runs = Array.from({ length: 2000 }, () => decide(lead, () => random.fraction() < chance));
  const errors = runs.filter(({ verdict }) => verdict === wrong).length / runs.length;
  expect(Math.abs(errors - 0.05)).toBeLessThan(0.015);
});

test('two games without a winner count as a win and a loss', () => {
  const gamesToDecide = (playTwo: (sprt: Sprt) => void) => {
    const sprt = new Sprt(100);
    let games = 0;
    for (; sprt.verdict === 'undecided'; games += 2) playTwo(sprt);
    return [games, sprt.verdict];
  };
  const draws = gamesToDecide((sprt) => [sprt.addDraw(), sprt.addDraw()]);
  expect(draws).toEqual(gamesToDecide((sprt) => [sprt.add(true), sprt.add(false)]));
});
