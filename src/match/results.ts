// The results of a match. The library exports `MatchReport` and what it holds.

import { sum } from '../engine/numbers.ts';
import type { Rules } from '../engine/rules.ts';
import type { ForfeitReason } from '../game/seat.ts';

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
  readonly reason: ForfeitReason;
  readonly count: number;
  readonly game: number;
  readonly message: string;
}

/** What one player made of one match. */
export interface MatchScore {
  readonly wins: number;
  readonly forfeits: readonly ForfeitCount[];
}

export function forfeitCount({ forfeits }: MatchScore): number {
  return sum(forfeits, ({ count }) => count);
}

/** Every forfeit of the rival is a win, but for the games that nobody won, since both forfeited. */
export function winsByForfeit(own: MatchScore, rival: MatchScore, games: number): number {
  return forfeitCount(rival) - (games - own.wins - rival.wins);
}

export interface PlayerReport extends MatchScore {
  readonly name: string;
  /** Those of its wins in which it did not sink the fleet. */
  readonly winsByForfeit: number;
  readonly winInterval: readonly [number, number];
  /** Over the games in which it sank the whole fleet. */
  readonly shots?: ShotStatistics;
  /** In milliseconds a move. */
  readonly time?: { readonly mean: number; readonly slowest: number };
}

/** On the Elo scale: a lead of 100 wins 64% of the games, and a lead of 400 wins 91%. */
export interface Rating {
  readonly elo: number;
  /** How far the 95% interval reaches to either side. */
  readonly eloError: number;
}

export type SprtVerdict = 'stronger' | 'not-stronger' | 'undecided';

/** A match of two players has a rating: the lead of the first over the second. */
export interface MatchReport extends Partial<Rating> {
  readonly rules: Rules;
  readonly seed: number;
  readonly games: number;
  /** The number of the game, if only that one was asked for. */
  readonly game?: number;
  readonly interrupted: boolean;
  readonly players: readonly PlayerReport[];
  /** Only if the match was to test for a lead of so much Elo. */
  readonly sprt?: { readonly lead: number; readonly verdict: SprtVerdict };
}
