import type { Command } from 'commander';
import { addSearch, type FileKind, findFiles, pathsOrInput } from '../../command/checks/many-files.ts';
import { type Finding, readingEntry, type WordedVerdict } from '../../command/checks/report.ts';
import { REPORT_FORMATS, Reporter, type ReportFormat } from '../../command/checks/reporter.ts';
import { addCommon, addFormats, type CommonOptions, wholeNumber } from '../../command/options.ts';
import { type Problem, ProblemError, problem, refusalOf } from '../../engine/problem.ts';
import { shipName } from '../../engine/ship.ts';
import { plural } from '../../engine/words.ts';
import { contentStart, type Line } from '../../notation/text.ts';
import { displayName } from '../../system/files.ts';
import { stderr } from '../../system/output.ts';
import { conflictOf, problemsOf } from './judge.ts';
import { Coach, gradePuzzle, type Step } from './logic/coach.ts';
import { Sheet } from './logic/sheet.ts';
import { type Solutions, solvePuzzle } from './logic/solver.ts';
import { type ReadPuzzle, readLines, splitPuzzles } from './notation/read.ts';
import { mayBePuzzle } from './notation/signs.ts';
import { isWrittenOut, statedBy, textOf } from './options.ts';
import { SAVE_EXTENSION } from './saves.ts';
import { stepJson } from './transcript.ts';

const PUZZLES: FileKind = { noun: 'puzzle', extensions: ['txt', SAVE_EXTENSION] };

interface Options extends CommonOptions {
  readonly format: ReportFormat;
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
  addCommon(addSearch(addFormats(command, REPORT_FORMATS)), [
    'battleship puzzle new --size 6 | battleship puzzle solve --steps',
    'battleship puzzle new --count 20 --out puzzles',
    'battleship puzzle solve puzzles --format junit',
  ]);
}

async function solve(named: readonly string[], options: Options): Promise<void> {
  statedBy(options);
  const paths = await pathsOrInput(named, PUZZLES, options);
  const search = await findFiles(
    paths.filter((path) => !isWrittenOut(path)),
    PUZZLES,
    options,
  );
  const reporter = new Reporter(PUZZLES, options);
  const check = (path: string, isNamed: boolean): void => {
    const error = refusalOf(() => {
      const { file, text } = textOf(path);
      if (!isNamed && !mayBePuzzle(text)) return void search.skipped?.push(path);
      const puzzles = splitPuzzles(text, file);
      for (const lines of puzzles) {
        const verdict = verdictOn(
          lines,
          { file, line: puzzles.length > 1 ? lines[0]!.number : undefined },
          options,
        );
        // The formats for CI services have no place for the steps.
        if (verdict.lines.length > 1 && !['text', 'json'].includes(options.format))
          stderr.write(readingEntry(verdict));
        reporter.add(verdict);
      }
    });
    if (error) reporter.add(unsolved({ file: displayName(path) }, error.problems, options));
  };
  for (const address of paths.filter(isWrittenOut)) check(address, true);
  for (const { path, isNamed } of search.files) check(path, isNamed);
  reporter.end(search);
}

type Name = Pick<Finding, 'file' | 'line'>;

function verdictOn(lines: readonly Line[], name: Name, options: Options): WordedVerdict {
  try {
    const read = readLines(lines);
    const conflict = conflictOf(read, statedBy(options));
    return conflict ? unsolved(name, [conflict], options) : solved(read, name, options);
  } catch (error) {
    if (!(error instanceof ProblemError)) throw error;
    return unsolved(name, error.problems, options);
  }
}

function unsolved(name: Name, problems: readonly Problem[], { steps }: Options): WordedVerdict {
  const fields = { solutions: 0, complete: false, ships: [], grade: null, steps: steps && [] };
  return { ...name, valid: false, problems, lines: [], fields };
}

function solved(read: ReadPuzzle, name: Name, options: Options): WordedVerdict {
  const solutions = solvePuzzle(read.puzzle, options);
  const problems = problemsOf(read, solutions);
  const grade = problems.length === 0 ? gradePuzzle(read.puzzle) : null;
  const sheet = Sheet.of(read.puzzle);
  // Where there is not just one solution, the deductions show how far a person would get.
  const steps = options.steps ? new Coach(sheet)[grade ? 'steps' : 'deductions']() : undefined;
  if (steps && grade && !sheet.isFull) {
    problems.push(
      problem(
        'undecided',
        `the coach gave up after ${plural(steps.length, 'step')}`,
        contentStart(read.start),
      ),
    );
  }
  const ships = solutions.ships?.map(shipName) ?? [];
  const head = `${grade ? `${grade}, ` : ''}${describeCount(solutions)}${ships.length > 0 ? `: ${ships.join(' ')}` : ''}`;
  return {
    ...name,
    valid: problems.length === 0,
    problems,
    lines: steps || ships.length > 0 ? [head, ...(steps ?? []).flatMap(describeStep)] : [],
    fields: {
      solutions: solutions.count,
      complete: solutions.complete,
      ships,
      grade,
      steps: steps?.map(stepJson),
    },
  };
}

function describeCount({ count: counted, complete, otherShips }: Solutions): string {
  const count = Math.max(counted, otherShips ? 2 : 0);
  if (count === 0) return 'no solution found';
  return `${complete ? '' : 'at least '}${plural(count, 'solution')}${count > 1 || !complete ? ', the first' : ''}`;
}

function describeStep({ text, chain = [] }: Step, index: number): string[] {
  return [`${index + 1}. ${text}`, ...chain.map((sentence) => `     ${sentence}`)];
}
