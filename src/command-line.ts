// Runs a command line, and turns however it ends into an exit code.

import { CommanderError } from 'commander';
import { createProgram } from './command/program.ts';
import { ProblemError } from './engine/problem.ts';
import { loadFeatures } from './features/index.ts';
import { EXIT, exitCodeFor, Leave } from './system/exit.ts';
import { OutputClosed, reportNote, reportProblem } from './system/output.ts';

/** What `--color` or `--no-color` told the command that is running. */
let color: boolean | undefined;

/** `args` are the arguments after the program's name. Gives the exit code, and never throws. */
export async function runCommandLine(args: readonly string[]): Promise<number> {
  color = undefined;
  try {
    const program = await createProgram(await loadFeatures(), args[0]);
    program.hook('preAction', (_, command) => {
      color = command.opts().color;
    });
    await program.parseAsync(args, { from: 'user' });
    return exitCodeSoFar();
  } catch (error) {
    return reportEnding(error);
  }
}

/** Tells the person about the error that ended a command, if it needs telling, and gives the exit code. */
export function reportEnding(error: unknown): number {
  try {
    return explain(error);
  } catch {
    // Not even stderr can be written.
    return EXIT.trouble;
  }
}

function explain(error: unknown): number {
  if (error instanceof OutputClosed) return exitCodeSoFar();
  if (error instanceof Leave) return error.interrupted ? EXIT.interrupted : EXIT.done;
  if (error instanceof CommanderError) return error.exitCode === 0 ? EXIT.done : EXIT.trouble;
  if (error instanceof ProblemError) {
    for (const problem of error.problems) reportProblem(problem, color);
    return exitCodeFor(error.code);
  }
  reportNote(`battleship: unexpected error: ${error instanceof Error ? error.message : error}`);
  return EXIT.trouble;
}

/** A command that goes on after a failure, as `validate` does, notes it in `process.exitCode`. */
function exitCodeSoFar(): number {
  return Number(process.exitCode ?? EXIT.done);
}
