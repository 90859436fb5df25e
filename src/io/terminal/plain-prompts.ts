// Prompts without a single escape code, for dumb terminals and screen readers.

import type { Keyboard } from '../../drivers/keyboard.ts';
import { textOf } from '../../drivers/keys.ts';
import type { Output } from '../../system/output.ts';
import { TypedLine } from '../../ui/typed-line.ts';
import { wrapped } from '../../view/lines.ts';
import { type Choice, placeNamed, refusalToChoose } from './choices.ts';
import type { PromptOptions } from './screen.ts';

export interface AskOptions extends PromptOptions {
  /** Gives the prompt a history, and a text to start from. */
  readonly line?: TypedLine;
  /** Keeps what is typed off a screen that cannot be cleared. */
  readonly unseen?: boolean;
}

export async function chooseByNumber<T>(
  message: string,
  choices: readonly Choice<T>[],
  initial: number,
  output: Output,
  ask: (message: string) => Promise<string | undefined>,
): Promise<T | undefined> {
  const entries = choices.map(({ name, unavailable }, index) =>
    wrapped(`${index + 1}) ${name}${unavailable ? ` (${unavailable})` : ''}`, output.width, '   '),
  );
  output.write(wrapped(message, output.width) + entries.join(''));
  for (;;) {
    const typed = await ask(`Number [${initial + 1}]`);
    if (typed === undefined) return undefined;
    const place = typed.trim() ? placeNamed(choices, typed) : initial;
    const refusal = refusalToChoose(choices, place, typed);
    if (!refusal) return choices[place]!.value;
    output.write(wrapped(refusal, output.width));
  }
}

/** Echoes by itself: the terminal's own echo would show secret lines that are typed ahead. */
export async function askPlainly(
  message: string,
  keyboard: Keyboard,
  output: Output,
  { line = new TypedLine(), unseen, signal }: AskOptions,
): Promise<string | undefined> {
  output.write(`${message}: `);
  let isOpen = true;
  const endLine = (): void => {
    if (isOpen) output.write('\n');
    isOpen = false;
  };
  // At once, since whoever cuts the prompt short may print before this function runs again.
  signal?.addEventListener('abort', endLine);
  try {
    for (let shown = ''; ; ) {
      if (!unseen) output.write(retyping(shown, line.text));
      shown = line.text;
      await keyboard.ready(signal);
      if (signal?.aborted) return undefined;
      const key = keyboard.take();
      if (key.name === 'enter') return line.submit();
      if (key.name === 'escape' || key.name === 'ctrl-u') line.set('');
      else if (key.name === 'backspace') line.set(line.text.replace(/.$/u, ''));
      else if (!line.recall(key)) line.insert(textOf(key));
      if (key.name === 'escape') return undefined;
    }
  } finally {
    endLine();
  }
}

/** What turns one text into another on a terminal that can only step back. */
function retyping(before: string, after: string): string {
  if (after.startsWith(before)) return after.slice(before.length);
  const kept = before.startsWith(after) ? after.length : 0;
  return '\b \b'.repeat([...before.slice(kept)].length) + after.slice(kept);
}
