import type { Command } from 'commander';
import { addSearch, findFiles, pathsOrInput } from '../../command/checks/many-files.ts';
import { REPORT_FORMATS, Reporter, type ReportFormat } from '../../command/checks/reporter.ts';
import { addCommon, addFormats, addNotation, addSettings } from '../../command/options.ts';
import { fail } from '../../engine/problem.ts';
import { type CheckOptions, checkGames, GAMES } from './check.ts';

interface Options extends CheckOptions {
  readonly format: ReportFormat | 'line';
  readonly watch?: boolean;
}

export function register(program: Command): void {
  const command = program
    .command('replay')
    .description('play saved games and scripts, and check every move')
    .argument('[path...]', 'files, folders to search, globs, or - for stdin')
    .option('--finished', 'fail a game that has no winner')
    .option('--watch', 'step through one game in the viewer; with --format line, in words')
    .action(replay);
  addCommon(
    addNotation(addSearch(addSettings(addFormats(command, [...REPORT_FORMATS, 'line']), ['marks']))),
    [
      'battleship match easy normal --games 3 --out games',
      'battleship replay games --finished',
      "battleship replay 'games/*.txt' --format junit",
    ],
  );
}

async function replay(named: readonly string[], options: Options): Promise<void> {
  if (options.watch) return (await import('../../commands/replays/watch.ts')).watch(named, options);
  const { format } = options;
  if (format === 'line') fail('usage', '--format line goes with --watch');
  const search = await findFiles(await pathsOrInput(named, GAMES, options), GAMES, options);
  const reporter = new Reporter(GAMES, { ...options, format });
  for await (const game of checkGames(search, options)) reporter.add(game);
  reporter.end(search);
}
