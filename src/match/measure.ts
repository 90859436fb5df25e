import type { AsyncStrategy } from '../computer/strategy.ts';
import { assertFleetFits } from '../engine/layouts/random-layout.ts';
import { fail } from '../engine/problem.ts';
import { DEFAULT_RULES, type Rules } from '../engine/rules.ts';
import { ComputerSeat } from '../game/computer-seat.ts';
import { referee } from './referee.ts';
import type { MatchReport } from './results.ts';
import { Scoreboard } from './scoreboard.ts';

export interface MeasureOptions {
  /** Without one, the strategy shoots alone at random fleets. */
  readonly against?: AsyncStrategy;
  readonly rules?: Rules;
  readonly games?: number;
  readonly seed?: number;
}

/** Plays the games of `battleship match --in-order` in this thread. What a strategy throws is passed on. */
export async function measure(strategy: AsyncStrategy, options: MeasureOptions = {}): Promise<MatchReport> {
  const { against, rules = DEFAULT_RULES, games = 100, seed = 0 } = options;
  if (!Number.isInteger(games) || games < 1) fail('usage', 'games must be a whole number from 1');
  assertFleetFits(rules);
  const contestants = [
    { name: 'strategy', seat: new ComputerSeat(strategy) },
    ...(against ? [{ name: 'opponent', seat: new ComputerSeat(against) }] : []),
  ];
  const scoreboard = new Scoreboard(
    { rules, seed, games },
    contestants.map(({ name }) => name),
  );
  for (let number = 1; number <= games; number++) {
    scoreboard.add(await referee(rules, contestants, seed, number));
  }
  return scoreboard.report();
}
