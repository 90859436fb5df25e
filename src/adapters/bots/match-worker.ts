// One job of a match, on a thread of its own, with its own copies of the bots.
import { setImmediate } from 'node:timers/promises';
import { parentPort, workerData } from 'node:worker_threads';
import { LEVELS } from '../../computer/strategies.ts';
import { ProblemError } from '../../engine/problem.ts';
import { writeWhole } from '../../io/files.ts';
import { numberedPath } from '../../io/numbered-files.ts';
import { type RefereedGame, referee } from '../../match/referee.ts';
import { writeRecord } from '../../notation/script/record.ts';
import { printable } from '../../notation/text.ts';
import { ComputerSeat } from '../../session/seats/computer-seat.ts';
import type { Seat } from '../../session/seats/seat.ts';
import { botSeat } from './bot-process.ts';
import type { Job, JobMessage, PlayedGame } from './match-jobs.ts';

/** How long results are gathered before they are sent, and a request to stop is looked for. */
const REPORT_MS = 50;

const job: Job = workerData;
const seats: Seat[] = [];
const played: PlayedGame[] = [];

function post(message: JobMessage): void {
  parentPort!.postMessage(message);
}

async function seatPlayers(): Promise<void> {
  for (const player of job.players) {
    const level = LEVELS.find((each) => each === player);
    if (level) seats.push(new ComputerSeat(level));
    else seats.push(await botSeat(player, job.timeout, (log) => post({ log })).start());
  }
}

async function playGames(): Promise<void> {
  let reportedAt = performance.now();
  for (let number = job.first; number <= job.games; number += job.jobs) {
    const game = await referee(job.rules, seats, job.seed, number);
    if (job.records) keep(game, numberedPath(job.records, number));
    played.push({ number, outcomes: game.outcomes });
    if (performance.now() - reportedAt < REPORT_MS) continue;
    post({ played: played.splice(0) });
    await setImmediate();
    reportedAt = performance.now();
  }
}

function keep({ record, outcomes }: RefereedGame, path: string): void {
  const remarks = outcomes.flatMap(({ name, forfeit }) =>
    forfeit ? `# forfeit: ${name} ${forfeit.message}` : [],
  );
  writeWhole(path, writeRecord(record) + remarks.map((remark) => `${printable(remark)}\n`).join(''));
}

/** In a worker this ends only the thread, whose `exit` listeners end any bot that is still running. */
function leave(): void {
  post({ played });
  process.exit();
}

async function work(): Promise<void> {
  parentPort!.once('message', leave);
  try {
    await seatPlayers();
    await playGames();
    await Promise.all(seats.map((seat) => seat.stop?.()));
  } catch (error) {
    if (!(error instanceof ProblemError)) throw error;
    post({ problems: error.problems });
  }
  leave();
}

void work();
