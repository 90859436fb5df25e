import type { Outcome } from './referee.ts';
import type { ForfeitCount, PlayerReport, Score } from './results.ts';
import { shotStatistics, wilsonInterval } from './statistics.ts';

/** One player's results in a match, in constant memory. The order in which games arrive changes nothing. */
export class Tally {
  readonly #histogram = new Map<number, number>();
  readonly #forfeits = new Map<string, ForfeitCount>();
  #games = 0;
  #wins = 0;
  #moves = 0;
  #milliseconds = 0;
  #slowest = 0;

  add(game: number, { won, shots, forfeit, moves, milliseconds, slowest }: Outcome): void {
    this.#games++;
    this.#wins += Number(won);
    this.#moves += moves;
    this.#milliseconds += milliseconds;
    this.#slowest = Math.max(this.#slowest, slowest);
    if (shots !== undefined) this.#histogram.set(shots, (this.#histogram.get(shots) ?? 0) + 1);
    if (!forfeit) return;
    const before = this.#forfeits.get(forfeit.reason);
    const first = before && before.game < game ? before : { ...forfeit, game };
    this.#forfeits.set(forfeit.reason, { ...first, count: (before?.count ?? 0) + 1 });
  }

  get score(): Score {
    return { wins: this.#wins, forfeits: [...this.#forfeits.values()].sort((a, b) => a.game - b.game) };
  }

  report(name: string): PlayerReport {
    return {
      name,
      ...this.score,
      winInterval: wilsonInterval(this.#wins, this.#games),
      shots: shotStatistics(this.#histogram),
      time: this.#moves > 0 ? { mean: this.#milliseconds / this.#moves, slowest: this.#slowest } : undefined,
    };
  }
}
