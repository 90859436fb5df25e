// Where a game's boards and moves come from.
import { fail } from '../../engine/problem.ts';
import { stdinIsTerminal } from '../../io/terminal/terminal.ts';
import type { GameFileOptions } from './options.ts';

/** Whether a person is asked for the moves. Otherwise they are a script. */
export function isAtPrompt({ script = '-' }: GameFileOptions): boolean {
  return script === '-' && stdinIsTerminal();
}

export function assertStdinOnce(paths: readonly (string | undefined)[]): void {
  if (paths.filter((path) => path === '-').length > 1) {
    fail('usage', 'stdin can be read only once: with a board from "-", give the moves with --script');
  }
}
