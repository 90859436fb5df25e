// What is worked out when a daily game ends: par, the streak and the lines to share.

import { today } from '../../command/date-option.ts';
import { shootHard } from '../../computer/hard.ts';
import { dailyOf } from '../../engine/players.ts';
import { Random } from '../../engine/random.ts';
import { type GameRecord, newRecord } from '../../engine/record.ts';
import type { Ship } from '../../engine/ship.ts';
import { play } from '../../engine/table.ts';
import type { Summary } from '../../game/events.ts';
import { currentStreak, streakUpTo } from '../../notation/days.ts';
import { wasSunkOnTime } from './attempts.ts';
import { DAILY_RULES, fleetOfDay } from './fleet.ts';
import * as words from './words.ts';

/** More would hold up the last shot. Changing it moves every par. */
const PAR_GAMES = 20;

/** The streak is read from the games folder, so the game must be saved by now. */
export function summarize({ game, occupants }: GameRecord): Summary {
  const daily = dailyOf(occupants)!;
  const result: words.DailyScore = {
    ...daily,
    ...game.score(1),
    hasWon: game.winner === 1,
    par: parOf(daily.day),
  };
  return {
    par: result.par,
    sentences: words.describeResult(result, currentStreak(today(), wasSunkOnTime)),
    share: words.shareLines(result, streakUpTo(daily.day, wasSunkOnTime)),
  };
}

/** The mean of the shots that `hard` needs for the day's fleet. Its games are seeded, so everyone gets the same par. */
export function parOf(day: string): number {
  const fleet = fleetOfDay(day);
  let shots = 0;
  for (let seed = 0; seed < PAR_GAMES; seed++) shots += shotsOfHard(fleet, new Random(seed));
  return Math.round(shots / PAR_GAMES);
}

function shotsOfHard(fleet: readonly Ship[], random: Random): number {
  const occupants = { 1: { kind: 'hard' }, 2: { kind: 'target' } } as const;
  const table = newRecord({ rules: DAILY_RULES, occupants, fleets: { 2: fleet } });
  const { game } = table;
  while (!game.winner) play(table, { kind: 'fire', cells: shootHard(game.view(1), 1, random) });
  return game.score(1).shots;
}
