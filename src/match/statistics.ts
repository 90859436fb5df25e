// The statistics of a match: an interval for the wins, a summary of the shots, and the test of `--sprt`.

import { sum } from '../engine/numbers.ts';
import { winChance, Z_95 } from './ratings.ts';
import type { ShotStatistics, SprtVerdict } from './results.ts';

/** The 95% Wilson interval of a share, which stays sensible at no wins and at all wins. */
export function wilsonInterval(successes: number, trials: number): [number, number] {
  if (trials === 0) return [0, 1];
  const z = Z_95;
  const centre = (successes + z ** 2 / 2) / (trials + z ** 2);
  const spread =
    (z * Math.sqrt((successes * (trials - successes)) / trials + z ** 2 / 4)) / (trials + z ** 2);
  // Rounding would leave the ends a hair short, and so put the result outside its own interval.
  return [successes === 0 ? 0 : centre - spread, successes === trials ? 1 : centre + spread];
}

/** `histogram` has how many games took each number of shots. */
export function shotStatistics(histogram: ReadonlyMap<number, number>): ShotStatistics | undefined {
  const bins = [...histogram].sort(([a], [b]) => a - b);
  const total = (value: (shots: number) => number): number =>
    sum(bins, ([shots, games]) => games * value(shots));
  const count = total(() => 1);
  if (count === 0) return undefined;
  const mean = total((shots) => shots) / count;
  const variance = total((shots) => (shots - mean) ** 2) / (count - 1);
  const ranked = (rank: number): number =>
    bins.find(([limit]) => total((shots) => Number(shots <= limit)) > rank)![0];
  return {
    mean,
    error: count > 1 ? Math.sqrt(variance / count) : undefined,
    median: (ranked((count - 1) >> 1) + ranked(count >> 1)) / 2,
    least: bins[0]![0],
    most: bins.at(-1)![0],
    bins,
  };
}

/** How often each of the test's two verdicts may be wrong. */
const SPRT_ERROR = 0.05;
const SPRT_BOUND = Math.log((1 - SPRT_ERROR) / SPRT_ERROR);

/** Wald's sequential probability ratio test: does a player lead by so much Elo, or not at all? */
export class Sprt {
  /** The log of how much likelier the games so far are with the lead than without. */
  #evidence = 0;

  constructor(readonly lead: number) {}

  add(won: boolean): void {
    this.#evidence += this.#evidenceOf(won);
  }

  /** A game that neither player won counts as half a win and half a loss. */
  addDraw(): void {
    this.#evidence += (this.#evidenceOf(true) + this.#evidenceOf(false)) / 2;
  }

  get verdict(): SprtVerdict {
    if (Math.abs(this.#evidence) < SPRT_BOUND) return 'undecided';
    return this.#evidence > 0 ? 'stronger' : 'not-stronger';
  }

  #evidenceOf(won: boolean): number {
    return Math.log(winChance(won ? this.lead : -this.lead) / winChance(0));
  }
}
