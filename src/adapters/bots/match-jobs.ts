import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { type Problem, ProblemError } from '../../engine/problem.ts';
import type { Rules } from '../../engine/rules.ts';
import type { NumberedFiles } from '../../io/numbered-files.ts';
import type { Outcome } from '../../match/referee.ts';

export interface Match {
  readonly rules: Rules;
  /** Levels or commands. */
  readonly players: readonly string[];
  readonly games: number;
  readonly seed: number;
  readonly timeout: number;
  readonly jobs: number;
  readonly records?: NumberedFiles;
}

/** A job plays game `first`, and then every `jobs`-th. */
export interface Job extends Match {
  readonly first: number;
}

export interface PlayedGame {
  readonly number: number;
  readonly outcomes: readonly Outcome[];
}

export type JobMessage =
  { played: readonly PlayedGame[] } | { log: string } | { problems: readonly Problem[] };

export interface MatchWatcher {
  onGame(game: PlayedGame): void;
  onLog(line: string): void;
  readonly stop: AbortSignal;
}

/** Resolves when every job has ended, and every bot with it. */
export async function runMatch(match: Match, { onGame, onLog, stop }: MatchWatcher): Promise<void> {
  const workers = Array.from({ length: match.jobs }, (_, index) => {
    const job: Job = { ...match, first: index + 1 };
    return new Worker(join(__dirname, 'match-worker.cjs'), { workerData: job });
  });
  let failure: unknown;
  const stopAll = (): void => {
    for (const worker of workers) worker.postMessage('stop');
  };
  const abandon = (error: unknown): void => {
    failure ??= error;
    stopAll();
  };
  const hear = (message: JobMessage): void => {
    try {
      if ('played' in message) message.played.forEach(onGame);
      else if ('log' in message) onLog(message.log);
      else throw new ProblemError(message.problems);
    } catch (error) {
      abandon(error);
    }
  };
  stop.addEventListener('abort', stopAll);
  await Promise.all(
    workers.map(
      (worker) =>
        new Promise((resolve) => worker.on('message', hear).on('error', abandon).on('exit', resolve)),
    ),
  );
  if (failure) throw failure;
}
