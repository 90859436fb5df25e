import type { Command } from 'commander';
import { pathsOrInput } from '../../command/checks/many-files.ts';
import { addReport, Reporter, type ReportFormat } from '../../command/checks/reporter.ts';
import type { Feature } from '../../command/feature.ts';
import { addCommon, addNotation, addSettings } from '../../command/options.ts';
import { stdinIsTerminal, withTerminal } from '../../command/prompting.ts';
import { fail, ProblemError } from '../../engine/problem.ts';
import { type CheckOptions, checkFile, checkGames, GAMES } from './check.ts';

interface Options extends CheckOptions {
  readonly format: ReportFormat | 'line';
  readonly each?: boolean;
  readonly watch?: boolean;
}

export function register(program: Command, features: readonly Feature[]): void {
  const command = program
    .command('replay')
    .description('play saved games and scripts, and check every move')
    .argument('[path...]', 'files, folders to search, globs, or - for stdin')
    .option('--finished', 'fail a game that is not over')
    .option('--keep-going', 'report every failed expectation of a game, and count them')
    .option('--watch', 'step through one game in the viewer; with --format line, in words')
    .action((paths: string[], options: Options) => replay(paths, { ...options, features }));
  addCommon(addNotation(addSettings(addReport(command, ['line']), ['marks'])), [
    'battleship match easy normal --games 3 --out games',
    'battleship replay games --finished',
    "battleship replay 'games/*.txt' --format junit",
    'battleship replay games --keep-going --each --format csv',
  ]);
}

async function replay(named: readonly string[], options: Options): Promise<void> {
  if (options.watch) return watch(named, options);
  const { format } = options;
  if (format === 'line') fail('usage', '--format line goes with --watch');
  const fields = { winner: null, ...(options.keepGoing && { checked: 0, failed: 0 }) };
  const reporter = new Reporter({ ...GAMES, fields }, { ...options, format });
  const search = await reporter.findFiles(await pathsOrInput(named, GAMES, options));
  for await (const game of checkGames(search, options)) reporter.add(game);
  reporter.end(search);
}

/** Opens the viewer on any record or script that `replay` passes. */
async function watch(paths: readonly string[], options: Options): Promise<void> {
  const [path, another] = paths;
  const { format } = options;
  if (!path || another || path === '-') fail('usage', '--watch shows one game: name its file');
  if (format !== 'text' && format !== 'line') fail('usage', `--watch draws a game, and writes no ${format}`);
  if (!stdinIsTerminal())
    fail('usage', '--watch needs a terminal: "battleship play --script FILE" prints a game');
  const { verdict, record } = await checkFile(path, options);
  if (!record || !verdict.valid)
    throw new ProblemError(verdict.problems.map((each) => ({ ...each, severity: 'error' })));
  const { watchGame } = await import('./reviewing.ts');
  await withTerminal(options, (ui) => watchGame(ui, record));
}
