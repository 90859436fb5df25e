import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { ProblemError } from '../../engine/problem.ts';
import { endTree, type TreeId } from './process-tree.ts';
import type { Series, SeriesEvent, WorkerMessage } from './series.ts';

/** How long a worker may take to stop by itself. One that is deep in a slow game hears nothing. */
const STOP_MS = 250;

/** A game's garbage dies young, but left alone V8 grows its room for that to 48 MB in each thread. */
const HEAP = { maxYoungGenerationSizeMb: 6 };

/** Hears what happens in the series at `index`. */
export type SeriesListener = (event: SeriesEvent, index: number) => void;

/** Threads that play series, `jobs` at a time. */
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
  async play(all: readonly Series[], listener: SeriesListener): Promise<void> {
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

  async #work(waiting: Iterator<[number, Series], undefined>, listener: SeriesListener): Promise<void> {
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
