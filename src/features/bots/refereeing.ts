// What `match` and `tournament` share.

import type { Command } from 'commander';
import { type CommonOptions, notAFlag, wholeNumber } from '../../command/options.ts';
import { LEVELS } from '../../engine/players.ts';
import { onStopSignal } from '../../system/exit.ts';
import type { NumberedFiles } from '../../system/numbered-files.ts';
import { reportNote } from '../../system/output.ts';
import type { Remark } from './series.ts';
import type { Workers } from './workers.ts';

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
    .option(
      '--timeout <ms>',
      `how long a bot may take to answer (default: ${DEFAULTS.timeout})`,
      positiveNumber,
    )
    .option('--jobs <number>', 'games played at once (default: one for each core)', wholeNumber(1, 256))
    .option('--out <folder>', help.out, notAFlag)
    .option('--log <folder>', "keep each game's conversation there, with the bots' stderr", notAFlag)
    .option('--force', 'overwrite what is in those folders');
}

/** Workers that a signal stops, so that what has been played can still be reported. */
export async function hireWorkers({ jobs }: RefereeOptions): Promise<Workers> {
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
export function reportRemark({ name, lines, forfeit }: Remark, opponent?: string): void {
  for (const line of lines) reportNote(`${name}: ${line}`);
  if (!forfeit) return;
  const game = `game ${forfeit.game}${opponent === undefined ? '' : ` against ${opponent}`}`;
  reportNote(`battleship: ${name} forfeits ${game}: it ${forfeit.message}`);
}
