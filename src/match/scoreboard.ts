// Adds up the games of a match.

import type { Rules } from '../engine/rules.ts';
import { duelRating } from './ratings.ts';
import type { Outcome, PlayedGame } from './referee.ts';
import {
  type ForfeitCount,
  type MatchReport,
  type MatchScore,
  type PlayerReport,
  type ShotStatistics,
  winsByForfeit,
} from './results.ts';
import { Sprt, shotStatistics, wilsonInterval } from './statistics.ts';

interface MatchSetup {
  readonly rules: Rules;
  readonly seed: number;
  /** How many games are to be played, or with `lead`, how many at most. */
  readonly games: number;
  /** Ends the match once it is known whether the first player leads by so much Elo. */
  readonly lead?: number;
}

/** Sums up a match whose games may arrive in any order. */
export class Scoreboard {
  /** Provisional names, until the players have greeted. */
  names: readonly string[];
  readonly #scorecards: readonly Scorecard[];
  readonly #sprt?: Sprt;
  /** Games that arrived before one with a lower number, and wait for it. */
  readonly #early = new Map<number, PlayedGame>();
  #games = 0;

  constructor(
    private readonly setup: MatchSetup,
    names: readonly string[],
  ) {
    this.names = names;
    this.#scorecards = names.map(() => new Scorecard());
    if (setup.lead !== undefined) this.#sprt = new Sprt(setup.lead);
  }

  get games(): number {
    return this.#games;
  }

  get isDecided(): boolean {
    return this.#sprt !== undefined && this.#sprt.verdict !== 'undecided';
  }

  add(game: PlayedGame): void {
    if (!this.#sprt) return void this.#count(game);
    // The test takes games in the order of their numbers. In the order of arrival, its verdict
    // would depend on the number of jobs, and favour quick games.
    this.#early.set(game.number, game);
    while (!this.isDecided && this.#early.has(this.#games + 1)) {
      const next = this.#early.get(this.#games + 1)!;
      this.#early.delete(next.number);
      this.#count(next);
      const [first, second] = next.outcomes;
      if (first!.won || second!.won) this.#sprt.add(first!.won);
      else this.#sprt.addDraw();
    }
  }

  report(): MatchReport {
    const { rules, seed, games } = this.setup;
    const players = this.#scorecards.map((scorecard, index) =>
      scorecard.report(this.names[index]!, this.#scorecards[1 - index]),
    );
    const [first, second] = players;
    return {
      rules,
      seed,
      games: this.#games,
      interrupted: this.#games < games && !this.isDecided,
      players,
      ...(second && duelRating(first!.wins, second.wins)),
      ...(this.#sprt && { sprt: { lead: this.#sprt.lead, verdict: this.#sprt.verdict } }),
    };
  }

  #count({ number, outcomes }: PlayedGame): void {
    for (const [index, outcome] of outcomes.entries()) this.#scorecards[index]!.add(number, outcome);
    this.#games++;
  }
}

/** One player's results in a match, in constant memory. The order in which games arrive changes nothing. */
export class Scorecard {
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

  get score(): MatchScore {
    return { wins: this.#wins, forfeits: [...this.#forfeits.values()].sort((a, b) => a.game - b.game) };
  }

  get shots(): ShotStatistics | undefined {
    return shotStatistics(this.#histogram);
  }

  report(name: string, rival: Scorecard | undefined): PlayerReport {
    return {
      name,
      ...this.score,
      winsByForfeit: rival ? winsByForfeit(this.score, rival.score, this.#games) : 0,
      winInterval: wilsonInterval(this.#wins, this.#games),
      shots: this.shots,
      time: this.#moves > 0 ? { mean: this.#milliseconds / this.#moves, slowest: this.#slowest } : undefined,
    };
  }
}
