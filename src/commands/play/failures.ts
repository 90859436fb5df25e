// What goes wrong in a script: whether it stops, and how that shows in the transcript and the exit code.
import { fail, ProblemError } from '../../engine/problem.ts';
import type { Listener } from '../../game/events.ts';
import type { OnOutcome } from '../../session/outcomes.ts';
import { EXIT, exitCodeFor } from '../../system/exit.ts';
import type { GameFileOptions } from './options.ts';

const MAX_BAD_MOVES = 100;

/** Puts what stopped a script into its transcript and its exit code. */
export function reportFailure(error: unknown, print: Listener): void {
  if (!(error instanceof ProblemError)) throw error;
  report(error, print);
  process.exitCode = exitCodeFor(error.code);
}

function report({ problems }: ProblemError, print: Listener): void {
  for (const problem of problems) print({ kind: 'error', problem });
}

export function outcomeHandler({ keepGoing }: GameFileOptions, print: Listener): OnOutcome {
  let badMoves = 0;
  return (error) => {
    badMoves = error ? badMoves + 1 : 0;
    if (!error) return;
    if (!keepGoing || exitCodeFor(error.code) === EXIT.trouble) throw error;
    report(error, print);
    if (error.code === 'expectation') process.exitCode = EXIT.wrongInput;
    if (badMoves < MAX_BAD_MOVES) return;
    const { file, line, column } = error.problems[0]!;
    fail(error.code, `gave up after ${MAX_BAD_MOVES} bad moves in a row`, { file, line, column });
  };
}
