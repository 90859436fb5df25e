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

/** Seats the computers, and the outside program from the command line. A file never starts one. */
export function localSeating(bot?: Seat): Seating {
  return (start) => {
    if ('game' in start && PLAYERS.some((player) => !start.fleets[player])) {
      const command = start.game.solo ? '"assist"' : '"host" or "join"';
      fail('usage', `a fleet of this game is not on this computer: resume it with ${command}`);
    }
    return perPlayer((player) => seatFor(start.occupants, player, bot));
  };
}

function seatFor(occupants: Occupants, player: Player, bot: Seat | undefined): Seat | undefined {
  const { kind } = occupants[player];
  if (kind === 'human') return undefined;
  if (kind === 'remote') fail('usage', `player ${player} is at another computer: use "host" or "join"`);
  // A target only needs someone to place its ships.
  if (kind !== 'bot') return new ComputerSeat(LEVELS.find((level) => level === kind) ?? 'easy');
  const isTaken = player === 2 && occupants[1].kind === 'bot';
  if (!bot || isTaken)
    fail('usage', `player ${player} is an outside bot: give its command with --vs "COMMAND"`);
  return bot;
}
