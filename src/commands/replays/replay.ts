import type { Command } from 'commander';
import { addSearch, findFiles, pathsOrInput } from '../many-files.ts';
import { addCommon, addFormats, addNotation } from '../options.ts';
import { REPORT_FORMATS, Reporter, type ReportFormat } from '../reporter.ts';
import { type CheckOptions, checkGames, GAMES } from './check.ts';

interface Options extends CheckOptions {
  readonly format: ReportFormat;
}

export function register(program: Command): void {
  const command = program
    .command('replay')
    .description('play saved games and scripts, and check every move')
    .argument('[path...]', 'files, folders to search, globs, or - for stdin')
    .option('--finished', 'fail a game that has no winner')
    .action(replay);
  addCommon(addNotation(addSearch(addFormats(command, REPORT_FORMATS))), [
    'battleship match easy normal --games 3 --out games',
    'battleship replay games --finished',
    "battleship replay 'games/*.txt' --format junit",
  ]);
}

async function replay(named: readonly string[], options: Options): Promise<void> {
  const search = await findFiles(await pathsOrInput(named, GAMES, options), GAMES, options);
  const reporter = new Reporter(GAMES, options);
  for await (const game of checkGames(search, options)) reporter.add(game);
  reporter.end(search);
}
