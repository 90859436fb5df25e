import { Command, CommanderError } from 'commander';
import { ProblemError } from '../engine/problem.ts';
import { renderProblem } from '../render/problem.ts';
import { OutputClosed, stderr } from '../system/output.ts';
import { EXIT, exitCodeFor } from './exit.ts';
import { addValidate } from './validate.ts';

const program = new Command('battleship').exitOverride();
addValidate(program);
program.parseAsync().catch((error) => {
  if (error instanceof OutputClosed) return;
  if (error instanceof CommanderError) process.exitCode = error.exitCode && EXIT.trouble;
  else if (error instanceof ProblemError) {
    for (const problem of error.problems) stderr.write(renderProblem(problem, stderr.colors(undefined)));
    process.exitCode = exitCodeFor(error.code);
  } else throw error;
});
