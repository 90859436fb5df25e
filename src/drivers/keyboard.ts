import { StringDecoder } from 'node:string_decoder';
import { Leave } from '../system/exit.ts';
import { decodeKeys, type Key, unfinishedKey } from './keys.ts';

/** How long Ctrl-C waits behind keys typed before it. */
const INTERRUPT_GRACE_MS = 300;
/** How long the rest of an escape sequence may take. A lone Esc is most likely the key itself. */
const PATIENCE_MS = { escape: 30, sequence: 500 };

/** Keys not yet taken. They outlast a keyboard, since a command may open the terminal twice. */
let held: Key[] = [];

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

  /** What has been typed and not yet taken. */
  get waiting(): readonly Key[] {
    return held;
  }

  /** Resolves when there is a key to take, or when the signal is aborted. */
  async ready(signal?: AbortSignal): Promise<void> {
    if (held.length > 0 || signal?.aborted) return;
    const wake = (): void => this.#wake?.();
    signal?.addEventListener('abort', wake);
    await new Promise<void>((resolve) => {
      this.#wake = resolve;
    });
    signal?.removeEventListener('abort', wake);
  }

  take(): Key {
    const key = held.shift()!;
    if (key.name === 'ctrl-c' || key.name === 'ctrl-d') throw new Leave(key.name === 'ctrl-c');
    return key;
  }

  /** Puts keys before those that are waiting. */
  unread(keys: readonly Key[]): void {
    held = [...keys, ...held];
  }

  close(): void {
    clearTimeout(this.#interruption);
    clearTimeout(this.#patience);
    process.stdin.off('data', this.#onData).off('end', this.#onEnd).pause();
  }

  readonly #onData = (bytes: Buffer): void => {
    clearTimeout(this.#patience);
    let input = this.#unfinished + this.#decoder.write(bytes);
    if (this.#endedInReturn) input = input.replace(/^\n/, '');
    this.#endedInReturn = input.endsWith('\r');
    this.#unfinished = unfinishedKey(input);
    if (this.#unfinished) {
      const patience = this.#unfinished.length === 1 ? PATIENCE_MS.escape : PATIENCE_MS.sequence;
      this.#patience = setTimeout(this.#stopWaitingForRest, patience);
    }
    this.#hold(decodeKeys(input.slice(0, input.length - this.#unfinished.length)));
  };

  readonly #stopWaitingForRest = (): void => {
    const keys = decodeKeys(this.#unfinished);
    this.#unfinished = '';
    this.#hold(keys);
  };

  readonly #onEnd = (): void => this.#hold([{ name: 'ctrl-d' }]);

  #hold(keys: readonly Key[]): void {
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
