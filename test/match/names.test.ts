import fc from 'fast-check';
import { expect, test } from 'vitest';
import { distinctNames, shortName } from '../../src/features/bots/names.ts';

test('a name stays with the player that was given it, or else with the first', () => {
  expect(distinctNames(['Ada', 'Bo', 'Ada'], () => false)).toEqual(['Ada', 'Bo', 'Ada (3)']);
  expect(distinctNames(['Ada', 'Ada'], (index) => index === 1)).toEqual(['Ada (1)', 'Ada']);
  expect(distinctNames(['Ada', 'A\u200bda'], () => false)).toEqual(['Ada', 'A\u200bda (2)']);
});

test('whatever is claimed, the names differ and fit a record', () => {
  const claim = fc.constantFrom('a', 'a (2)', 'a (3)', 'a (2) (3)', 'x'.repeat(50), `${'x'.repeat(36)} (2)`);
  fc.assert(
    fc.property(fc.array(claim), (claims) => {
      const names = distinctNames(
        claims.map((each) => shortName(each)),
        (index) => index % 3 === 1,
      );
      expect(new Set(names).size).toBe(claims.length);
      expect(names.filter(({ length }) => length > 40)).toEqual([]);
    }),
  );
});
