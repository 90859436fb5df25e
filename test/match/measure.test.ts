import { expect, test } from 'vitest';
import { cellsIn, measure, PRESETS, parseShips, STRATEGIES } from '../../src/index.ts';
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
