import { setImmediate } from 'node:timers/promises';
import type { Problem } from '../../engine/problem.ts';
import type { Rules } from '../../engine/rules.ts';
import { disagreement } from '../../notation/rules.ts';
import { savedGames } from '../../store/games-folder.ts';
import type { Page, Ui } from '../../ui/mode.ts';
import { showPageFromMenu, textPage } from '../../ui/page.ts';
import { localTime } from './game-pages.ts';
import { type FinishedGame, finishedGameOf, type Statistics, statisticsOf } from './statistics-model.ts';
import { drawStatistics } from './statistics-view.ts';
import { describeStatistics, leftOutOfStatistics, readingGames } from './words.ts';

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
  const outcomes: FinishedGame[] = [];
  let games = 0;
  for (const { record, modified } of savedGames('finished', onDamaged)) {
    const outcome = finishedGameOf(record, localTime(modified).slice(0, 10));
    if (outcome && !disagreement(outcome.rules, rules)) {
      outcomes.push(outcome);
    }
    if (++games % GAMES_PER_REPORT === 0) await onProgress?.(games);
  }
  return statisticsOf(outcomes.reverse());
}

export async function showStatistics(ui: Ui): Promise<void> {
  let damaged = 0;
  const statistics = await readStatistics({
    onDamaged: () => damaged++,
    async onProgress(games): Promise<void> {
      ui.show(textPage([readingGames(games)]));
      // Lets Ctrl-C be heard.
      await setImmediate();
    },
  });
  const drawn: Page = (frame) => drawStatistics(statistics, frame, ui.style);
  await showPageFromMenu(ui, ui.style.format === 'line' ? textPage(describeStatistics(statistics)) : drawn);
  if (damaged > 0) ui.notify(leftOutOfStatistics(damaged));
}
