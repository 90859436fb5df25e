import { fail } from '../../engine/problem.ts';
import { scriptLines } from '../../system/input.ts';
import { stdout } from '../../system/output.ts';
import type { BotServer } from './bot-server.ts';

/** Answers a referee on stdin and stdout, until it says `quit` or goes. */
export function serve(server: BotServer): void {
  let hasInput = false;
  for (const line of scriptLines('-')) {
    hasInput = true;
    if (/^\s*quit\b/i.test(line.text)) return;
    const answer = server.hear(line);
    if (answer !== undefined) stdout.write(`${answer}\n`);
  }
  if (!hasInput) fail('no-input', 'no input: a referee starts with "battleship 1"', { file: 'stdin' });
}
