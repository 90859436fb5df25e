import type { Typing } from '../view/screen/bars.ts';
import type { KeyPress } from './mode.ts';

const HISTORY_STEPS: Record<string, number> = { 'ctrl-p': -1, 'ctrl-n': 1, up: -1, down: 1 };

/** Reading a longer line anew at every key would make a paste slow. */
export const LONGEST_FOLLOWED = 200;

/** What is typed at a prompt, with the lines that were entered before. */
export class TypedLine implements Typing {
  text = '';
  cursor = 0;
  readonly #history: string[] = [];
  #recalled = 0;

  set(text: string, cursor = text.length): void {
    this.text = text;
    this.cursor = cursor;
  }

  /** Lets a key go through the history, or else edit the line. */
  edit({ name, edited }: Pick<KeyPress, 'name' | 'edited'>): void {
    const step = HISTORY_STEPS[name];
    if (step) {
      this.#recalled = Math.min(Math.max(this.#recalled + step, 0), this.#history.length);
      this.set(this.#history[this.#recalled] ?? '');
    } else this.set(edited.text, edited.cursor);
  }

  /** Takes the text, and remembers it. */
  submit(): string {
    const { text } = this;
    if (text.trim() && text !== this.#history.at(-1)) this.#history.push(text);
    this.#recalled = this.#history.length;
    this.set('');
    return text;
  }
}

/** The line with more text at its cursor. */
export function withText({ text, cursor }: Typing, more: string): Typing {
  return { text: text.slice(0, cursor) + more + text.slice(cursor), cursor: cursor + more.length };
}
