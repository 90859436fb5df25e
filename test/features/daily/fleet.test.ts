import { expect, test } from 'vitest';
import { assertLayout } from '../../../src/engine/layouts/judge.ts';
import { PRESETS } from '../../../src/engine/rules.ts';
import { fleetOfDay } from '../../../src/features/daily/fleet.ts';
import { parOf } from '../../../src/features/daily/summary.ts';
import { writeDay } from '../../../src/notation/days.ts';
import { writeShips } from '../../../src/notation/script/record.ts';

// People compare results across releases, so these fleets must never be changed to make the test pass.
test.each([
  ['2000-01-01', 'D9-H9 B4-B7 C4-C6 F6-H6 J4-J5'],
  ['2024-02-29', 'A1-A5 F1-I1 D8-F8 E2-E4 H5-I5'],
  ['2025-03-14', 'A1-A5 D4-G4 B5-D5 H6-H8 E10-F10'],
  ['2026-12-24', 'F7-J7 E7-E10 E3-G3 J8-J10 A9-A10'],
  ['2026-12-25', 'H1-H5 A5-A8 B8-D8 F1-F3 B2-B3'],
])('the fleet of %s is %s', (day, ships) => {
  expect(writeShips(fleetOfDay(day))).toBe(ships);
});

test('par is pinned too', () => {
  expect(['2025-03-14', '2026-12-24', '2026-12-25'].map(parOf)).toMatchInlineSnapshot(`
    [
      40,
      51,
      47,
    ]
  `);
});

test('every day has a legal fleet of its own', () => {
  const days = Array.from({ length: 12 * 28 }, (_, index) =>
    writeDay(2027, 1 + (index % 12), 1 + Math.floor(index / 12)),
  );
  const fleets = days.map(fleetOfDay);
  for (const ships of fleets) assertLayout(PRESETS.classic, ships);
  expect(new Set(fleets.map((ships) => writeShips(ships))).size).toBe(days.length);
});
