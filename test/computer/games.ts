import type { Strategy } from '../../src/computer/strategy.ts';
import { Game } from '../../src/engine/game.ts';
import { Random } from '../../src/engine/random.ts';
import type { Rules } from '../../src/engine/rules.ts';

/** Sinks one fleet, and returns the shots it took. A seed gives every shooter the same fleet. */
export function playSolo(rules: Rules, { place, shoot }: Strategy, ...seed: [number, ...number[]]): number {
  const random = new Random(...seed);
  const fleet = place(rules, random);
  const game = new Game(rules, { 1: fleet, 2: fleet }, true);
  while (!game.winner) game.fire(shoot(game.view(1), game.shotsDue, random));
  return game.score(1).shots;
}

/** The shots taken in each of so many games. */
export function soloShots(rules: Rules, strategy: Strategy, games: number, seed: number): number[] {
  return Array.from({ length: games }, (_, game) => playSolo(rules, strategy, seed, game));
}

export function mean(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0) / values.length;
}

/** The mean and its standard error. */
export function withError(values: number[]): string {
  const middle = mean(values);
  const error = Math.sqrt(mean(values.map((value) => (value - middle) ** 2)) / (values.length - 1));
  return `${middle.toFixed(2)} ± ${error.toFixed(2)}`;
}
