import { expect, test } from 'vitest';
import { LEVEL_RATINGS, ratingOf } from '../../../src/features/history/rating-model.ts';

const against = (kind, won, lost) =>
  [...Array(won).fill('won'), ...Array(lost).fill('lost')].map((result) => ({ opponent: { kind }, result }));

test("an even score gives the level's own rating, more surely with more games", () => {
  const [few, many] = [ratingOf(against('hard', 5, 5)), ratingOf(against('hard', 50, 50))];
  expect(Math.abs(many.elo - LEVEL_RATINGS.hard)).toBeLessThan(5);
  // One standard error is 400 / ln 10 / sqrt(100 / 4) points.
  expect(many.eloError).toBeCloseTo(68, 0);
  expect(few.eloError).toBeGreaterThan(2 * many.eloError);
});

test.each([
  ['easy', 1, 0, 'casual'],
  ['easy', 2, 8, 'easy'],
  ['admiral', 0, 1, 'casual'],
  ['casual', 8, 2, 'normal'],
  ['normal', 14, 6, 'hard'],
  ['admiral', 100, 0, 'admiral'],
])('after games against %s, %i won and %i lost, %s is suggested', (level, won, lost, next) => {
  expect(ratingOf(against(level, won, lost)).nextLevel).toBe(next);
});

test('only the last 100 games against the levels are rated', () => {
  const recent = against('normal', 60, 40);
  expect(ratingOf([...against('easy', 0, 30), ...recent, ...against('human', 9, 0)])).toEqual(
    ratingOf(recent),
  );
  expect(ratingOf(against('remote', 3, 1))).toBeUndefined();
});
