import type { Cell } from '../engine/grid.ts';
import { type Move, shotsOf } from '../engine/move.ts';
import { opponent, type Player } from '../engine/players.ts';
import type { Random } from '../engine/random.ts';
import type { Rules } from '../engine/rules.ts';
import type { Ship } from '../engine/ship.ts';
import type { View } from '../engine/view.ts';

/** A finished game, as one of its players saw it. */
export interface PastGame {
  readonly rules: Rules;
  /** The opponent's ships, as revealed at the end: a legal fleet. */
  readonly fleet: readonly Ship[];
  /** Where this player fired, in order. */
  readonly fired: readonly Cell[];
  /** Where the opponent fired, in order. */
  readonly incoming: readonly Cell[];
}

export function pastGame(
  rules: Rules,
  moves: readonly Move[],
  self: Player,
  fleet: readonly Ship[],
): PastGame {
  const shots = moves.flatMap(shotsOf);
  const cellsOf = (player: Player): Cell[] =>
    shots.filter((shot) => shot.player === player).map(({ cell }) => cell);
  return { rules, fleet, fired: cellsOf(self), incoming: cellsOf(opponent(self)) };
}

/** Such rules have the same positions, so what is learned under one applies under the other. */
export function sameGridAndFleet(a: Rules, b: Rules): boolean {
  return (
    a.size.columns === b.size.columns && a.size.rows === b.size.rows && a.fleet.join() === b.fleet.join()
  );
}

/**
 * A computer player. It keeps no state, and bounds its effort by work and not by the clock, so the same
 * arguments always give the same answer.
 */
export interface Strategy {
  place(rules: Rules, random: Random): Ship[];
  /** Exactly `count` different untried cells. The view must have that many. */
  shoot(view: View, count: number, random: Random): Cell[];
  /** Returns a new player that has learned from a finished game. */
  learn?(game: PastGame): Strategy;
  /** A sentence to the opponent on what it has noticed, if the games show anything. */
  remark?(): string | undefined;
}

/** A strategy that may answer with a promise. `measure` and `runBot` wait for it. */
export interface AsyncStrategy {
  place(rules: Rules, random: Random): Ship[] | Promise<Ship[]>;
  shoot(view: View, count: number, random: Random): Cell[] | Promise<Cell[]>;
  learn?(game: PastGame): AsyncStrategy;
  remark?(): string | undefined;
}
