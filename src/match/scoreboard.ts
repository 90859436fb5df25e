import type { Rules } from '../engine/rules.ts';
import { duelRating } from './ratings.ts';
import type { PlayedGame } from './referee.ts';
import type { MatchReport } from './results.ts';
import { Sprt } from './sprt.ts';
import { Tally } from './tally.ts';

export interface MatchTerms {
  readonly rules: Rules;
  readonly seed: number;
  /** How many games are to be played, or with `lead`, how many at most. */
  readonly games: number;
  /** Ends the match once it is known whether the first player leads by so much Elo. */
  readonly lead?: number;
}

/** Sums up a match whose games may arrive in any order. */
export class Scoreboard {
  /** Stand-ins, until the players have greeted. */
  names: readonly string[];
  readonly #tallies: readonly Tally[];
  readonly #sprt?: Sprt;
  readonly #early = new Map<number, PlayedGame>();
  #games = 0;

  constructor(
    private readonly terms: MatchTerms,
    names: readonly string[],
  ) {
    this.names = names;
    this.#tallies = names.map(() => new Tally());
    if (terms.lead !== undefined) this.#sprt = new Sprt(terms.lead);
  }

  get games(): number {
    return this.#games;
  }

  get isDecided(): boolean {
    return this.#sprt !== undefined && this.#sprt.verdict !== 'undecided';
  }

  add(game: PlayedGame): void {
    if (!this.#sprt) return void this.#count(game);
    // The test takes games by number. By arrival, it would depend on the jobs and favour quick games.
    this.#early.set(game.number, game);
    while (!this.isDecided && this.#early.has(this.#games + 1)) {
      const next = this.#early.get(this.#games + 1)!;
      this.#early.delete(next.number);
      this.#count(next);
      this.#sprt.add(next.outcomes[0]!.won);
    }
  }

  report(): MatchReport {
    const { rules, seed, games } = this.terms;
    const players = this.#tallies.map((tally, index) => tally.report(this.names[index]!));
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
    for (const [index, outcome] of outcomes.entries()) this.#tallies[index]!.add(number, outcome);
    this.#games++;
  }
}
