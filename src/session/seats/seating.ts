import { LEVELS } from '../../computer/strategies.ts';
import type { Occupants } from '../../engine/occupant.ts';
import { PLAYERS, type Player, perPlayer } from '../../engine/players.ts';
import { fail } from '../../engine/problem.ts';
import type { GameRecord } from '../../engine/record.ts';
import type { Plan } from '../plan.ts';
import { ComputerSeat } from './computer-seat.ts';
import type { Seat, Seats } from './seat.ts';

/** Finds a seat for each occupant who is not at this keyboard. */
export type Seating = (start: Plan | GameRecord) => Seats;

export type GameCommand = 'play' | 'host' | 'join' | 'assist';

/** The command that goes on with a saved game. */
export function commandFor({ occupants }: GameRecord): GameCommand {
  if (occupants[2].kind === 'paper') return 'assist';
  if (occupants[2].kind === 'remote') return 'host';
  return occupants[1].kind === 'remote' ? 'join' : 'play';
}

/** Seats the computers, and the outside program from the command line. A file never starts one. */
export function localSeating(bot?: Seat): Seating {
  return (start) => {
    if ('game' in start && PLAYERS.some((player) => !start.fleets[player])) {
      fail('fleet', 'this record lacks a fleet, so its game cannot go on');
    }
    return perPlayer((player) => seatFor(start.occupants, player, bot));
  };
}

function seatFor(occupants: Occupants, player: Player, bot: Seat | undefined): Seat | undefined {
  const { kind } = occupants[player];
  if (kind === 'human') return undefined;
  if (kind === 'remote') fail('usage', `player ${player} is at another computer: use "host" or "join"`);
  if (kind === 'paper') fail('usage', `player ${player}'s fleet is on paper: use "assist"`);
  // A target only needs someone to place its ships.
  if (kind !== 'bot') return new ComputerSeat(LEVELS.find((level) => level === kind) ?? 'easy');
  const isTaken = player === 2 && occupants[1].kind === 'bot';
  if (!bot || isTaken)
    fail('usage', `player ${player} is an outside bot: give its command with --vs "COMMAND"`);
  return bot;
}
