// A thread that plays one series after another, until it is told to stop.
import { parentPort } from 'node:worker_threads';
import { ProblemError } from '../../engine/problem.ts';
import type { Series, WorkerMessage } from './series.ts';
import { SeriesPlayer } from './series-player.ts';

let player: SeriesPlayer | undefined;

function post(message: WorkerMessage): void {
  parentPort!.postMessage(message);
}

async function obey(order: Series | 'stop'): Promise<void> {
  if (order === 'stop') {
    player?.close();
    // In a worker this ends only the thread, whose `exit` listeners end any bot that is still running.
    process.exit();
  }
  player = new SeriesPlayer(order, post);
  await player.play();
  player.close();
  post({ kind: 'finished' });
}

parentPort!.on('message', (order) =>
  obey(order).catch((error) => {
    if (!(error instanceof ProblemError)) throw error;
    post({ kind: 'failed', problems: error.problems });
  }),
);
