import { LEVELS, learns } from '../../computer/strategies.ts';
import { isHuman } from '../../engine/occupant.ts';
import { opponent, type Player } from '../../engine/players.ts';
import type { GameRecord } from '../../engine/record.ts';
import type { Plan } from '../plan.ts';
import { ComputerSeat } from './computer-seat.ts';
import type { Seat } from './seat.ts';
import type { History } from './seating.ts';

/** The computer for this player. One that learns first studies the earlier games of the person that it faces. */
export function seatComputer(start: Plan | GameRecord, player: Player, history: History): Seat {
  // A target only needs someone to place its ships.
  const level = LEVELS.find((each) => each === start.occupants[player].kind) ?? 'easy';
  const seat = new ComputerSeat(level);
  const rival = start.occupants[opponent(player)];
  const { rules } = 'game' in start ? start.game : start;
  if (learns(level) && isHuman(rival)) for (const game of history(rival, rules)) seat.study(game);
  return seat;
}
