// The worker threads that play the games, and the messages between them and the main thread.

import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { type Problem, ProblemError } from '../../engine/problem.ts';
import type { Rules } from '../../engine/rules.ts';
import type { Outcome, PlayedGame } from '../../match/referee.ts';
import type { NumberedFiles } from '../../system/numbered-files.ts';
import type { Entrant } from './entrant.ts';
import { endTree, type TreeId } from './process-tree.ts';

/** A worker's task: games of one match that it plays in order, with one process of each bot. */
export interface Batch {
  readonly rules: Rules;
  readonly seed: number;
  readonly timeout: number;
  readonly entrants: readonly Entrant[];
  /** The worker plays game `first`, and then every `step`-th game up to `last`. */
  readonly first: number;
  readonly step: number;
  readonly last: number;
  /** The games up to this number are played only for strategies to learn from, and are not reported. */
  readonly warmUpGames?: number;
  /** In a tournament, a bot that cannot start or always hangs forfeits its games, and the rest goes on. */
  readonly inTournament?: boolean;
  readonly records?: NumberedFiles;
  readonly logs?: NumberedFiles;
}

/** Lines of a bot's stderr for the screen. With a forfeit, they are the last that it wrote before it. */
export interface StderrReport {
  readonly name: string;
  readonly lines: readonly string[];
  readonly forfeit?: NonNullable<Outcome['forfeit']> & { readonly game: number };
}

export type BatchEvent =
  | { readonly kind: 'greeted'; readonly names: readonly string[] }
  | { readonly kind: 'played'; readonly games: readonly PlayedGame[] }
  | ({ readonly kind: 'stderr' } & StderrReport)
  | { readonly kind: 'finished' };

export type WorkerMessage =
  | BatchEvent
  | { readonly kind: 'tree'; readonly id: TreeId; readonly isRunning: boolean }
  | { readonly kind: 'failed'; readonly problems: readonly Problem[] };

/** How long a worker may take to stop by itself. In the middle of a slow game it reads no messages. */
const STOP_MS = 250;

/** Games make only short-lived objects. Without a limit, V8 reserves 48 MB for those in each thread. */
const HEAP = { maxYoungGenerationSizeMb: 12 };

/** `index` is the place of the batch in the list that is being played. */
type BatchListener = (event: BatchEvent, index: number) => void;

/** Threads that play batches, `jobs` at a time. */
export class Workers {
  readonly #running = new Set<Worker>();
  /** A worker that is terminated runs no `exit` listener, so its bots are ended from here. */
  readonly #trees = new Map<string, TreeId>();
  #failure?: unknown;
  #isStopped = false;

  constructor(readonly jobs: number) {
    process.on('exit', () => this.#endTrees());
  }

  get isStopped(): boolean {
    return this.#isStopped;
  }

  /** Resolves when every worker has ended, and every bot with it. */
  async play(all: readonly Batch[], listener: BatchListener): Promise<void> {
    const waiting = all.entries();
    const length = Math.min(this.jobs, all.length);
    await Promise.all(Array.from({ length }, () => this.#work(waiting, listener)));
    this.#endTrees();
    if (this.#failure) throw this.#failure;
  }

  /** Drops the games that are under way, and starts no more. */
  stop(): void {
    this.#isStopped = true;
    for (const worker of this.#running) dismiss(worker);
  }

  async #work(waiting: Iterator<[number, Batch], undefined>, listener: BatchListener): Promise<void> {
    const worker = new Worker(join(__dirname, 'match-worker.cjs'), { resourceLimits: HEAP });
    let index = 0;
    const assign = (): void => {
      const { value } = waiting.next();
      if (!value || this.#isStopped) return void dismiss(worker);
      index = value[0];
      worker.postMessage(value[1]);
    };
    worker.on('error', (error) => this.#abandon(error));
    worker.on('message', (message: WorkerMessage) => {
      try {
        if (message.kind === 'failed') throw new ProblemError(message.problems);
        if (message.kind === 'tree') this.#noteTree(message.id, message.isRunning);
        else if (!this.#failure) listener(message, index);
        if (message.kind === 'finished') assign();
      } catch (error) {
        this.#abandon(error);
      }
    });
    this.#running.add(worker);
    assign();
    await new Promise((resolve) => worker.on('exit', resolve));
    this.#running.delete(worker);
  }

  #abandon(error: unknown): void {
    if (this.#failure) return;
    this.#failure = error;
    this.stop();
  }

  #noteTree(id: TreeId, isRunning: boolean): void {
    if (isRunning) this.#trees.set(id.tag, id);
    else this.#trees.delete(id.tag);
  }

  #endTrees(): void {
    for (const id of this.#trees.values()) endTree(id);
    this.#trees.clear();
  }
}

function dismiss(worker: Worker): void {
  worker.postMessage('stop');
  setTimeout(() => worker.terminate(), STOP_MS).unref();
}
