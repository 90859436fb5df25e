// The rows of the strength benchmark for `admiral`. Each player is met afresh, and then played again and again.

import { STRATEGIES } from '../../src/computer/strategies.ts';
import type { Strategy } from '../../src/computer/strategy.ts';
import { Random } from '../../src/engine/random.ts';
import { PRESETS } from '../../src/engine/rules.ts';
import { mean, withError } from '../computer/games.ts';
import { changing, HABITS, likePeople } from '../computer/habits.ts';
import { duelSeries, soloSeries } from '../computer/series.ts';
import { cellLearner, positionLearner } from './strength-learners.ts';

const { classic } = PRESETS;
const { admiral, hard, density } = STRATEGIES;
const IN_THE_TABLE = ['reused', 'rim', 'half'];
const GAMES_OF_HABIT = 8;

export function admiralRows(seed: number): Record<string, () => string> {
  /** Mean shots from game `first` to game `last`. One player's games are not independent, so the error is over players. */
  const shots = (
    player: (random: Random) => Strategy,
    players: number,
    first: number,
    last: number,
    shooter = admiral,
  ) =>
    withError(
      Array.from({ length: players }, (_, each) =>
        mean(soloSeries(classic, shooter, player(new Random(seed, each)), last, seed, each).slice(first - 1)),
      ),
    );
  const wins = (player: Strategy, rival: Strategy) =>
    `${withError(duelSeries(classic, player, rival, 1_000, seed))} %`;
  const dropping = (habit: string) => (random: Random) =>
    changing(HABITS[habit](random), GAMES_OF_HABIT, HABITS.uniform());

  return {
    people() {
      const people = likePeople();
      return `first game ${shots(() => people, 4_000, 1, 1)}, hard ${shots(() => people, 4_000, 1, 1, hard)}`;
    },
    uniform: () =>
      `first game ${shots(HABITS.uniform, 2_000, 1, 1)}, games 31 to 130 ${shots(HABITS.uniform, 30, 31, 130)}, hard ${shots(HABITS.uniform, 30, 31, 130, hard)}`,
    reused: () => shots(HABITS.reused, 100, 3, 12),
    edges: () => shots(HABITS.rim, 100, 6, 12),
    half: () => shots(HABITS.half, 100, 6, 12),
    dropped: () =>
      IN_THE_TABLE.map(
        (habit) => `${habit} ${shots(dropping(habit), 60, GAMES_OF_HABIT + 4, GAMES_OF_HABIT + 12)}`,
      ).join(', '),
    wins: () =>
      `density ${wins(admiral, density)}, hard ${wins(admiral, hard)}, by cell ${wins(admiral, cellLearner())}`,
    learners: () =>
      `admiral against by position ${wins(admiral, positionLearner(0.02))}, hard against by cell ${wins(hard, cellLearner())}`,
    habits: () =>
      Object.entries(HABITS)
        .filter(([name]) => ![...IN_THE_TABLE, 'uniform'].includes(name))
        .map(([name, player]) => `${name} ${shots(player, 15, 6, 12)}`)
        .join(', '),
    time() {
      const milliseconds = (shooter: Strategy, round: number) => {
        const before = process.cpuUsage();
        soloSeries(classic, shooter, STRATEGIES.easy, 40, seed, round);
        return process.cpuUsage(before).user;
      };
      const ratios = Array.from(
        { length: 15 },
        (_, round) => milliseconds(admiral, round) / milliseconds(hard, round),
      );
      return `${ratios.sort((a, b) => a - b)[7].toFixed(2)}x hard's, for a game's shots and learning from it`;
    },
  };
}
