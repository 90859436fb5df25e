import type { Rules } from '../engine/rules.ts';

export interface ShotStatistics {
  readonly mean: number;
  /** The standard error of the mean. */
  readonly error?: number;
  readonly median: number;
  readonly least: number;
  readonly most: number;
  /** Pairs of shots and how many games took that many, in rising order. */
  readonly bins: readonly (readonly [number, number])[];
}

/** The forfeits for one reason, with the first of them as an example. */
export interface ForfeitCount {
  readonly reason: string;
  readonly count: number;
  readonly game: number;
  readonly message: string;
}

export interface PlayerReport {
  readonly name: string;
  readonly wins: number;
  readonly winInterval: readonly [number, number];
  /** Over the games in which it sank the whole fleet. */
  readonly shots?: ShotStatistics;
  readonly forfeits: readonly ForfeitCount[];
  /** In milliseconds a move. */
  readonly time?: { readonly mean: number; readonly slowest: number };
}

export interface MatchReport {
  readonly rules: Rules;
  readonly seed: number;
  readonly games: number;
  readonly interrupted: boolean;
  readonly players: readonly PlayerReport[];
}
