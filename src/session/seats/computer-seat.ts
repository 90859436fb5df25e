import { type Level, STRATEGIES } from '../../computer/strategies.ts';
import type { Cell } from '../../engine/grid.ts';
import type { Occupant } from '../../engine/occupant.ts';
import { Random } from '../../engine/random.ts';
import type { Rules } from '../../engine/rules.ts';
import type { Ship } from '../../engine/ship.ts';
import type { View } from '../../engine/view.ts';
import type { Seat } from './seat.ts';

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
