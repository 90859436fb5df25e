// Prompts without a single escape code, for dumb terminals and screen readers.
import { wrapped } from '../../render/lines.ts';
import type { Output } from '../output.ts';
import { KEYS } from './keyboard.ts';
import type { Choice, KeySource, Prompts } from './prompts.ts';

export function plainPrompts(screen: Output): Prompts {
  return {
    line: (message, keys) => editLine(screen, message, keys, true),
    async choose<T>(message: string, choices: readonly Choice<T>[], initial: T, keys: KeySource): Promise<T> {
      const entries = choices.map(({ name, unavailable }, index) =>
        wrapped(`${index + 1}) ${name}${unavailable ? ` (${unavailable})` : ''}`, screen.width, '   '),
      );
      screen.write(wrapped(message, screen.width) + entries.join(''));
      const preset = choices.findIndex(({ value }) => value === initial) + 1;
      for (;;) {
        const answer = (await editLine(screen, `Number [${preset}]`, keys, true)).trim().toLowerCase();
        const choice = /^\d*$/.test(answer)
          ? choices[Number(answer || preset) - 1]
          : choices.find(({ name }) => name.toLowerCase().startsWith(answer));
        if (choice && !choice.unavailable) return choice.value;
        const refusal = choice ? `Not available: ${choice.unavailable}.` : `Type 1 to ${choices.length}.`;
        screen.write(wrapped(refusal, screen.width));
      }
    },
  };
}

/** Echoes by itself: the terminal's own echo would show secret lines that are typed ahead. */
export async function editLine(
  screen: Output,
  message: string,
  keys: KeySource,
  echo: boolean,
): Promise<string> {
  const typed: string[] = [];
  const show = (text: string): void => screen.write(echo ? text : '');
  screen.write(`${message}: `);
  try {
    for (;;) {
      await keys.ready();
      const key = keys.take();
      if (key === KEYS.enter) return typed.join('');
      if (key === KEYS.backspace || key === KEYS.eraseLine) {
        show('\b \b'.repeat(typed.splice(key === KEYS.backspace ? -1 : 0).length));
      } else if (!/\p{C}/u.test(key)) {
        typed.push(key);
        show(key);
      }
    }
  } finally {
    screen.write('\n');
  }
}
