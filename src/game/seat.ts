import type { Cell } from '../engine/grid.ts';
import type { Move } from '../engine/move.ts';
import type { Occupant, PerPlayer, Player } from '../engine/players.ts';
import { ProblemError, problem } from '../engine/problem.ts';
import type { Rules } from '../engine/rules.ts';
import type { Ship } from '../engine/ship.ts';
import type { View } from '../engine/view.ts';

type Awaitable<T> = T | Promise<T>;

/** A player that needs no lines from this keyboard. It is given only what a player knows. */
export interface Seat {
  readonly occupant: Occupant;
  newGame(rules: Rules, seed: number): Awaitable<void>;
  place(): Awaitable<readonly Ship[]>;
  shoot(view: View, count: number): Awaitable<readonly Cell[]>;
  /** Every move of the game, also those before it was resumed. `self` is the player in this seat. */
  hear?(move: Move, self: Player): void;
  /** `enemyFleet` is empty if it was never placed. */
  hearEnd?(won: boolean, enemyFleet: readonly Ship[]): void;
  /** What it has to say to the person whom it has just played. */
  remark?(): string | undefined;
  /** Ends whatever runs for it. The next game starts it afresh. */
  stop?(): Promise<void>;
}

export type Seats = Readonly<Partial<PerPlayer<Seat>>>;

/** Seeds for seats are below this, so that any language can hold one. */
export const SEED_LIMIT = 2 ** 31;

export const FORFEIT_REASONS = [
  'timeout',
  'exited',
  'out-of-turn',
  'bad-output',
  'illegal-fleet',
  'illegal-shot',
] as const;
export type ForfeitReason = (typeof FORFEIT_REASONS)[number];
export type IllegalMove = Extract<ForfeitReason, `illegal-${string}`>;

/**
 * A seat broke the rules or the protocol. In a match it loses the game for that. Against a person the game
 * stops with this problem, and can be resumed.
 */
export class Forfeit extends ProblemError {
  constructor(
    readonly reason: ForfeitReason,
    /** What it did, in words that follow its name: "exited with code 1". */
    override readonly message: string,
  ) {
    super([problem('bot', `the bot forfeits the game: it ${message}`)]);
  }
}

/** Runs an action on a seat's answer: a problem with it is that seat's forfeit. */
export function orForfeit<T>(
  reason: IllegalMove,
  action: () => T,
  explain = (complaint: string): string => complaint,
): T {
  try {
    return action();
  } catch (error) {
    if (!(error instanceof ProblemError)) throw error;
    const what = reason === 'illegal-fleet' ? 'placed an illegal fleet' : 'made an illegal shot';
    throw new Forfeit(reason, `${what}: ${explain(error.problems[0]!.message)}`);
  }
}
