// What is said in and around the daily game.

import type { Daily } from '../../engine/players.ts';
import { plural } from '../../engine/words.ts';
import { DAILY_RULES } from './fleet.ts';

/** All that a result tells. It has only totals: even the order of hits and misses could give a position away. */
export interface DailyScore extends Daily {
  readonly hasWon: boolean;
  readonly shots: number;
  readonly sunk: number;
  readonly par: number;
}

const NOT_COUNTED = 'This attempt does not count: only the first one does.';
const NOT_IN_STREAK = 'A day that is played late adds nothing to the streak.';

/** What a player should know before firing. */
export function introduce({ attempt }: Daily): string[] {
  return { 'on-time': [], late: [NOT_IN_STREAK], again: [NOT_COUNTED] }[attempt];
}

export function describeResult(result: DailyScore, streak: number): string[] {
  const { hasWon, par } = result;
  return [
    hasWon ? `Par is ${par}: that is ${againstPar(result)}.` : `Par is ${par}.`,
    ...introduce(result),
    `Streak: ${plural(streak, 'day')}.`,
  ];
}

/** `streak` is the one that ends on the game's day. */
export function shareLines(result: DailyScore, streak: number): string[] {
  const { day, attempt, hasWon, shots, sunk, par } = result;
  const remark = { 'on-time': '', late: ' (played late)', again: ' (replay, not counted)' }[attempt];
  const title = `Battleship daily ${day}${remark}`;
  if (!hasWon) {
    const ships = `${sunk} of ${DAILY_RULES.fleet.length} ships sunk`;
    return [title, `Gave up after ${plural(shots, 'shot')}, ${ships}`, `Par ${par}`];
  }
  return [
    title,
    `Me  ${bar(shots)} ${shots} shots, ${againstPar(result)}`,
    `Par ${bar(par)} ${par}`,
    ...(attempt === 'on-time' && streak > 0 ? [`Streak: ${plural(streak, 'day')}`] : []),
  ];
}

function againstPar({ shots, par }: DailyScore): string {
  if (shots === par) return 'level with par';
  return shots < par ? `${par - shots} under par` : `${shots - par} over par`;
}

const SHOTS_PER_MARK = 5;

function bar(shots: number): string {
  return '#'.repeat(Math.round(shots / SHOTS_PER_MARK));
}

export function describeTally({
  played,
  sunk,
  streak,
}: Record<'played' | 'sunk' | 'streak', number>): string {
  return `Daily games: ${sunk} of ${plural(played, 'fleet')} sunk, with a streak of ${plural(streak, 'day')}.`;
}

/** For the title bar. */
export function sign({ day, attempt }: Daily): string {
  return attempt === 'again' ? `daily ${day}, not counted` : `daily ${day}`;
}

export function howToResume(day: string, today: string): string {
  const command = day === today ? 'battleship daily' : `battleship daily --date ${day}`;
  return `The game is saved: "${command}" continues it.`;
}

export function copyIsBehind(day: string): string {
  return `this copy lacks shots of the first attempt: "battleship daily --date ${day}" continues that`;
}

export const TO_SHARE = 'To share:';
export const THE_FLEET = "The day's fleet";
export const PLAY_AGAIN = { name: 'Play again', description: NOT_COUNTED };
