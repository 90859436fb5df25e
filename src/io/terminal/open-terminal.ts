import picocolors from 'picocolors';
import { Canvas } from '../../drivers/canvas.ts';
import { Keyboard } from '../../drivers/keyboard.ts';
import { Custody } from '../../drivers/raw-mode.ts';
import { isDumb, stderr, stdout } from '../../system/output.ts';
import { Terminal } from './prompts.ts';

export interface TerminalOptions {
  readonly color?: boolean;
  readonly format?: string;
}

/** Lends out the terminal, and leaves it as it was found. */
export async function lendTerminal<T>(
  options: TerminalOptions,
  use: (terminal: Terminal) => Promise<T>,
): Promise<T> {
  // Prompts stay out of results that are redirected, or meant for a program.
  const output = stdout.isTerminal && options.format !== 'json' ? stdout : stderr;
  const canClear = output.isTerminal && !isDumb();
  // Sentences and JSON events flow down the terminal, and a screen would hide them.
  const redraws = canClear && options.format !== 'line' && options.format !== 'json';
  // Reverse video is no colour, so it stays when colour is off.
  const { inverse } = picocolors.createColors(redraws);
  const colors = { ...output.colors(options.color), ...(redraws && { inverse }) };
  const canvas = new Canvas(output);
  const custody = new Custody(output, canvas);
  const keyboard = new Keyboard(custody.suspend);
  const terminal = new Terminal(output, keyboard, canvas, colors, canClear, redraws);
  try {
    return await use(terminal);
  } finally {
    terminal.leave();
    keyboard.close();
    custody.end();
  }
}
