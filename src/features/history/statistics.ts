import { setImmediate } from 'node:timers/promises';
import type { Problem } from '../../engine/problem.ts';
import type { Rules } from '../../engine/rules.ts';
import { plural } from '../../engine/words.ts';
import { showPageFromMenu } from '../../interactive/menu/pick.ts';
import { styleOf, type Ui } from '../../interactive/ui.ts';
import { PRESET_RULES, ruleValue } from '../../notation/rules.ts';
import { savedGames } from '../../store/games-folder.ts';
import { above, type Page, textPage } from '../../view/screen/layout.ts';
import { localTime } from './game-pages.ts';
import { type Outcome, outcomeOf, type Statistics, statisticsOf } from './statistics-model.ts';
import { drawStatistics } from './statistics-view.ts';
import { describeStatistics } from './words.ts';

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
  const stated = PRESET_RULES.filter((name) => rules[name] !== undefined);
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

export async function showStatistics(ui: Ui): Promise<string[]> {
  const { terminal, format } = ui;
  let damaged = 0;
  const statistics = await readStatistics({
    onDamaged: () => damaged++,
    async onProgress(games): Promise<void> {
      const page = textPage([`Reading your games: ${games}`]);
      if (terminal.redraws) terminal.show({ view: (space) => above(page, [], space) });
      // Lets Ctrl-C be heard.
      await setImmediate();
    },
  });
  const page: Page =
    format === 'line'
      ? textPage(describeStatistics(statistics))
      : (space) => drawStatistics(statistics, space, styleOf(ui));
  await showPageFromMenu(ui, page);
  return damaged > 0
    ? [`The statistics leave out ${plural(damaged, 'damaged game')}: "battleship stats" says why.`]
    : [];
}
