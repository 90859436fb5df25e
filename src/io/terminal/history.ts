import { KEYS, type Keyboard } from './keyboard.ts';
import type { KeySource } from './prompts.ts';

/** Keys in which up and down retype earlier lines, which gives any prompt a history. */
export function withHistory(keyboard: Keyboard, history: readonly string[]): KeySource {
  let position = history.length;
  return {
    ready: () => keyboard.ready(),
    take(): string {
      const key = keyboard.take();
      if (key !== KEYS.up && key !== KEYS.down) return key;
      position = Math.min(Math.max(position + (key === KEYS.up ? -1 : 1), 0), history.length);
      keyboard.unread([KEYS.eraseLine, ...(history[position] ?? '')]);
      return KEYS.endOfLine;
    },
  };
}
