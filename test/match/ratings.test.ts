import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Random } from '../../src/engine/random.ts';
import { duelRating, ratings, winChance } from '../../src/match/ratings.ts';

// 400 log10(wins / losses), and 1.96 (400 / ln 10) sqrt(1 / wins + 1 / losses). A sweep counts half a loss.
test.each([
  [50, 50, 0, 68.1],
  [60, 40, 70.44, 69.5],
  [75, 25, 190.85, 78.63],
  [1, 10, -400, 357.1],
  [100, 0, 920.41, 482.71],
])('%i wins to %i is a lead of %f +/- %f', (wins, losses, elo, eloError) => {
  expect(duelRating(wins, losses)).toEqual({
    elo: expect.closeTo(elo, 1),
    eloError: expect.closeTo(eloError, 1),
  });
});

test('results that fit the model exactly give its ratings', () => {
  // Strengths of 4 : 2 : 1, and a doubling is 120.41 Elo.
  const rated = ratings([
    [0, 20, 24],
    [10, 0, 20],
    [6, 10, 0],
  ]);
  expect(rated.map(({ elo }) => elo)).toEqual([120.41, 0, -120.41].map((elo) => expect.closeTo(elo, 1)));
});

test('any results give finite ratings that average 0, in the order of the wins', () => {
  const share = fc.oneof(fc.constantFrom(0, 1), fc.double({ min: 0, max: 1, noNaN: true }));
  const games = fc.constantFrom(1, 10, 1000, 2 ** 31 - 1);
  fc.assert(
    fc.property(fc.integer({ min: 2, max: 9 }), games, fc.infiniteStream(share), (count, games, shares) => {
      const wins = Array.from({ length: count }, () => Array(count).fill(0));
      for (let a = 0; a < count; a++) {
        for (let b = 0; b < a; b++) {
          wins[a][b] = Math.round(games * shares.next().value);
          wins[b][a] = games - wins[a][b];
        }
      }
      const rated = ratings(wins);
      const totals = wins.map((row) => row.reduce((a, b) => a + b));
      expect(rated.every(({ elo, eloError }) => Number.isFinite(elo + eloError) && eloError > 0)).toBe(true);
      expect(rated.reduce((sum, { elo }) => sum + elo, 0)).toBeCloseTo(0, 1);
      const outranks = (a, b) => totals[a] <= totals[b] || rated[a].elo > rated[b].elo;
      if (games <= 1000) expect(totals.every((_, a) => totals.every((_, b) => outranks(a, b)))).toBe(true);
    }),
    { numRuns: 300 },
  );
});

test('a player that loses everything hardly changes the errors of the others', () => {
  const [alone] = ratings([
    [0, 60],
    [40, 0],
  ]);
  const [beside] = ratings([
    [0, 60, 100],
    [40, 0, 100],
    [0, 0, 0],
  ]);
  expect(beside.eloError).toBeCloseTo(alone.eloError, 0);
});

test('the margins hold the true ratings 95 times in 100', () => {
  const truth = [-200, -60, 0, 40, 220];
  const random = new Random(1);
  let held = 0;
  for (let run = 0; run < 400; run++) {
    const wins = truth.map(() => truth.map(() => 0));
    for (const a of truth.keys()) {
      for (let b = 0; b < a; b++) {
        for (let game = 0; game < 50; game++) {
          if (random.fraction() < winChance(truth[a] - truth[b])) wins[a][b]++;
          else wins[b][a]++;
        }
      }
    }
    held += ratings(wins).filter(
      ({ elo, eloError }, player) => Math.abs(elo - truth[player]) < eloError,
    ).length;
  }
  expect(Math.abs(held / (400 * truth.length) - 0.95)).toBeLessThan(0.015);
});
