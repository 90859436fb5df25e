import type { Command } from 'commander';
import { type BoardSource, boardSources } from '../../adapters/repository/board-files.ts';
import { exclusionOf } from '../../adapters/repository/walk.ts';
import { fail } from '../../engine/problem.ts';
import { stdout } from '../../io/output.ts';
import { typedPath } from '../../io/paths.ts';
import { stdinIsTerminal, withTerminal } from '../../io/terminal/terminal.ts';
import { boardReader, type ReadOptions } from '../../notation/board/read.ts';
import { githubReport } from '../../render/reports/github.ts';
import { jsonReport } from '../../render/reports/json.ts';
import { junitReport } from '../../render/reports/junit.ts';
import type { Report, Verdict } from '../../render/reports/report.ts';
import { textReport } from '../../render/reports/text.ts';
import { EXIT, exitCodeFor } from '../exit.ts';
import {
  addCommon,
  addFormats,
  addLetters,
  type CommonOptions,
  notAFlag,
  readOptionsOf,
} from '../options.ts';
import { reportProblem } from '../report.ts';

const REPORTS = {
  text: (color) => textReport(stdout.colors(color)),
  json: jsonReport,
  github: githubReport,
  junit: () => junitReport(stdout.colors(false)),
} satisfies Record<string, (color?: boolean) => Report>;

interface ValidateOptions extends CommonOptions, Pick<ReadOptions, 'letters'> {
  readonly format: keyof typeof REPORTS;
  readonly strict?: boolean;
  readonly exclude?: readonly string[];
}

export function register(program: Command): void {
  const command = program
    .command('validate')
    .description('check board files')
    .argument('[path...]', 'files, folders to search, or - for stdin');
  addLetters(addFormats(command, Object.keys(REPORTS)))
    .option('--strict', 'fail on warnings too')
    .option('--exclude <glob>', "leave this out of a folder's search (repeatable)", addGlob);
  addCommon(command, [
    'battleship random | battleship validate',
    'battleship random --count 100 --rules russian | battleship validate --format junit',
  ]).action(validate);
}

function addGlob(glob: string, globs: readonly string[] = []): string[] {
  return [...globs, notAFlag(glob)];
}

async function validate(named: readonly string[], options: ValidateOptions): Promise<void> {
  const paths = named.length > 0 ? named : [stdinIsTerminal() ? await askForPath(options) : '-'];
  const report = REPORTS[options.format](options.color);
  const tally = { boards: 0, failed: 0, errors: 0, warnings: 0 };
  const read = boardReader(readOptionsOf(options));
  let exitCode: number = EXIT.done;

  for (const source of boardSources(paths, await exclusionOf(options.exclude ?? []))) {
    const verdict = verdictOn(source, read, options.strict);
    tally.boards++;
    if (!verdict.valid) tally.failed++;
    for (const problem of verdict.problems) {
      tally[`${problem.severity}s`]++;
      if (!problem.line) reportProblem(problem, options.color);
      if (verdict.valid) continue;
      // Set at once, so that it holds even if the reader of the report leaves early.
      exitCode = Math.max(exitCode, exitCodeFor(problem.code));
      process.exitCode = exitCode;
    }
    stdout.queue(report.add(verdict));
  }
  if (tally.boards === 0) {
    fail(
      'no-input',
      'found no board: a folder is searched for .txt, .board, .csv, .tsv, .json and .jsonl files',
    );
  }
  stdout.write(report.end(tally));
}

async function askForPath(options: ValidateOptions): Promise<string> {
  const answer = await withTerminal(options, (terminal) => terminal.ask('Board file or folder'));
  return typedPath(answer) || fail('no-input', 'name a board file or a folder');
}

function verdictOn(source: BoardSource, read: ReturnType<typeof boardReader>, strict = false): Verdict {
  const { file, line } = source;
  if ('problems' in source) return { file, valid: false, ships: [], problems: source.problems };
  const { valid, ships, problems } = read(source.text, file);
  return {
    file,
    line,
    valid: strict ? problems.length === 0 : valid,
    ships,
    problems: line ? problems.map((each) => ({ ...each, line })) : problems,
  };
}
