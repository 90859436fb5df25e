import type { PastGame } from '../../computer/past-game.ts';
import { LEVELS, learns } from '../../computer/strategies.ts';
import { isHuman, type Occupant } from '../../engine/occupant.ts';
import { opponent, PLAYERS, type Player, perPlayer } from '../../engine/players.ts';
import { fail } from '../../engine/problem.ts';
import type { GameRecord } from '../../engine/record.ts';
import type { Rules } from '../../engine/rules.ts';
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

/** A person's earlier games, oldest first, for a computer that learns. */
export type History = (person: Occupant, rules: Rules) => readonly PastGame[];

/** Seats the computers, and the outside program from the command line. A file never starts one. */
export function localSeating(bot?: Seat, history: History = () => []): Seating {
  return (start) => {
    if ('game' in start && PLAYERS.some((player) => !start.fleets[player])) {
      fail('fleet', 'this record lacks a fleet, so its game cannot go on');
    }
    return perPlayer((player) => seatFor(start, player, bot, history));
  };
}

function seatFor(
  start: Plan | GameRecord,
  player: Player,
  bot: Seat | undefined,
  history: History,
): Seat | undefined {
  const { occupants } = start;
  const { kind } = occupants[player];
  if (kind === 'human') return undefined;
  if (kind === 'remote') fail('usage', `player ${player} is at another computer: use "host" or "join"`);
  if (kind === 'paper') fail('usage', `player ${player}'s fleet is on paper: use "assist"`);
  if (kind !== 'bot') return computerFor(start, player, history);
  const isTaken = player === 2 && occupants[1].kind === 'bot';
  if (!bot || isTaken)
    fail('usage', `player ${player} is an outside bot: give its command with --vs "COMMAND"`);
  return bot;
}

function computerFor(start: Plan | GameRecord, player: Player, history: History): Seat {
  // A target only needs someone to place its ships.
  const level = LEVELS.find((each) => each === start.occupants[player].kind) ?? 'easy';
  const seat = new ComputerSeat(level);
  const rival = start.occupants[opponent(player)];
  const { rules } = 'game' in start ? start.game : start;
  if (learns(level) && isHuman(rival)) for (const game of history(rival, rules)) seat.study(game);
  return seat;
}
