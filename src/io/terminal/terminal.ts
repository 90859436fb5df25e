import { isTerminal } from '../../system/output.ts';
import type { TerminalOptions } from './open-terminal.ts';
import { Terminal } from './prompts.ts';

export type { Terminal };

export function stdinIsTerminal(): boolean {
  return isTerminal('stdin');
}

/** Loads the terminal's code only when there is something to ask. */
export async function withTerminal<T>(
  options: TerminalOptions,
  use: (terminal: Terminal) => Promise<T>,
): Promise<T> {
  return (await import('./open-terminal.ts')).lendTerminal(options, use);
}
