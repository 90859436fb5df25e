// The entry of a worker thread, which plays one batch of games after another until it is told to stop.

import { setImmediate } from 'node:timers/promises';
import { parentPort } from 'node:worker_threads';
import { ProblemError } from '../../engine/problem.ts';
import { ComputerSeat } from '../../game/computer-seat.ts';
import type { Forfeit, Seat } from '../../game/seat.ts';
import { type Contestant, type PlayedGame, referee } from '../../match/referee.ts';
import { disqualifyHanging, TIMEOUTS_TO_DISQUALIFY } from '../../match/tournament.ts';
import { BatchRecorder } from './batch-recorder.ts';
import { BotSeat, failToStart } from './bot-seat.ts';
import { type Entrant, provisionalName } from './entrant.ts';
import { distinctNames } from './names.ts';
import type { Batch, WorkerMessage } from './workers.ts';

/** How often a worker sends its results, and pauses to see whether it has been told to stop. */
const REPORT_MS = 50;

/** Seats the players of a batch, and has its games refereed. */
class BatchRunner {
  readonly #recorder: BatchRecorder;
  readonly #unreported: PlayedGame[] = [];
  #reportedAt = performance.now();

  constructor(private readonly batch: Batch) {
    this.#recorder = new BatchRecorder(batch, (report) => post({ kind: 'stderr', ...report }));
  }

  async play(): Promise<void> {
    const { rules, seed, first, step, last, warmUpGames = 0, records, logs, inTournament } = this.batch;
    let contestants = await this.#seatAll();
    const firstGames: PlayedGame[] = [];
    for (let number = first; number <= last; number += step) {
      this.#recorder.beginGame(number);
      const game = await referee(rules, await restarted(contestants), seed, number);
      this.#recorder.endGame(game, contestants);
      if (inTournament && number <= TIMEOUTS_TO_DISQUALIFY) firstGames.push(game);
      if (inTournament && number === TIMEOUTS_TO_DISQUALIFY)
        contestants = disqualifyHanging(contestants, firstGames);
      if (number > warmUpGames) this.#unreported.push({ number, outcomes: game.outcomes });
      const isDue = performance.now() - this.#reportedAt >= REPORT_MS;
      // A game that has a file is reported at once, so that the two agree however the match ends.
      if (isDue || records || logs) this.#report();
      if (!isDue) continue;
      await setImmediate();
      this.#reportedAt = performance.now();
    }
    this.#report();
    await Promise.all(contestants.map(({ seat }) => seat.stop?.()));
  }

  /** Sends the last results and writes the last log, also when the batch is cut short. */
  close(): void {
    this.#report();
    this.#recorder.close();
  }

  #report(): void {
    if (this.#unreported.length > 0) post({ kind: 'played', games: this.#unreported.splice(0) });
  }

  async #seatAll(): Promise<Contestant[]> {
    const { entrants, inTournament } = this.batch;
    const seated: { seat: Seat; absence?: Forfeit }[] = [];
    for (const [index, entrant] of entrants.entries()) {
      const seat = this.#seatFor(entrant, index);
      const absence = seat instanceof BotSeat ? await seat.start() : undefined;
      if (absence && !inTournament) {
        this.#recorder.failedToStart(index);
        failToStart(entrant, absence);
      }
      seated.push({ seat, absence });
    }
    const claims = seated.map(({ seat }, index) => seat.occupant.name ?? provisionalName(entrants[index]!));
    const names = distinctNames(claims, (index) => entrants[index]!.name !== undefined);
    this.#recorder.names = names;
    post({ kind: 'greeted', names });
    return seated.map((each, index) => ({ ...each, name: names[index]! }));
  }

  #seatFor(entrant: Entrant, index: number): Seat {
    if (entrant.level) return new ComputerSeat(entrant.level);
    return new BotSeat(entrant, {
      timeout: this.batch.timeout,
      timeoutFlag: '--timeout',
      onLine: (stream, text) => this.#recorder.addLine(index, stream, text),
      onTree: (id, isRunning) => post({ kind: 'tree', id, isRunning }),
    });
  }
}

/** Starts the bots again that were ended for a forfeit. One that fails to start is absent from this game only. */
async function restarted(contestants: readonly Contestant[]): Promise<Contestant[]> {
  const ready: Contestant[] = [];
  for (const contestant of contestants) {
    const { seat, absence } = contestant;
    ready.push(
      seat instanceof BotSeat && !absence ? { ...contestant, absence: await seat.start() } : contestant,
    );
  }
  return ready;
}

let runner: BatchRunner | undefined;

function post(message: WorkerMessage): void {
  parentPort!.postMessage(message);
}

async function handle(order: Batch | 'stop'): Promise<void> {
  if (order === 'stop') {
    runner?.close();
    // In a worker this ends only the thread, whose `exit` listeners end any bot that is still running.
    process.exit();
  }
  runner = new BatchRunner(order);
  await runner.play();
  runner.close();
  post({ kind: 'finished' });
}

parentPort!.on('message', (order) =>
  handle(order).catch((error) => {
    if (!(error instanceof ProblemError)) throw error;
    post({ kind: 'failed', problems: error.problems });
  }),
);
