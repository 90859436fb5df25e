import type { Command } from 'commander';
import { pathsOrInput } from '../../command/checks/many-files.ts';
import { explanationOf } from '../../command/checks/report.ts';
import { addReport, Reporter, type ReportOptions } from '../../command/checks/reporter.ts';
import type { Feature } from '../../command/feature.ts';
import { addCommon, addNotation, addSettings } from '../../command/options.ts';
import { stderr } from '../../system/output.ts';
import { BOARDS, type CheckOptions, checkBoards } from './check.ts';

type Options = CheckOptions & ReportOptions;

export function register(program: Command, features: readonly Feature[]): void {
  const command = program
    .command('validate')
    .description('check board files')
    .argument('[path...]', 'files, folders to search, globs, or - for stdin')
    .option('--explain', 'show how each board was read')
    .action((paths: string[], options: Options) => validate(paths, { ...options, features }));
  addSettings(command, ['only']);
  addCommon(addNotation(addReport(command)), [
    'battleship random | battleship validate',
    'battleship random --count 100 --rules russian --out boards',
    'battleship validate boards --only grid',
    'battleship validate boards/board-001.txt --explain',
    "battleship validate boards --include '*.yaml' --exclude drafts --format junit",
  ]);
}

async function validate(named: readonly string[], options: Options): Promise<void> {
  const reporter = new Reporter(BOARDS, options);
  const search = await reporter.findFiles(await pathsOrInput(named, BOARDS, options));
  for (const board of checkBoards(search, options)) {
    // The formats for CI services have no place for it.
    if (options.explain && options.format !== 'text' && options.format !== 'json')
      stderr.write(explanationOf(board));
    reporter.add(board);
  }
  reporter.end(search);
}
