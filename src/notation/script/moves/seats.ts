import { opponent, type Player } from '../../../engine/players.ts';

/** Gives the names in one file their seats: the first to fire is whoever's turn it is. */
export class Seats {
  readonly #seats = new Map<string, Player>();

  /** Nothing for a third name. A `2` is always player 2, but a `1` may be counted from 0. */
  seatOf(written: string, turn: Player): Player | undefined {
    const name = written.toLowerCase();
    if (!this.#seats.has(name) && this.#seats.size < 2) {
      const [taken] = this.#seats.values();
      this.#seats.set(name, taken ? opponent(taken) : name === '2' ? 2 : turn);
    }
    return this.#seats.get(name);
  }
}
