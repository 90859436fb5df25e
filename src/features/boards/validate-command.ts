import type { Command } from 'commander';
import { addSearch, findFiles, pathsOrInput } from '../../command/checks/many-files.ts';
import { REPORT_FORMATS, Reporter, type ReportFormat } from '../../command/checks/reporter.ts';
import { addCommon, addFormats, addNotation, type CommonOptions } from '../../command/options.ts';
import { BOARDS, checkBoards } from './check.ts';

interface Options extends CommonOptions {
  readonly format: ReportFormat;
}

export function register(program: Command): void {
  const command = program
    .command('validate')
    .description('check board files')
    .argument('[path...]', 'files, folders to search, globs, or - for stdin')
    .action(validate);
  addCommon(addNotation(addSearch(addFormats(command, REPORT_FORMATS))), [
    'battleship random | battleship validate',
    'battleship random --count 100 --rules russian --out boards',
    "battleship validate boards --include '*.yaml' --exclude drafts --format junit",
  ]);
}

async function validate(named: readonly string[], options: Options): Promise<void> {
  const search = await findFiles(await pathsOrInput(named, BOARDS, options), BOARDS, options);
  const reporter = new Reporter(BOARDS, options);
  for (const board of checkBoards(search, options)) reporter.add(board);
  reporter.end(search);
}
