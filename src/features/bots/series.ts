// What the main thread and the workers tell each other.
import type { Problem } from '../../engine/problem.ts';
import type { Rules } from '../../engine/rules.ts';
import type { Outcome, PlayedGame } from '../../match/referee.ts';
import type { NumberedFiles } from '../../system/numbered-files.ts';
import type { Entrant } from './entrant.ts';
import type { TreeId } from './process-tree.ts';

/** Games of one match that are played in order, with one process of each bot. */
export interface Series {
  readonly rules: Rules;
  readonly seed: number;
  readonly timeout: number;
  readonly entrants: readonly Entrant[];
  /** It plays game `first`, and then every `step`-th up to `last`. */
  readonly first: number;
  readonly step: number;
  readonly last: number;
  /** The games up to this one are played only for the learners' sake, and leave no trace. */
  readonly rehearsals?: number;
  /** Whether a bot that cannot start, or always hangs, forfeits its games unasked, as in a tournament. */
  readonly toleratesAbsence?: boolean;
  readonly records?: NumberedFiles;
  readonly logs?: NumberedFiles;
}

/** Lines of a bot's stderr, which with a forfeit are the last before it. */
export interface Remark {
  readonly name: string;
  readonly lines: readonly string[];
  readonly forfeit?: NonNullable<Outcome['forfeit']> & { readonly game: number };
}

export type SeriesEvent =
  | { readonly kind: 'greeted'; readonly names: readonly string[] }
  | { readonly kind: 'played'; readonly games: readonly PlayedGame[] }
  | ({ readonly kind: 'remark' } & Remark)
  | { readonly kind: 'finished' };

export type WorkerMessage =
  | SeriesEvent
  | { readonly kind: 'tree'; readonly id: TreeId; readonly isRunning: boolean }
  | { readonly kind: 'failed'; readonly problems: readonly Problem[] };
