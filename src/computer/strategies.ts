import type { Cell } from '../engine/grid.ts';
import { randomLayout } from '../engine/layouts/random-layout.ts';
import type { Random } from '../engine/random.ts';
import type { Rules } from '../engine/rules.ts';
import type { Ship } from '../engine/ship.ts';
import type { View } from '../engine/view.ts';
import { shootDensity } from './density.ts';
import { shootEasy } from './easy.ts';
import { shootHard } from './hard.ts';
import { hideFleet } from './hiding.ts';
import { shootNormal } from './normal.ts';

export const LEVELS = ['easy', 'normal', 'hard', 'density'] as const;
export type Level = (typeof LEVELS)[number];

/** A computer player. It has no memory: an answer depends on the arguments alone. */
export interface Strategy {
  place(rules: Rules, random: Random): Ship[];
  /** Exactly `count` different untried cells. The view must have that many. */
  shoot(view: View, count: number, random: Random): Cell[];
}

export const STRATEGIES: Readonly<Record<Level, Strategy>> = {
  easy: { place: randomLayout, shoot: shootEasy },
  normal: { place: randomLayout, shoot: shootNormal },
  hard: { place: hideFleet, shoot: shootHard },
  density: { place: randomLayout, shoot: shootDensity },
};
