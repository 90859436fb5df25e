import { fail } from '../engine/problem.ts';
import type { TerminalOptions } from '../io/terminal/open-terminal.ts';
import type { Terminal } from '../io/terminal/prompts.ts';
import { stdinIsTerminal, withTerminal } from '../io/terminal/terminal.ts';
import { printable } from '../notation/text.ts';
import { assertMayWrite, isFile } from '../system/files.ts';

/** An existing file is overwritten only with `--force`, or after asking at a prompt. */
export async function confirmOverwrite(
  path: string,
  options: TerminalOptions & { readonly force?: boolean },
  terminal?: Terminal,
): Promise<void> {
  if (options.force || !isFile(path) || !stdinIsTerminal()) {
    assertMayWrite(path, options.force);
    return;
  }
  const ask = (open: Terminal): Promise<boolean> => open.confirm(`${printable(path)} exists. Overwrite it?`);
  if (!(await (terminal ? ask(terminal) : withTerminal(options, ask))))
    fail('file', 'it is left as it was', { file: path });
}
