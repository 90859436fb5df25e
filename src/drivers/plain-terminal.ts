import type { Message } from '../loop.ts';
import { charactersOf } from '../notation/text.ts';
import { stdout } from '../system/output.ts';
import { plainFrame } from '../ui/mode.ts';
import { ask } from '../ui/page.ts';
import type { Key, KeyPress } from '../ui/typing.ts';
import { joined, widthOf } from '../view/lines.ts';
import type { Typing } from '../view/screen/bars.ts';
import { paragraphs } from '../view/screen/layout.ts';
import { textOf } from './keys.ts';
import { type AnyMode, type Display, lineMessage, Terminal } from './terminal.ts';

const CLEAR_SCREEN_AND_SCROLLBACK = '\x1b[H\x1b[2J\x1b[3J';

/**
 * The driver for dumb terminals and screen readers, and for games told in sentences or JSON. It only adds lines.
 * It does without Inquirer, which writes escape codes, and it echoes by itself: the terminal's own echo would
 * show secret lines that are typed ahead.
 */
export class PlainTerminal extends Terminal {
  protected readonly canPoint = false;
  /** The question that the cursor stands behind, and what has been echoed there. */
  #prompt?: { readonly question: string; echoed: string };

  askInline(question: string): Promise<string | undefined> {
    return ask(this, { question, page: () => [], read: String });
  }

  transcribe(lines: readonly string[]): void {
    if (lines.length === 0) return;
    // A notice usually waits for the page that it goes below, but must not fall behind a later event.
    this.#printNotices();
    stdout.write(joined(lines));
  }

  /** A page that only shows progress would pile up. */
  show(): void {}

  wipe(): void {
    this.#endPrompt();
    if (this.canClear) this.devices.output.write(CLEAR_SCREEN_AND_SCROLLBACK);
  }

  /** What was printed stays, so nothing need be said again. */
  sayOnLeaving(): void {}

  adviseOnLeaving(sentence: string): void {
    this.notify(sentence);
    this.#printNotices();
  }

  close(): void {
    this.#printNotices();
  }

  protected print(sentences: readonly string[]): void {
    this.#write(paragraphs(sentences, this.style.width));
  }

  protected display(mode: AnyMode): Display {
    let printed = '';
    return {
      next: (jobDone) => {
        const page = mode.page(plainFrame(this));
        if (page.length > 0 && joined(page) !== printed) this.#write(['', ...page]);
        printed = joined(page);
        this.print(this.notices.splice(0));
        return this.#ask(mode, jobDone);
      },
      // Printed lines stay, so there is nothing to wait for.
      pause: async () => {},
      close: () => this.#endPrompt(),
    };
  }

  async #ask(mode: AnyMode, jobDone?: Promise<void>): Promise<Message | KeyPress | undefined> {
    const { keyboard, colors } = this.devices;
    const { line } = mode;
    const press = (key: Key): KeyPress => ({ ...key, kind: 'key', edited: line, waiting: keyboard.waiting });
    if (mode.waitsFor === 'nothing') return press({ name: 'enter' });
    if (mode.waitsFor === 'key') {
      this.print([colors.dim(mode.question)]);
      return press((await keyboard.take())!);
    }
    for (;;) {
      this.#echo(mode.question, mode.hidesTyping ? '' : line.text);
      const key = await keyboard.take(jobDone);
      if (!key) return undefined;
      if (key.name === 'enter' || key.name === 'escape') {
        this.#endPrompt();
        const text = line.submit();
        return key.name === 'enter' ? lineMessage(text) : press(key);
      }
      line.edit({ name: key.name, edited: editedAtEnd(line.text, key) });
    }
  }

  #echo(question: string, text: string): void {
    const { output } = this.devices;
    if (this.#prompt?.question !== question) {
      this.#endPrompt();
      output.write(`${question}: `);
      this.#prompt = { question, echoed: '' };
    }
    output.write(retyping(this.#prompt.echoed, text));
    this.#prompt.echoed = text;
  }

  #printNotices(): void {
    this.#endPrompt();
    this.print(this.notices.splice(0));
  }

  #endPrompt(): void {
    if (this.#prompt) this.devices.output.write('\n');
    this.#prompt = undefined;
  }

  #write(lines: readonly string[]): void {
    if (lines.length > 0) this.#endPrompt();
    this.devices.output.write(joined(lines));
  }
}

/** Here the cursor is always at the end of the line. */
function editedAtEnd(before: string, key: Key): Typing {
  let text = before + textOf(key);
  if (key.name === 'ctrl-u') text = '';
  if (key.name === 'backspace') text = charactersOf(before).slice(0, -1).join('');
  return { text, cursor: text.length };
}

/** What turns one text into another on a terminal that can only step back. */
function retyping(before: string, after: string): string {
  if (after.startsWith(before)) return after.slice(before.length);
  const kept = before.startsWith(after) ? after.length : 0;
  return '\b \b'.repeat(widthOf(before.slice(kept))) + after.slice(kept);
}
