import { StringDecoder } from 'node:string_decoder';
import { Leave } from '../system/exit.ts';
import { decodeKeys, ESCAPE, type Keystroke, textOf, unfinishedKey } from './keys.ts';

/** How long Ctrl-C waits behind the keys that were typed before it. */
const INTERRUPT_GRACE_MS = 300;
/** How long the rest of a sequence may take over a slow line. After that, a lone Esc is the key itself. */
const PATIENCE_MS = { escape: 200, sequence: 1000 };

/** Keys not yet taken. They outlast a keyboard, since a command may open the terminal twice. */
const held: Keystroke[] = [];

/** The one owner of a terminal's input. It holds keys between prompts, so nothing typed ahead is lost. */
export class Keyboard {
  readonly #decoder = new StringDecoder();
  #unfinished = '';
  #endedInReturn = false;
  #wake?: () => void;
  #patience?: NodeJS.Timeout;
  #interruption?: NodeJS.Timeout;

  constructor(private readonly onSuspend: () => void) {
    process.stdin.on('data', this.#onData).on('end', this.#onEnd).resume();
  }

  get waiting(): readonly Keystroke[] {
    return held;
  }

  /** The next key, or nothing if `otherwise` resolves first. Ctrl-C and Ctrl-D throw `Leave`. */
  async take(otherwise?: Promise<unknown>): Promise<Keystroke | undefined> {
    await this.ready(otherwise);
    const key = held.shift();
    if (key?.name === 'ctrl-c' || key?.name === 'ctrl-d') throw new Leave(key.name === 'ctrl-c');
    return key;
  }

  /** Resolves when a key is waiting, or when `otherwise` does. */
  async ready(otherwise?: Promise<unknown>): Promise<void> {
    if (held.length > 0) return;
    await new Promise((resolve) => {
      this.#wake = () => resolve(undefined);
      otherwise?.then(resolve);
    });
  }

  /** Puts text before the keys that are waiting, as if it had been typed first. */
  retype(text: string): void {
    const later = held.splice(0);
    for (const key of [...decodeKeys(text), ...later]) held.push(key);
  }

  /** Drops whole lines from the front for as long as they are unwanted, and gives them. */
  dropLines(isUnwanted: (line: string) => boolean): string[] {
    const dropped: string[] = [];
    for (;;) {
      const keys = held.slice(0, held.findIndex(({ name }) => name === 'enter') + 1);
      const line = keys.map(textOf).join('').trim();
      const mustStay = keys.some(({ name }) => name === 'ctrl-c' || name === 'ctrl-d');
      if (keys.length === 0 || mustStay || !isUnwanted(line)) return dropped;
      held.splice(0, keys.length);
      dropped.push(line);
    }
  }

  close(): void {
    clearTimeout(this.#interruption);
    clearTimeout(this.#patience);
    process.stdin.off('data', this.#onData).off('end', this.#onEnd).pause();
  }

  readonly #onData = (bytes: Buffer): void => {
    clearTimeout(this.#patience);
    const text = this.#decoder.write(bytes);
    // Unless a sequence goes on, an Esc that came by itself was a key of its own.
    if (this.#unfinished === ESCAPE && !/^[[O]/.test(text) && text !== ESCAPE) this.#stopWaitingForRest();
    const input = this.#unfinished + (this.#endedInReturn ? text.replace(/^\n/, '') : text);
    this.#endedInReturn = input.endsWith('\r');
    this.#unfinished = unfinishedKey(input);
    if (this.#unfinished) {
      const patience = this.#unfinished.endsWith(ESCAPE) ? PATIENCE_MS.escape : PATIENCE_MS.sequence;
      this.#patience = setTimeout(this.#stopWaitingForRest, patience);
    }
    this.#hold(decodeKeys(input.slice(0, input.length - this.#unfinished.length)));
  };

  readonly #stopWaitingForRest = (): void => {
    const rest = this.#unfinished;
    this.#unfinished = '';
    // Half a sequence is no key, and least of all Esc. A paste that lacks its end is still a paste.
    this.#hold(decodeKeys(rest).filter(({ pasted }) => pasted !== undefined || rest.endsWith(ESCAPE)));
  };

  readonly #onEnd = (): void => this.#hold([{ name: 'ctrl-d' }]);

  #hold(keys: readonly Keystroke[]): void {
    for (const key of keys) {
      if (key.name === 'ctrl-z') this.onSuspend();
      else held.push(key);
      // While a bot thinks, no prompt is there to take the key.
      if (key.name === 'ctrl-c') {
        this.#interruption ??= setTimeout(() => process.emit('SIGINT', 'SIGINT'), INTERRUPT_GRACE_MS);
      }
    }
    if (held.length > 0) this.#wake?.();
  }
}
