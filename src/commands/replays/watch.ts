import { randomOf } from '../../command/options.ts';
import { fail, ProblemError } from '../../engine/problem.ts';
import { type CheckOptions, checkGame } from '../../features/replays/check.ts';
import { watchGame } from '../../interactive/history/viewer.ts';
import { stdinIsTerminal, withTerminal } from '../../io/terminal/terminal.ts';
import { preferencesOf, recall } from '../../store/remembered.ts';
import { reportNote } from '../../system/output.ts';

/** Opens the viewer on any record or script that `replay` passes. */
export async function watch(
  paths: readonly string[],
  options: CheckOptions & { format: string },
): Promise<void> {
  const [path, another] = paths;
  const { format } = options;
  if (!path || another || path === '-') fail('usage', '--watch shows one game: name its file');
  if (format !== 'text' && format !== 'line') fail('usage', `--watch draws a game, and writes no ${format}`);
  if (!stdinIsTerminal())
    fail('usage', '--watch needs a terminal: "battleship play --script FILE" prints a game');
  const { verdict, record } = await checkGame(path, options);
  if (!record || !verdict.valid)
    throw new ProblemError(verdict.problems.map((each) => ({ ...each, severity: 'error' })));
  const { memory, warnings } = recall();
  warnings.forEach(reportNote);
  const preferences = preferencesOf(memory, options);
  await withTerminal(options, (terminal) =>
    watchGame(
      { terminal, random: randomOf(options), format: format === 'line' ? 'line' : 'grid', preferences },
      record,
    ),
  );
}
