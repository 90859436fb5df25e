import { type Level, STRATEGIES, type Strategy } from '../../computer/strategies.ts';
import type { Cell } from '../../engine/grid.ts';
import type { Occupant } from '../../engine/occupant.ts';
import { Random } from '../../engine/random.ts';
import type { Rules } from '../../engine/rules.ts';
import type { Ship } from '../../engine/ship.ts';
import type { View } from '../../engine/view.ts';
import type { Seat } from './seat.ts';

export class ComputerSeat implements Seat {
  readonly occupant: Occupant;
  readonly #strategy: Strategy;
  #rules!: Rules;
  #random!: Random;

  /** A strategy from a user of the library counts as a bot. */
  constructor(player: Level | Strategy) {
    this.occupant = { kind: typeof player === 'string' ? player : 'bot' };
    this.#strategy = typeof player === 'string' ? STRATEGIES[player] : player;
  }

  newGame(rules: Rules, seed: number): void {
    this.#rules = rules;
    this.#random = new Random(seed);
  }

  place(): Ship[] {
    return this.#strategy.place(this.#rules, this.#random);
  }

  shoot(view: View, count: number): Cell[] {
    return this.#strategy.shoot(view, count, this.#random);
  }
}
