// Reads, solves and grades the puzzles in the files that were found, for `puzzle solve`.

import type { Finding, WordedVerdict } from '../../command/checks/report.ts';
import type { FileSearch } from '../../command/checks/search.ts';
import { type Problem, ProblemError, problem } from '../../engine/problem.ts';
import type { Rules } from '../../engine/rules.ts';
import { shipName } from '../../engine/ship.ts';
import { plural } from '../../engine/words.ts';
import { contentStart, type Line } from '../../notation/text.ts';
import { displayName } from '../../system/files.ts';
import { assertAgrees, problemsOf } from './judge.ts';
import { Coach, gradePuzzle, type Step } from './logic/coach.ts';
import { Sheet } from './logic/sheet.ts';
import { type Solutions, solvePuzzle } from './logic/solver.ts';
import { type ReadPuzzle, readPuzzleLines, splitPuzzles } from './notation/read.ts';
import { mayBePuzzle } from './notation/signs.ts';
import { puzzleTextOf } from './options.ts';
import { stepJson } from './transcript.ts';

interface Checking {
  readonly stated: Partial<Rules>;
  readonly limit: number;
  readonly steps?: boolean;
}

export const UNSOLVED = { solutions: 0, complete: false, ships: [], grade: null };

type Name = Pick<Finding, 'file' | 'line'>;

/** A file that cannot be read gets a verdict too, and does not stop the others. */
export function* checkPuzzles({ files, skipped }: FileSearch, options: Checking): Generator<WordedVerdict> {
  for (const { path, isNamed } of files) {
    const file = displayName(path);
    try {
      const { text } = puzzleTextOf(path);
      const puzzles = isNamed || mayBePuzzle(text) ? splitPuzzles(text, file) : [];
      if (puzzles.length === 0) skipped?.push(path);
      for (const lines of puzzles)
        yield verdictOn(lines, { file, line: puzzles.length > 1 ? lines[0]!.number : undefined }, options);
    } catch (error) {
      if (!(error instanceof ProblemError)) throw error;
      yield unsolved({ file }, error.problems, options);
    }
  }
}

function verdictOn(lines: readonly Line[], name: Name, options: Checking): WordedVerdict {
  try {
    const read = readPuzzleLines(lines);
    assertAgrees(read, options.stated);
    return solved(read, name, options);
  } catch (error) {
    if (!(error instanceof ProblemError)) throw error;
    return unsolved(name, error.problems, options);
  }
}

function unsolved(name: Name, problems: readonly Problem[], { steps }: Checking): WordedVerdict {
  const fields = { ...UNSOLVED, steps: steps && [] };
  return { ...name, valid: false, problems, lines: [], fields };
}

function solved(read: ReadPuzzle, name: Name, options: Checking): WordedVerdict {
  const solutions = solvePuzzle(read.puzzle, options);
  const problems = problemsOf(read, solutions);
  const grade = problems.length === 0 ? gradePuzzle(read.puzzle) : null;
  const sheet = Sheet.of(read.puzzle);
  // Where there is not just one solution, the deductions show how far a person would get.
  const explain = (coach: Coach): Step[] => (grade ? coach.steps() : coach.deductions());
  const steps = options.steps ? explain(new Coach(sheet)) : undefined;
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
