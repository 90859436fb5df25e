import { expect, test } from 'vitest';
import { shotStatistics, wilsonInterval } from '../../src/match/statistics.ts';

test.each([
  [50, 100, 0.4038, 0.5962],
  [0, 20, 0, 0.1611],
  [81, 263, 0.2553, 0.3662],
])('the Wilson interval of %i in %i is %f to %f', (wins, games, low, high) => {
  expect(wilsonInterval(wins, games)).toEqual([expect.closeTo(low, 4), expect.closeTo(high, 4)]);
});

test('the statistics of 2, 4, 4, 4, 5, 5, 7, 9', () => {
  const histogram = new Map(
    Object.entries({ 9: 1, 2: 1, 4: 3, 5: 2, 7: 1 }).map(([shots, games]) => [Number(shots), games]),
  );
  expect(shotStatistics(histogram)).toMatchObject({
    mean: 5,
    error: expect.closeTo(Math.sqrt(32 / 7 / 8), 9),
    median: 4.5,
    least: 2,
    most: 9,
  });
});
