// How a command gets at the person who runs it.

import { fail } from '../engine/problem.ts';
import { printable } from '../notation/text.ts';
import { assertMayWrite, isFile } from '../system/files.ts';
import { isTerminal } from '../system/output.ts';
import type { Ui } from '../ui/mode.ts';
import { PLAY_FORMATS } from '../view/style.ts';
import { type CommonOptions, randomOf, readOptionsOf } from './options.ts';

/** Loads the terminal's code only when there is something to ask. */
export async function withTerminal<T>(
  options: CommonOptions & { readonly format?: string },
  use: (ui: Ui) => Promise<T>,
  random = randomOf(options),
): Promise<T> {
  const { openTerminal } = await import('../drivers/open-terminal.ts');
  const format = PLAY_FORMATS.find((each) => each === options.format) ?? 'grid';
  const { color, marks } = options;
  return openTerminal({ format, color, marks, random, reading: readOptionsOf(options) }, use);
}

export function stdinIsTerminal(): boolean {
  return isTerminal('stdin');
}

/** An existing file is overwritten only with `--force`, or after asking the person at the terminal. */
export async function confirmOverwrite(
  path: string,
  { force, color }: { readonly force?: boolean; readonly color?: boolean },
  ui?: Ui,
): Promise<void> {
  if (force || !isFile(path) || !stdinIsTerminal()) return assertMayWrite(path, force);
  const { confirm } = await import('../ui/page.ts');
  const askToOverwrite = (open: Ui): Promise<boolean> =>
    confirm(open, `${printable(path)} exists. Overwrite it?`);
  const isWanted = await (ui ? askToOverwrite(ui) : withTerminal({ color }, askToOverwrite));
  if (!isWanted) fail('file', 'it is left as it was', { file: path });
}
