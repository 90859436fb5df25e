import { emitKeypressEvents } from 'node:readline';
import { Leave } from './leave.ts';

export const KEYS = {
  enter: '\r',
  backspace: '\x7f',
  endOfLine: '\x05',
  eraseLine: '\x15',
  interrupt: '\x03',
  endOfInput: '\x04',
  suspend: '\x1a',
  up: '\x1b[A',
  down: '\x1b[B',
} as const;

/** One spelling for keys that terminals send in several ways. */
const ALIASES: Record<string, string> = {
  return: KEYS.enter,
  enter: KEYS.enter,
  backspace: KEYS.backspace,
  up: KEYS.up,
  down: KEYS.down,
  tab: ' ',
};

/** How long Ctrl-C waits behind keys typed before it. */
const INTERRUPT_GRACE_MS = 300;

/** Keys not yet taken. They outlast a keyboard, since a command may open the terminal twice. */
let held: string[] = [];

/** The one owner of a terminal's input. It holds keys between prompts, so nothing typed ahead is lost. */
export class Keyboard {
  #previous?: string;
  #wake?: () => void;
  #interruption?: NodeJS.Timeout;

  constructor() {
    emitKeypressEvents(process.stdin);
    process.stdin
      .setRawMode(true)
      .on('keypress', this.#onKey)
      .on('end', this.#onEnd)
      .on('error', this.#onEnd);
    process.stdin.resume();
  }

  /** What has been typed and not yet taken. */
  get waiting(): readonly string[] {
    return held;
  }

  /** Resolves when there is a key to take. */
  async ready(): Promise<void> {
    if (held.length > 0) return;
    await new Promise<void>((resolve) => {
      this.#wake = resolve;
    });
  }

  take(): string {
    const key = held.shift()!;
    if (key === KEYS.interrupt || key === KEYS.endOfInput) throw new Leave(key === KEYS.interrupt);
    return key;
  }

  /** Puts keys before those that are waiting. */
  unread(keys: readonly string[]): void {
    held = [...keys, ...held];
  }

  close(): void {
    clearTimeout(this.#interruption);
    process.stdin.off('keypress', this.#onKey).off('end', this.#onEnd).setRawMode(false).pause();
  }

  readonly #onKey = (_: unknown, { name = '', sequence }: { name?: string; sequence: string }): void => {
    const endsCrLf = sequence === '\n' && this.#previous === '\r';
    this.#previous = sequence;
    if (sequence === KEYS.suspend) this.#suspend();
    else if (!endsCrLf) this.#hold(ALIASES[name] ?? sequence);
    // While a bot thinks, no prompt is there to take the key.
    if (sequence === KEYS.interrupt) {
      this.#interruption ??= setTimeout(() => process.emit('SIGINT', 'SIGINT'), INTERRUPT_GRACE_MS);
    }
  };

  readonly #onEnd = (): void => this.#hold(KEYS.endOfInput);

  #hold(key: string): void {
    held.push(key);
    this.#wake?.();
  }

  #suspend(): void {
    if (process.platform === 'win32') return;
    process.stdin.setRawMode(false);
    process.kill(0, 'SIGTSTP');
    process.stdin.setRawMode(true);
  }
}
