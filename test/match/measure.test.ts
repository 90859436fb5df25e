import { expect, test } from 'vitest';
import {
  cellsIn,
  measure,
  PRESETS,
  parseShips,
  readRecord,
  STRATEGIES,
  writeRecord,
} from '../../src/index.ts';
import { match } from '../support/bots.ts';

test('it plays the games that `match` plays', async () => {
  const measured = await measure(STRATEGIES.normal, { against: STRATEGIES.casual, games: 20, seed: 1 });
  const { players, elo } = match('normal', 'casual', '--games', '20');
  expect(measured.elo).toBeCloseTo(elo, 3);
  expect(measured.players.map(({ shots }) => Object.fromEntries(shots?.bins ?? []))).toEqual(
    players.map(({ histogram }) => histogram),
  );
});

test('a strategy that learns is taught every game, in order', async () => {
  const fleet = parseShips('A1-A5 C1-C4 E1-E3 G1-G3 I1-I2');
  const lessons = [];
  const learner = (games) => ({
    ...STRATEGIES.easy,
    learn(game) {
      lessons.push([games, game.fleet]);
      return learner(games + 1);
    },
  });
  await measure(learner(0), {
    against: { ...STRATEGIES.easy, place: () => fleet },
    rules: PRESETS.classic,
    games: 3,
  });
  expect(lessons).toEqual([0, 1, 2].map((games) => [games, fleet]));
});

test('an illegal shot forfeits, and an exception is passed on', async () => {
  const shooting = (shoot) => measure({ ...STRATEGIES.easy, shoot }, { games: 2 });
  expect((await shooting(() => [{ column: 0, row: 0 }])).players).toMatchObject([
    { wins: 0, forfeits: [{ reason: 'illegal-shot', count: 2 }] },
  ]);
  await expect(shooting((view) => cellsIn(view.nothing, 'untried'))).rejects.toThrow(TypeError);
});

test('it reports each game, from the side of the strategy', async () => {
  const games = [];
  const onGame = async (game) => games.push(game);
  const { players } = await measure(STRATEGIES.casual, { against: STRATEGIES.casual, games: 6, onGame });
  expect(games.map(({ number, player }) => [number, player])).toEqual(
    [1, 2, 3, 4, 5, 6].map((n) => [n, 2 - (n % 2)]),
  );
  expect(games.filter(({ won }) => won)).toHaveLength(players[0].wins);
  for (const { record, player, won, shots } of games) {
    const { game } = readRecord(writeRecord(record));
    expect([game.winner === player, game.score(player).shots]).toEqual([won, shots]);
  }
});

test('an error says in which game and position it came, and is still the one that was thrown', async () => {
  const thrown = new RangeError('boom');
  let [games, seen] = [0];
  const failing = {
    place: (...args) => ++games && STRATEGIES.easy.place(...args),
    shoot(view, ...rest) {
      seen = [...view.cells];
      if (games === 2 && cellsIn(view, 'untried').length === 96) throw thrown;
      return STRATEGIES.easy.shoot(view, ...rest);
    },
  };
  await expect(measure(STRATEGIES.easy, { against: failing, seed: 7 })).rejects.toBe(thrown);
  expect(thrown.message).toBe('boom (in game 2 of seed 7, at shot 5 of the opponent)');
  expect(thrown.stack).toContain(thrown.message);
  expect([thrown.game, thrown.view.cells]).toEqual([2, seen]);
  expect(readRecord(thrown.record).game.moves).toHaveLength(8);
});

test.each([
  ['place', 'as the strategy placed its fleet'],
  ['learn', 'after its end'],
])('an error in %s says so', async (method, words) => {
  const failing = { ...STRATEGIES.easy, [method]: () => JSON.parse('') };
  await expect(measure(failing, { against: STRATEGIES.easy })).rejects.toThrow(
    `(in game 1 of seed 0, ${words})`,
  );
});
