import { dailyOf, type Player } from '../engine/players.ts';
import { fail } from '../engine/problem.ts';
import { type GameRecord, hasFleet, type Plan } from '../engine/record.ts';
import type { History } from './computer-seat.ts';
import type { Seat, Seats } from './seat.ts';

/** Finds a seat for each occupant who is not at this keyboard. */
export type Seating = (start: Plan | GameRecord) => Seats | Promise<Seats>;

export type GameCommand = 'play' | 'host' | 'join' | 'assist' | 'daily';

/** The command that goes on with a saved game. */
export function commandFor({ occupants }: GameRecord): GameCommand {
  if (dailyOf(occupants)) return 'daily';
  if (occupants[2].kind === 'paper') return 'assist';
  if (occupants[2].kind === 'remote') return 'host';
  return occupants[1].kind === 'remote' ? 'join' : 'play';
}

/** Seats the computers, and the outside program from the command line. A file never starts one. */
export function localSeating(bot?: Seat, history: History = () => []): Seating {
  return async (start) => {
    if ('game' in start && (!start.fleets[2] || (!start.fleets[1] && hasFleet(start)))) {
      fail('fleet', 'this record lacks a fleet, so its game cannot go on');
    }
    return { 1: await seatFor(start, 1, bot, history), 2: await seatFor(start, 2, bot, history) };
  };
}

async function seatFor(
  start: Plan | GameRecord,
  player: Player,
  bot: Seat | undefined,
  history: History,
): Promise<Seat | undefined> {
  const { occupants } = start;
  const { kind } = occupants[player];
  if (kind === 'human') return undefined;
  if (kind === 'remote') fail('usage', `player ${player} is at another computer: use "host" or "join"`);
  if (kind === 'paper') fail('usage', `player ${player}'s fleet is on paper: use "assist"`);
  // A game between people is spared the time that the computer players take to load.
  if (kind !== 'bot') return (await import('./computer-seat.ts')).seatComputer(start, player, history);
  const isTaken = player === 2 && occupants[1].kind === 'bot';
  if (!bot || isTaken)
    fail('usage', `player ${player} is an outside bot: give its command with --vs "COMMAND"`);
  return bot;
}
