import type { Command } from 'commander';
import { type FileKind, pathsOrInput } from '../../command/checks/many-files.ts';
import { readingEntry } from '../../command/checks/report.ts';
import { addReport, Reporter, type ReportOptions } from '../../command/checks/reporter.ts';
import type { FoundFile } from '../../command/checks/search.ts';
import { addCommon, wholeNumber } from '../../command/options.ts';
import { stderr } from '../../system/output.ts';
import { checkPuzzles, UNSOLVED } from './check.ts';
import { isWrittenOut, statedBy } from './options.ts';
import { SAVE_EXTENSION } from './saves.ts';

const PUZZLES: FileKind = { noun: 'puzzle', extensions: ['txt', 'json', SAVE_EXTENSION], fields: UNSOLVED };

interface Options extends ReportOptions {
  readonly limit: number;
  readonly steps?: boolean;
}

export function registerSolve(parent: Command): void {
  const command = parent
    .command('solve')
    .description('check that puzzles have exactly one solution, and grade them')
    .argument(
      '[path...]',
      'files, folders to search, globs, puzz.link addresses, game IDs of boats, or - for stdin',
    )
    .option('--limit <number>', 'count up to so many solutions', wholeNumber(1), 2)
    .option('--steps', 'explain the solution, a deduction at a time')
    .action(solve);
  addCommon(addReport(command), [
    'battleship puzzle new --size 6 | battleship puzzle solve --steps',
    'battleship puzzle new --count 20 --out puzzles',
    'battleship puzzle solve puzzles --format junit',
  ]);
}

async function solve(named: readonly string[], options: Options): Promise<void> {
  const checking = { ...options, stated: statedBy(options) };
  const paths = await pathsOrInput(named, PUZZLES, options);
  const reporter = new Reporter(PUZZLES, options);
  const search = await reporter.findFiles(paths.filter((path) => !isWrittenOut(path)));
  function* files(): Generator<FoundFile> {
    yield* paths.filter(isWrittenOut).map((path) => ({ path, isNamed: true }));
    yield* search.files;
  }
  for (const verdict of checkPuzzles({ ...search, files: files() }, checking)) {
    // The formats for CI services have no place for the steps.
    const hasNoPlace = options.format !== 'text' && options.format !== 'json';
    if (hasNoPlace && verdict.lines.length > 1) stderr.write(readingEntry(verdict));
    reporter.add(verdict);
  }
  reporter.end(search);
}
