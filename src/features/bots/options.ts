// What the commands that referee bots share: their options, and what is made from them.

import { type Command, Option } from 'commander';
import { type CommonOptions, notAFlag, wholeNumber } from '../../command/options.ts';
import { LEVELS } from '../../engine/players.ts';
import { onStopSignal } from '../../system/exit.ts';
import type { NumberedFiles } from '../../system/numbered-files.ts';
import { reportNote } from '../../system/output.ts';
import { stderrLines } from './words.ts';
import type { StderrReport, Workers } from './workers.ts';

export const DEFAULTS = { games: 100, timeout: 2000 };
export const PLAYER_HELP = `${LEVELS.join(', ')}, or a command such as "python3 bot.py"; NAME= before it names it`;

export const positiveNumber = wholeNumber(1, 2 ** 31 - 1);

export interface RefereeOptions extends CommonOptions {
  readonly games?: number;
  readonly timeout?: number;
  readonly jobs?: number;
  readonly out?: string;
  readonly log?: string;
  readonly force?: boolean;
}

export function addRefereeOptions(command: Command, help: { games: string; out: string }): Command {
  return command
    .option('--games <number>', `${help.games} (default: ${DEFAULTS.games})`, positiveNumber)
    .addOption(timeoutOption())
    .option('--jobs <number>', 'games played at once (default: one for each core)', wholeNumber(1, 256))
    .option('--out <folder>', help.out, notAFlag)
    .option('--log <folder>', "keep each game's conversation there, with the bots' stderr", notAFlag)
    .option('--force', 'overwrite what is in those folders');
}

export function timeoutOption(): Option {
  const help = `how long a bot may take to answer (default: ${DEFAULTS.timeout})`;
  return new Option('--timeout <ms>', help).argParser(positiveNumber);
}

/** A signal such as Ctrl-C stops the workers only, so that the games so far can still be reported. */
export async function createWorkers({ jobs }: RefereeOptions): Promise<Workers> {
  const { availableParallelism } = await import('node:os');
  const { Workers } = await import('./workers.ts');
  const workers = new Workers(jobs ?? availableParallelism());
  onStopSignal((code) => {
    process.exitCode = code;
    workers.stop();
  });
  return workers;
}

export function gameFiles(
  folder: string | undefined,
  count: number,
  extension: 'txt' | 'log',
): NumberedFiles | undefined {
  return folder === undefined ? undefined : { folder, stem: 'game', count, extension };
}

/** `opponent` says which match the game was in, where there are several. */
export function showStderr(report: StderrReport, opponent?: string): void {
  for (const line of stderrLines(report, opponent)) reportNote(line);
}
