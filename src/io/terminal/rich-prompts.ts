// Inquirer's prompts, for terminals that can move the cursor.
import { PassThrough } from 'node:stream';
import { setImmediate } from 'node:timers/promises';
import type { Colors } from '../../render/colors.ts';
import type { Output } from '../output.ts';
import { KEYS } from './keyboard.ts';
import type { Choice, KeySource, Prompts } from './prompts.ts';

interface Context {
  readonly input: NodeJS.ReadableStream;
  readonly output: NodeJS.WritableStream;
  readonly signal: AbortSignal;
}

/** Reverse video is no colour, so it stays when colour is off. */
const reverse = (text: string): string => `\x1b[7m${text} \x1b[27m`;

export async function richPrompts(screen: Output, colors: Colors): Promise<Prompts> {
  // Loading inquirer takes longer than most commands do.
  const { input, select } = await import('@inquirer/prompts');
  const theme = {
    prefix: { idle: colors.cyan('?'), done: colors.dim('>') },
    icon: { cursor: '>' },
    i18n: { disabledError: 'That is not available now.' },
    style: {
      answer: colors.cyan,
      message: (text: string) => colors.bold(text),
      error: colors.red,
      highlight: reverse,
      disabled: (text: string) => (text.startsWith('>') ? reverse(text) : colors.dim(` ${text.slice(1)}`)),
      description: colors.dim,
      keysHelpTip: () => undefined,
    },
  };
  return {
    line: (message, keys) =>
      feed(keys, screen, (context) => input({ message: `${message}:`, theme }, context)),
    choose: (message, choices, initial, keys) => {
      const config = {
        message,
        choices: choices.map(({ unavailable, ...rest }) => ({
          ...rest,
          disabled: unavailable ? `(${unavailable})` : false,
        })),
        default: initial,
        pageSize: 10,
        theme,
      };
      return feed(withoutStrayLines(keys, choices), screen, (context) => select(config, context));
    },
  };
}

/** A shot typed just after the game ended must not choose whatever entry the cursor is on. */
function withoutStrayLines(keys: KeySource, choices: readonly Choice<unknown>[]): KeySource {
  let typed = '';
  return {
    ready: () => keys.ready(),
    take(): string {
      const key = keys.take();
      const text = typed.trim().toLowerCase();
      typed = /^[ -~]$/.test(key) ? typed + key : '';
      const isEntry = /^\d*$/.test(text) || choices.some(({ name }) => name.toLowerCase().startsWith(text));
      // To a menu, backspace only means to forget what was typed.
      return key === KEYS.enter && !isEntry ? KEYS.backspace : key;
    },
  };
}

/** Gives a prompt one key at a time, and none after it is answered: inquirer would drop those. */
async function feed<T>(keys: KeySource, screen: Output, start: (context: Context) => Promise<T>): Promise<T> {
  const input = new PassThrough();
  const abort = new AbortController();
  const answer = start({ input, output: screen.stream, signal: abort.signal });
  let open = true;
  const close = (): void => {
    open = false;
  };
  const closed = answer.then(close, close);
  try {
    while (open) {
      await Promise.race([keys.ready(), closed]);
      if (open) input.write(keys.take());
      await setImmediate();
    }
  } finally {
    abort.abort();
    await closed;
  }
  return answer;
}
