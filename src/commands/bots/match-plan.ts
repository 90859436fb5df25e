// From a match's options to the series that the workers play.
import { parseEntrant } from '../../adapters/bots/entrant.ts';
import type { Series } from '../../adapters/bots/series.ts';
import { learns } from '../../computer/strategies.ts';
import { rulesOf, seedOf } from '../options.ts';
import { DEFAULTS, gameFiles, type RefereeOptions } from './refereeing.ts';

/** Where a test gives up, unless `--games` says otherwise. */
const SPRT_GAMES = 1_000_000;

export interface MatchOptions extends RefereeOptions {
  readonly sprt?: number;
  readonly game?: number;
  readonly inOrder?: boolean;
  readonly format: 'text' | 'json';
}

/** The match as one series. */
export function seriesOf(players: readonly string[], options: MatchOptions): Series {
  const { game, games = options.sprt ? SPRT_GAMES : DEFAULTS.games, timeout = DEFAULTS.timeout } = options;
  const count = Math.max(games, game ?? 0);
  return {
    rules: rulesOf(options),
    seed: seedOf(options),
    timeout,
    entrants: players.map(parseEntrant),
    first: 1,
    step: 1,
    last: game ?? games,
    records: gameFiles(options.out, count, 'txt'),
    logs: gameFiles(options.log, count, 'log'),
  };
}

/** A learner's game depends on those before it, so its match cannot be dealt out, nor a game skipped to. */
export function inParts(whole: Series, { inOrder, game }: MatchOptions, jobs: number): Series[] {
  if (inOrder || whole.entrants.some(({ level }) => level && learns(level))) {
    return [{ ...whole, rehearsals: game && game - 1 }];
  }
  if (game) return [{ ...whole, first: game }];
  const step = Math.min(jobs, whole.last);
  return Array.from({ length: step }, (_, index) => ({ ...whole, first: index + 1, step }));
}
