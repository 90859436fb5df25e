import type { Key } from '../drivers/keys.ts';

const HISTORY_STEPS: Record<string, number> = { 'ctrl-p': -1, 'ctrl-n': 1, up: -1, down: 1 };

/** What is typed at a prompt, with the lines entered before. It can serve one prompt after another. */
export class TypedLine {
  text = '';
  cursor = 0;
  readonly #history: string[] = [];
  #recalled = 0;

  set(text: string, cursor = text.length): void {
    this.text = text;
    this.cursor = cursor;
  }

  insert(text: string): void {
    this.set(
      this.text.slice(0, this.cursor) + text + this.text.slice(this.cursor),
      this.cursor + text.length,
    );
  }

  /** Goes through the history, if the key is one for that, and says whether it was. */
  recall({ name }: Key): boolean {
    const step = HISTORY_STEPS[name];
    if (!step) return false;
    this.#recalled = Math.min(Math.max(this.#recalled + step, 0), this.#history.length);
    this.set(this.#history[this.#recalled] ?? '');
    return true;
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
