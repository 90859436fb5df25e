import { winChance } from './ratings.ts';
import type { SprtVerdict } from './results.ts';

/** How often each of the two verdicts may be wrong. */
const ERROR = 0.05;
const BOUND = Math.log((1 - ERROR) / ERROR);

/** Wald's sequential probability ratio test: does a player lead by so much Elo, or not at all? */
export class Sprt {
  /** The log of how much likelier the games so far are with the lead than without. */
  #evidence = 0;

  constructor(readonly lead: number) {}

  add(won: boolean): void {
    this.#evidence += Math.log(winChance(won ? this.lead : -this.lead) / winChance(0));
  }

  get verdict(): SprtVerdict {
    if (Math.abs(this.#evidence) < BOUND) return 'undecided';
    return this.#evidence > 0 ? 'stronger' : 'not-stronger';
  }
}
