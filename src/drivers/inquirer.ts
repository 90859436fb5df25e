// Inquirer's prompts, for terminals that can move the cursor. They load on demand, as that is slow.
import type { Interface } from 'node:readline';
import { PassThrough, Writable } from 'node:stream';
import { setImmediate } from 'node:timers/promises';
import type { Screen } from '../io/terminal/screen.ts';
import type { Output } from '../system/output.ts';
import type { TypedLine } from '../ui/typed-line.ts';
import type { Colors } from '../view/style.ts';
import type { Canvas } from './canvas.ts';
import type { Keyboard } from './keyboard.ts';
import { type Key, textOf } from './keys.ts';

/** What is used of readline, whose type inquirer narrows. */
type LineEditor = Pick<Interface, 'line' | 'cursor' | 'write'>;

interface Context {
  readonly input: NodeJS.ReadableStream;
  readonly signal: AbortSignal;
}

/**
 * Inquirer runs the prompt and edits its line. The canvas does the drawing, since inquirer erases all of a
 * prompt before it writes it again, which flickers when the prompt fills the window.
 */
export async function runScreen<T>(
  screen: Screen<T>,
  keyboard: Keyboard,
  canvas: Canvas,
  signal?: AbortSignal,
): Promise<T | undefined> {
  const { createPrompt, useKeypress } = await import('@inquirer/core');
  const prompt = createPrompt<T, object>((_, done) => {
    useKeypress((event, readline) => {
      const { key } = event as unknown as { key: Key };
      const editor = readline as unknown as LineEditor;
      if (key.name === 'ctrl-l') canvas.repaint();
      else screen.onKey(key, { done, edit: () => screen.line && edit(screen.line, key, editor) });
      // Readline has seen the key too, but the line is the screen's.
      Object.assign(editor, { line: '', cursor: 0 });
    });
    return '';
  });
  canvas.use((space) => screen.view(space), screen.mouse);
  const output = new Writable({ write: (_text, _encoding, next) => next() });
  return feed((context) => prompt({}, { ...context, output }), keyboard, signal, {
    onIdle: () => canvas.paint(),
  });
}

/** Text is put in directly: readline measures the whole line at every key, which makes a long paste slow. */
function edit(line: TypedLine, key: Key, editor: LineEditor): void {
  if (textOf(key)) line.insert(textOf(key));
  else if (!line.recall(key)) {
    Object.assign(editor, { line: line.text, cursor: line.cursor });
    editor.write(null, forReadline(key));
    line.set(editor.line, editor.cursor);
  }
}

/** A single question, below whatever the terminal shows. */
export async function askInline(
  message: string,
  keyboard: Keyboard,
  { stream }: Output,
  colors: Colors,
  signal?: AbortSignal,
): Promise<string | undefined> {
  const { input } = await import('@inquirer/prompts');
  const theme = {
    prefix: { idle: colors.cyan('?'), done: colors.dim('>') },
    style: { answer: colors.cyan, message: (text: string) => colors.bold(text) },
  };
  const start = (context: Context): Promise<string> =>
    input({ message: `${message}:`, theme }, { ...context, output: stream });
  return feed(start, keyboard, signal, { leavesOn: 'escape' });
}

/** Gives a prompt one key at a time, and none after it is answered: inquirer would drop those. */
async function feed<T>(
  start: (context: Context) => Promise<T>,
  keyboard: Keyboard,
  signal: AbortSignal | undefined,
  { onIdle, leavesOn }: { onIdle?: () => void; leavesOn?: string },
): Promise<T | undefined> {
  const input = new PassThrough();
  const closing = new AbortController();
  const close = (): void => closing.abort();
  signal?.addEventListener('abort', close);
  const answer = start({ input, signal: closing.signal }).catch((error: Error) => {
    if (error.name === 'AbortPromptError') return undefined;
    throw error;
  });
  const closed = answer.then(close, close);
  try {
    while (!closing.signal.aborted && !signal?.aborted) {
      if (keyboard.waiting.length === 0) {
        onIdle?.();
        await keyboard.ready(closing.signal);
        continue;
      }
      const key = keyboard.take();
      if (key.name === leavesOn) break;
      input.emit('keypress', textOf(key), forReadline(key));
      await setImmediate();
    }
  } finally {
    signal?.removeEventListener('abort', close);
    close();
    await closed;
  }
  return answer;
}

function forReadline(key: Key): object {
  const [, modifier, name] = /^(?:(ctrl|alt)-)?(.*)$/s.exec(textOf(key) ? 'text' : key.name)!;
  return { key, name, ctrl: modifier === 'ctrl', meta: modifier === 'alt', sequence: textOf(key) };
}
