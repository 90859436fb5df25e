// Inquirer's prompts, and the bridge that they need at each end.
//
// Inquirer drops the keys that come after an answer, so a prompt reads from a stream of its own, into which
// the keyboard puts one key at a time. And it erases all of a prompt before drawing it again, which flickers
// when the prompt fills the window, so a screen's frames pass through the canvas, which writes only what changed.
// The libraries are loaded on demand, as that takes longer than most commands run.
import { PassThrough, Writable } from 'node:stream';
import { setImmediate } from 'node:timers/promises';
import type { Key } from '../ui/mode.ts';
import { LONGEST_FOLLOWED, withText } from '../ui/typed-line.ts';
import { charactersOf } from '../view/lines.ts';
import type { Typing } from '../view/screen/bars.ts';
import type { Colors } from '../view/style.ts';
import type { Keyboard } from './keyboard.ts';
import { type Keystroke, textOf } from './keys.ts';

/** Every escape code but the colours: how Inquirer erases its last frame and places the cursor. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: escape codes start with one
const CURSOR_CODES = /\x1b\[[?\d;]*[A-La-l]/g;
/** A screen's lines fit the window already, and must not be wrapped again. */
const NO_WRAPPING = { columns: 10_000 };

/** A prompt that fills the window. It draws a mode's screen, and edits its line with readline's keys. */
export class ScreenPrompt {
  readonly #input = new PassThrough();
  #open!: { readonly readline: object; setFrame(frame: readonly string[]): void; done(): void };
  #onEdited?: (line: Typing) => void;

  static async open(paint: (lines: string[]) => void): Promise<ScreenPrompt> {
    const { createPrompt, useEffect, useKeypress, useState } = await import('@inquirer/core');
    const screen = new ScreenPrompt();
    const prompt = createPrompt<void, object>((_, done) => {
      const [frame, setFrame] = useState<readonly string[]>([]);
      useEffect((readline) => {
        screen.#open = { readline, done, setFrame };
      }, []);
      useKeypress((_, readline) => {
        const { line: text, cursor } = readline as unknown as { line: string; cursor: number };
        screen.#onEdited?.({ text, cursor });
      });
      return frame.join('\n');
    });
    const output = new Writable({
      write(chunk, _, next): void {
        const frame = String(chunk).replace(CURSOR_CODES, '');
        if (frame.trim()) paint(frame.trimEnd().split('\n'));
        next();
      },
    });
    prompt({}, { input: screen.#input, output: Object.assign(output, NO_WRAPPING) }).catch(ignoreClosing);
    return screen;
  }

  draw(frame: readonly string[]): void {
    this.#open.setFrame(frame);
  }

  /** The line as readline leaves it after this key. */
  async edit(line: Typing, key: Keystroke): Promise<Typing> {
    // Readline measures the whole line at every key, which would make a long paste slow.
    if (!key.bytes || (key.text && line.text.length > LONGEST_FOLLOWED)) return withText(line, textOf(key));
    Object.assign(this.#open.readline, { line: line.text, cursor: line.cursor });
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
    this.#open.done();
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
