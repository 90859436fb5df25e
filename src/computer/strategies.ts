import type { Cell } from '../engine/grid.ts';
import { randomLayout } from '../engine/layouts/random-layout.ts';
import type { Level } from '../engine/players.ts';
import type { Random } from '../engine/random.ts';
import type { Rules } from '../engine/rules.ts';
import type { Ship } from '../engine/ship.ts';
import type { View } from '../engine/view.ts';
import { admiral } from './admiral/admiral.ts';
import { shootCasual, shootDensity, shootEasy, shootNormal } from './basic-levels.ts';
import { shootHard } from './hard.ts';
import { hideFleet } from './hiding.ts';
import type { PastGame } from './past-game.ts';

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

export const STRATEGIES: Readonly<Record<Level, Strategy>> = {
  easy: { place: randomLayout, shoot: shootEasy },
  casual: { place: randomLayout, shoot: shootCasual },
  normal: { place: randomLayout, shoot: shootNormal },
  hard: { place: hideFleet, shoot: shootHard },
  admiral: admiral(),
  density: { place: randomLayout, shoot: shootDensity },
};

/** Whether a level's play depends on its earlier games, which must then be played in order. */
export function learns(level: Level): boolean {
  return STRATEGIES[level].learn !== undefined;
}
