// Runs the command line, and turns however it ends into an exit code.

import { CommanderError } from 'commander';
import { createProgram } from './command/program.ts';
import { ProblemError } from './engine/problem.ts';
import { loadFeatures } from './features/index.ts';
import { EXIT, exitCodeFor, Leave } from './system/exit.ts';
import { commandLineArguments } from './system/file-names.ts';
import { OutputClosed, reportNote, reportProblem } from './system/output.ts';

let color: boolean | undefined;

async function main(args: readonly string[]): Promise<void> {
  const program = await createProgram(await loadFeatures(), args[0]);
  program.hook('preAction', (_, command) => {
    color = command.opts().color;
  });
  await program.parseAsync(args, { from: 'user' });
}

function explain(error: unknown): number | undefined {
  if (error instanceof OutputClosed) return undefined;
  if (error instanceof Leave) return error.interrupted ? EXIT.interrupted : EXIT.done;
  if (error instanceof CommanderError) return error.exitCode === 0 ? EXIT.done : EXIT.trouble;
  if (error instanceof ProblemError) {
    for (const problem of error.problems) reportProblem(problem, color);
    return exitCodeFor(error.code);
  }
  reportNote(`battleship: unexpected error: ${error instanceof Error ? error.message : error}`);
  return EXIT.trouble;
}

function end(error: unknown): void {
  try {
    process.exitCode = explain(error) ?? process.exitCode;
  } catch {
    // Not even stderr can be written.
    process.exitCode = EXIT.trouble;
  }
}

process.on('uncaughtException', (error) => {
  end(error);
  process.exit();
});
main(commandLineArguments()).catch(end);
