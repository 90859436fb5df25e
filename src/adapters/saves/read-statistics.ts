import type { Problem } from '../../engine/problem.ts';
import type { Rules } from '../../engine/rules.ts';
import { localTime } from '../../io/local-time.ts';
import { RULE_NAMES, ruleValue } from '../../notation/settings.ts';
import { type Outcome, outcomeOf } from '../../session/history/outcome.ts';
import { type Statistics, statisticsOf } from '../../session/history/statistics.ts';
import { savedGames } from './games-folder.ts';

export interface StatisticsRequest {
  /** Only the games that agree with these rules count. */
  readonly rules?: Partial<Rules>;
  onDamaged(problem: Problem): void;
  /** Thousands of games take seconds. This is called now and then, with how many have been read. */
  onProgress?(games: number): Promise<void>;
}

const GAMES_PER_REPORT = 200;

export async function readStatistics({
  rules = {},
  onDamaged,
  onProgress,
}: StatisticsRequest): Promise<Statistics> {
  const stated = RULE_NAMES.filter((name) => rules[name] !== undefined);
  const outcomes: Outcome[] = [];
  let games = 0;
  for (const { record, modified } of savedGames('finished', onDamaged)) {
    const outcome = outcomeOf(record, localTime(modified).slice(0, 10));
    if (outcome && stated.every((name) => ruleValue(rules, name) === ruleValue(outcome.rules, name))) {
      outcomes.push(outcome);
    }
    if (++games % GAMES_PER_REPORT === 0) await onProgress?.(games);
  }
  return statisticsOf(outcomes.reverse());
}
