import { type Level, STRATEGIES } from '../../computer/strategies.ts';
import type { Move } from '../../engine/game.ts';
import type { Cell } from '../../engine/grid.ts';
import type { Occupant } from '../../engine/occupant.ts';
import type { Player } from '../../engine/players.ts';
import { Random } from '../../engine/random.ts';
import type { Rules } from '../../engine/rules.ts';
import type { Ship } from '../../engine/ship.ts';
import type { Answer, View } from '../../engine/view.ts';

type Awaitable<T> = T | Promise<T>;

/** A player that answers by itself: built in, or an outside bot. It is given only what a player knows. */
export interface Seat {
  readonly occupant: Occupant;
  newGame(rules: Rules, seed: number): Awaitable<void>;
  place(): Awaitable<readonly Ship[]>;
  shoot(view: View, count: number): Awaitable<readonly Cell[]>;
  hearShot?(answer: Answer, own: boolean): void;
  hearRandomize?(): void;
  hearEnd?(won: boolean, enemyFleet: readonly Ship[]): void;
  /** Ends whatever runs for it. The next game starts it afresh. */
  stop?(): Promise<void>;
}

/** Seeds for seats are below this, so that any language can hold one. */
export const SEED_LIMIT = 2 ** 31;

export class ComputerSeat implements Seat {
  readonly occupant: Occupant;
  #rules!: Rules;
  #random!: Random;

  constructor(private readonly level: Level) {
    this.occupant = { kind: level };
  }

  newGame(rules: Rules, seed: number): void {
    this.#rules = rules;
    this.#random = new Random(seed);
  }

  place(): Ship[] {
    return STRATEGIES[this.level].place(this.#rules, this.#random);
  }

  shoot(view: View, count: number): Cell[] {
    return STRATEGIES[this.level].shoot(view, count, this.#random);
  }
}

/** Tells a seat as much of a move as its player may know. */
export function tell(seat: Seat, player: Player, move: Move): void {
  if (move.kind !== 'randomize') for (const shot of move.shots) seat.hearShot?.(shot, shot.player === player);
  else if (move.player !== player) seat.hearRandomize?.();
}
