import { setImmediate } from 'node:timers/promises';
import type { Feature } from '../../command/feature.ts';
import { type Problem, unlessRefused } from '../../engine/problem.ts';
import type { Rules } from '../../engine/rules.ts';
import { dayOf } from '../../notation/days.ts';
import { disagreement } from '../../notation/rules.ts';
import { GameCache, type GameFile } from '../../store/cache.ts';
import { finishedRecordIn, latestFiles } from '../../store/games-folder.ts';
import { Skills } from '../../store/skills.ts';
import type { Page, Ui } from '../../ui/mode.ts';
import { showPageFromMenu, textPage } from '../../ui/page.ts';
import {
  type FinishedGame,
  type GameResult,
  resultOf,
  type Statistics,
  statisticsOf,
} from './statistics-model.ts';
import { drawStatistics } from './statistics-view.ts';
import { describeStatistics, leftOutOfStatistics, readingGames } from './words.ts';

export interface StatisticsRequest {
  readonly features: readonly Feature[];
  /** Only the battles that agree with these rules count. */
  readonly rules?: Partial<Rules>;
  onDamaged(problem: Problem): void;
  /** Games that are not in the cache take a while. This is called now and then, with how many have been read. */
  onProgress(games: number): Promise<void>;
}

const GAMES_PER_REPORT = 200;

export async function readStatistics(request: StatisticsRequest): Promise<Statistics> {
  const files = await readFinishedGames(request);
  const statistics = statisticsOf([...files.keys()].reverse());
  const skills = new Skills();
  const accuracies: number[] = [];
  for (const game of statistics.usual?.latest ?? []) {
    const skill = await skills.of(files.get(game)!, () => request.onProgress(files.size));
    if (skill?.accuracy !== undefined) accuracies.push(skill.accuracy);
  }
  skills.save();
  const { features, rules = {}, onDamaged } = request;
  const isSelection = Object.keys(rules).length > 0;
  const tallies = isSelection ? [] : await Promise.all(features.map(({ tally }) => tally?.(onDamaged)));
  return { ...statistics, accuracies, isSelection, tallies: tallies.filter((each) => each !== undefined) };
}

/** The games that count, latest first, each with its file. */
async function readFinishedGames(request: StatisticsRequest): Promise<Map<FinishedGame, GameFile>> {
  const { rules, onDamaged, onProgress } = request;
  const cache = new GameCache<GameResult | null>('results');
  const games = new Map<FinishedGame, GameFile>();
  let replayed = 0;
  const replay = (file: GameFile): GameResult | null => {
    replayed++;
    const record = finishedRecordIn(file);
    return (record && resultOf(record)) ?? null;
  };
  for (const file of latestFiles()) {
    const result = unlessRefused(() => cache.get(file, () => replay(file)), onDamaged);
    if (result && !(rules && disagreement(result.rules, rules))) {
      games.set({ day: dayOf(file.stats.mtime), ...result }, file);
    }
    if (replayed === GAMES_PER_REPORT) {
      replayed = 0;
      await onProgress(games.size);
    }
  }
  cache.save();
  return games;
}

export async function showStatistics(ui: Ui, features: readonly Feature[]): Promise<void> {
  let damaged = 0;
  const statistics = await readStatistics({
    features,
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
