import fc from 'fast-check';
import { expect, test } from 'vitest';
import { symmetriesOf } from '../../src/engine/grid.ts';
import { judgeLayout } from '../../src/engine/layouts/judge.ts';
import { footprintOf } from '../../src/engine/layouts/occupancy.ts';
import { Openings } from '../../src/engine/layouts/openings.ts';
import { assertFleetFits, randomLayout } from '../../src/engine/layouts/random-layout.ts';
import { refusalOf } from '../../src/engine/problem.ts';
import { Random } from '../../src/engine/random.ts';
import { PRESETS } from '../../src/engine/rules.ts';
import { movedShip, placements, shipName } from '../../src/engine/ship.ts';
import { rulesOf } from '../support/games.ts';
import { layoutsOf } from '../support/layouts.ts';

const keyOf = (ships) => ships.map(shipName).sort().join();
const noTouch = { touch: false };

test.each([rulesOf(4, 4, [3, 2]), rulesOf(5, 4, [3, 2, 2], noTouch)])(
  'every layout is equally likely: %j',
  (rules) => {
    const random = new Random(1);
    expectEvenDraws(rules, () => randomLayout(rules, random));
  },
);

function expectEvenDraws(rules, draw) {
  const counts = new Map([...layoutsOf(rules)].map((ships) => [keyOf(ships), 0]));
  const expected = 200;
  for (let drawn = 0; drawn < expected * counts.size; drawn++) {
    const key = keyOf(draw());
    counts.set(key, counts.get(key) + 1);
  }
  const chiSquared = [...counts.values()].reduce((sum, count) => sum + (count - expected) ** 2 / expected, 0);
  expect(chiSquared).toBeLessThan(counts.size + 4 * Math.sqrt(2 * counts.size));
}

test('a fleet is refused exactly when brute force finds no layout', () => {
  const side = fc.integer({ min: 2, max: 4 });
  const fleets = fc.array(fc.integer({ min: 1, max: 4 }), { minLength: 1, maxLength: 5 });
  fc.assert(
    fc.property(side, side, fleets, fc.boolean(), (columns, rows, fleet, touch) => {
      const rules = rulesOf(columns, rows, fleet.toSorted().reverse(), { touch });
      const fits = !layoutsOf(rules).next().done;
      expect(refusalOf(() => assertFleetFits(rules))?.code).toBe(fits ? undefined : 'cannot-fit');
    }),
  );
});

test.each([
  rulesOf(10, 10, [5, 4, 4, 3, 3, 3, 2, 2, 2, 2], noTouch),
  rulesOf(10, 10, Array(25).fill(1), noTouch),
  rulesOf(10, 10, Array(20).fill(5)),
  rulesOf(10, 10, Array(50).fill(2)),
  rulesOf(26, 26, Array(50).fill(5), noTouch),
  rulesOf(26, 26, Array(50).fill(13)),
])('a crowded fleet gets legal layouts that differ (%#)', (rules) => {
  const random = new Random(1);
  const layouts = [1, 2, 3].map(() => randomLayout(rules, random));
  expect(layouts.flatMap((ships) => judgeLayout(rules, ships))).toEqual([]);
  expect(new Set(layouts.map(keyOf)).size).toBeGreaterThan(1);
});

test.each([
  rulesOf(4, 4, [5, 4, 3, 3, 2]),
  rulesOf(10, 10, Array(26).fill(1), noTouch),
  rulesOf(10, 10, Array(25).fill(4)),
])('an impossible fleet is refused (%#)', (rules) => {
  expect(refusalOf(() => assertFleetFits(rules)).code).toBe('cannot-fit');
});

test('seeds that are neighbours, or alike in their low 32 bits, give unrelated layouts', () => {
  const seeds = [...Array(200).keys()].flatMap((seed) => [seed, seed + 2 ** 32]);
  const carriers = seeds.map((seed) => shipName(randomLayout(PRESETS.classic, new Random(seed))[0]));
  expect(new Set(carriers).size).toBeGreaterThan(100);
  expect(carriers.filter((name, index) => name === carriers[index + 1]).length).toBeLessThan(15);
});

test.each([
  rulesOf(5, 5, [2, 2, 2, 2, 2, 2], { touch: false }),
  rulesOf(6, 5, [4, 3, 3, 2, 2, 1], { touch: false }),
])('drawn from openings and then mirrored, every layout is equally likely: %j', (rules) => {
  const lists = new Map(
    rules.fleet.map((length) => [
      length,
      placements(rules.size, length).map((ship) => footprintOf(rules, ship)),
    ]),
  );
  const openings = new Openings(
    rules.size,
    rules.fleet.map((length) => lists.get(length)),
  );
  const random = new Random(1);
  expectEvenDraws(rules, () => {
    const move = random.pick(symmetriesOf(rules.size));
    return openings.draw(random, Infinity).map(({ ship }) => movedShip(ship, move));
  });
});
