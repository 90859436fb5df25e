// Under every rule of answers, what is known is held against brute force over the fleets that would have answered alike.

import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { chances } from '../../src/computer/chances.ts';
import { fitsSomeFleet } from '../../src/computer/feasibility.ts';
import { STRATEGIES } from '../../src/computer/strategies.ts';
import { Game } from '../../src/engine/game.ts';
import { cellAt } from '../../src/engine/grid.ts';
import { randomLayout } from '../../src/engine/layouts/random-layout.ts';
import { shotsOf } from '../../src/engine/move.ts';
import { LEVELS } from '../../src/engine/players.ts';
import { Random } from '../../src/engine/random.ts';
import { ANSWERS, PRESETS } from '../../src/engine/rules.ts';
import { covers, shipName } from '../../src/engine/ship.ts';
import { cellsIn, isDestroyed } from '../../src/engine/view.ts';
import { rulesOf } from '../support/games.ts';
import { layoutsOf } from '../support/layouts.ts';
import { mean, playSolo, soloShots } from './games.ts';

const SMALL = [
  rulesOf(4, 4, [3, 2, 2]),
  rulesOf(4, 3, [3, 3, 2, 1]),
  rulesOf(5, 4, [3, 2, 2], { touch: false }),
  rulesOf(4, 3, [2, 2, 2, 2]),
];

const soloGame = (rules, fleet) => new Game(rules, { 1: fleet, 2: fleet }, true);

/** Plays a game at random. After each shot it gives the game, and the games against all fleets that have answered alike. */
function* gamesAlike(rules, seed) {
  const random = new Random(seed);
  const game = soloGame(rules, randomLayout(rules, random));
  let alike = [...layoutsOf(rules)].map((fleet) => soloGame(rules, fleet));
  while (!game.winner) {
    const cells = STRATEGIES.easy.shoot(game.view(1), 1, random);
    const told = JSON.stringify(game.fire(cells));
    alike = alike.filter((other) => JSON.stringify(other.fire(cells)) === told);
    yield { game, alike };
  }
}

describe.each(ANSWERS)('under answers %s', (answers) => {
  const forAnyPosition = (check) =>
    fc.assert(
      fc.property(fc.constantFrom(...SMALL), fc.nat(), (rules, seed) => {
        for (const { game, alike } of gamesAlike({ ...rules, answers }, seed)) check(game.view(1), alike);
      }),
      { numRuns: 20 },
    );

  test('the chances are those of brute force, and some fleet fits', () =>
    forAnyPosition((view, alike) => {
      expect(fitsSomeFleet(view)).toBe('fits');
      chances(view).forEach((chance, index) => {
        const cell = cellAt(view.rules.size, index);
        const exact =
          alike.filter((game) => game.fleet(2).some((ship) => covers(ship, cell))).length / alike.length;
        expect(chance).toBeCloseTo(exact, 6);
      });
    }));

  test('the chart marks as sunk only what is so in every fleet that fits', () =>
    forAnyPosition((view, alike) => {
      const isTrueOf = (fleet) =>
        view.sunk.every((wreck) => fleet.map(shipName).includes(shipName(wreck))) &&
        cellsIn(view, 'sunk').every((cell) =>
          isDestroyed(
            view,
            fleet.find((ship) => covers(ship, cell)),
          ),
        );
      expect(alike.every((game) => isTrueOf(game.fleet(2)))).toBe(true);
    }));

  test('fleets that answer alike leave the same view, and get the same shots from every level', () =>
    forAnyPosition((view, alike) => {
      const other = alike.at(-1);
      expect(other.view(1)).toEqual(view);
      if (other.winner) return;
      for (const { shoot } of Object.values(STRATEGIES)) {
        expect(shoot(other.view(1), 1, new Random(1))).toEqual(shoot(view, 1, new Random(1)));
      }
    }));

  test.each(LEVELS)('%s finishes a game, also in volleys', (level) => {
    for (const rules of [PRESETS.classic, { ...PRESETS.german, shots: 4 }]) {
      expect(playSolo({ ...rules, answers }, STRATEGIES[level], 1)).toBeLessThanOrEqual(100);
    }
  });

  test('hard needs fewer shots than normal', () => {
    const shotsOfLevel = (level) =>
      mean(soloShots({ ...PRESETS.classic, answers }, { ...STRATEGIES[level], place: randomLayout }, 40, 1));
    expect(shotsOfLevel('hard')).toBeLessThan(shotsOfLevel('normal') - 3);
  });

  test('admiral learns a fleet that is used again', () => {
    const rules = { ...PRESETS.classic, answers };
    const random = new Random(3);
    const fleet = randomLayout(rules, random);
    let [admiral, shots] = [STRATEGIES.admiral, 0];
    for (let round = 0; round < 4; round++) {
      const game = soloGame(rules, fleet);
      while (!game.winner) game.fire(admiral.shoot(game.view(1), 1, random));
      const fired = game.moves.flatMap(shotsOf).map(({ cell }) => cell);
      [admiral, shots] = [admiral.learn({ rules, fleet, fired, incoming: [] }), fired.length];
    }
    expect(shots).toBeLessThan(20);
  });
});
