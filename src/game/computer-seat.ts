import { learns, STRATEGIES } from '../computer/strategies.ts';
import { type AsyncStrategy, type PastGame, pastGame } from '../computer/strategy.ts';
import type { Cell } from '../engine/grid.ts';
import type { Move } from '../engine/move.ts';
import { isHuman, LEVELS, type Level, type Occupant, opponent, type Player } from '../engine/players.ts';
import { Random } from '../engine/random.ts';
import type { GameRecord, Plan } from '../engine/record.ts';
import type { Rules } from '../engine/rules.ts';
import type { Ship } from '../engine/ship.ts';
import type { View } from '../engine/view.ts';
import type { Seat } from './seat.ts';

/** A strategy at a game. One that learns carries what it has learnt from game to game. */
export class ComputerSeat implements Seat {
  readonly occupant: Occupant;
  #strategy: AsyncStrategy;
  #rules!: Rules;
  #random!: Random;
  #moves: Move[] = [];
  #self: Player = 1;

  /** A strategy from a user of the library counts as a bot. */
  constructor(player: Level | AsyncStrategy) {
    this.occupant = { kind: typeof player === 'string' ? player : 'bot' };
    this.#strategy = typeof player === 'string' ? STRATEGIES[player] : player;
  }

  /** For the games against one opponent, oldest first. */
  study(game: PastGame): void {
    this.#strategy = this.#strategy.learn?.(game) ?? this.#strategy;
  }

  newGame(rules: Rules, seed: number): void {
    this.#rules = rules;
    this.#random = new Random(seed);
    this.#moves = [];
  }

  place(): Ship[] | Promise<Ship[]> {
    return this.#strategy.place(this.#rules, this.#random);
  }

  shoot(view: View, count: number): Cell[] | Promise<Cell[]> {
    return this.#strategy.shoot(view, count, this.#random);
  }

  hear(move: Move, self: Player): void {
    this.#moves.push(move);
    this.#self = self;
  }

  hearEnd(_won: boolean, enemyFleet: readonly Ship[]): void {
    if (!this.#strategy.learn || enemyFleet.length === 0) return;
    this.study(pastGame(this.#rules, this.#moves, this.#self, enemyFleet));
  }

  remark(): string | undefined {
    return this.#strategy.remark?.();
  }
}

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

/** A person's earlier games, oldest first, for a computer that learns. */
export type History = (person: Occupant, rules: Rules) => readonly PastGame[];
