import { expect, test } from 'vitest';
import { currentStreak, parseDay } from '../../src/notation/days.ts';

test.each(['2024-02-29', '2000-02-29', '2026-12-31'])('%s is a day', (day) => {
  expect(parseDay('it', day)).toBe(day);
});

test.each(['2026-02-29', '1900-02-29', '2026-13-01', '2026-00-10', '2026-04-31', '2026-04-00'])(
  'the calendar has no %s',
  (day) => expect(() => parseDay('it', day)).toThrow('calendar'),
);

test.each([
  ['2024-03-01', ['2024-02-28', '2024-02-29', '2024-03-01'], 3],
  ['2027-01-01', ['2026-12-30', '2026-12-31'], 2],
  ['2027-01-02', ['2026-12-30', '2026-12-31'], 0],
  ['2026-05-03', ['2026-05-01', '2026-05-03'], 1],
])('on %s, %j make a streak of %i', (today, days, streak) => {
  expect(currentStreak(today, (day) => days.includes(day))).toBe(streak);
});
