// Inquirer's prompts, and the bridge that they need at each end.
//
// Inquirer drops the keys that come after an answer, so a prompt reads from a stream of its own, into which
// the keyboard puts one key at a time. And it erases a prompt before drawing it again, which flickers, so on the
// full screen what it draws goes through the canvas, which writes only what has changed.
// The libraries are loaded on demand, as that takes longer than most commands run.
import { PassThrough, Writable } from 'node:stream';
import { setImmediate } from 'node:timers/promises';
import { charactersOf } from '../notation/text.ts';
import { type Key, LONGEST_FOLLOWED, withText } from '../ui/typing.ts';
import type { Typing } from '../view/screen/bars.ts';
import { CURSOR } from '../view/screen/layout.ts';
import type { Colors } from '../view/style.ts';
import type { Keyboard } from './keyboard.ts';
import { type Keystroke, textOf } from './keys.ts';

/** Every escape code but the colours: how Inquirer erases its last row and places the cursor. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: escape codes start with one
const CURSOR_CODES = /\x1b\[[?\d;]*[A-La-l]/g;
/** A prompt's row fits the window already, and must not be wrapped again. */
const NO_WRAPPING = { columns: 10_000 };

/**
 * The prompt of a full screen. Inquirer draws the prompt's own row, and edits the line with readline's keys. It is
 * not given the picture above, since it measures every word that it draws, which would triple the time for a key.
 */
export class ScreenPrompt {
  readonly #input = new PassThrough();
  /** There until the prompt is closed. */
  #open?: { readonly readline: object; show(row: { text: string }): void; done(): void };
  #drawn = '';
  #onEdited?: (line: Typing) => void;

  static async open(): Promise<ScreenPrompt> {
    const { createPrompt, useEffect, useKeypress, useState } = await import('@inquirer/core');
    const screen = new ScreenPrompt();
    const prompt = createPrompt<void, object>((_, done) => {
      const [row, show] = useState({ text: '' });
      useEffect((readline) => {
        screen.#open = { readline, show, done };
      }, []);
      useKeypress((_, readline) => {
        const { line: text, cursor } = readline as unknown as { line: string; cursor: number };
        screen.#onEdited?.({ text, cursor });
      });
      return row.text;
    });
    const output = new Writable({
      write(chunk, _, next): void {
        screen.#drawn = String(chunk).replace(CURSOR_CODES, '').trimEnd();
        next();
      },
    });
    prompt({}, { input: screen.#input, output: Object.assign(output, NO_WRAPPING) }).catch(ignoreClosing);
    return screen;
  }

  /** The frame with its prompt as Inquirer draws it: the row with the cursor, or else the last. */
  draw(frame: readonly string[]): readonly string[] {
    if (!this.#open) return frame;
    const row = frame.findIndex((line) => line.includes(CURSOR));
    this.#open.show({ text: frame.at(row)! });
    return frame.with(row, this.#drawn);
  }

  /** The line as readline leaves it after this key. */
  async edit(line: Typing, key: Keystroke): Promise<Typing> {
    // Readline measures the whole line at every key, which would make a long paste slow.
    if (!key.bytes || (key.text && line.text.length > LONGEST_FOLLOWED)) return withText(line, textOf(key));
    Object.assign(this.#open!.readline, { line: line.text, cursor: line.cursor });
    let edited = line;
    for (let presses = pressesFor(key, line); presses > 0; presses--) {
      edited = await new Promise((resolve) => {
        this.#onEdited = resolve;
        this.#input.write(key.bytes);
      });
    }
    return edited;
  }

  close(): void {
    this.#open?.done();
    this.#open = undefined;
  }
}

/** Readline steps over one code point at a time, and a character such as a flag has several. */
function pressesFor({ name }: Key, { text, cursor }: Typing): number {
  let character: string | undefined;
  if (name === 'backspace' || name === 'left') character = charactersOf(text.slice(0, cursor)).at(-1);
  if (name === 'delete' || name === 'right') character = charactersOf(text.slice(cursor))[0];
  return character ? [...character].length : 1;
}

/** Inquirer's own `input` prompt, below whatever the terminal shows. Gives nothing on Esc. */
export async function askWithInput(
  question: string,
  keyboard: Keyboard,
  output: NodeJS.WritableStream,
  colors: Colors,
): Promise<string | undefined> {
  const prompts = await import('@inquirer/prompts');
  const theme = {
    prefix: { idle: colors.cyan('?'), done: colors.dim('>') },
    style: { answer: colors.cyan, message: (text: string) => colors.bold(text) },
  };
  const input = new PassThrough();
  const closing = new AbortController();
  const answer = prompts.input({ message: `${question}:`, theme }, { input, output, signal: closing.signal });
  const settled = answer.catch(ignoreClosing);
  try {
    for (let key = await keyboard.take(); key?.name !== 'escape'; key = await keyboard.take()) {
      input.write(key!.bytes ?? textOf(key!));
      await setImmediate();
      if (key!.name === 'enter') return await settled;
    }
    return undefined;
  } finally {
    closing.abort();
    await settled;
  }
}

/** Inquirer rejects a prompt that is aborted, or still open when the program ends. Neither is a fault. */
function ignoreClosing(error: Error): undefined {
  if (error.name !== 'AbortPromptError' && error.name !== 'ExitPromptError') throw error;
  return undefined;
}
