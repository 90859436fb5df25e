import { randomLayout } from '../engine/layouts/random-layout.ts';
import type { Level } from '../engine/players.ts';
import { admiral } from './admiral/admiral.ts';
import { shootCasual, shootDensity, shootEasy, shootNormal } from './basic-levels.ts';
import { shootHard } from './hard.ts';
import { hideFleet } from './hiding.ts';
import type { Strategy } from './strategy.ts';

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
