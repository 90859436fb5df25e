import type { Socket } from 'node:net';
import { fail, ProblemError } from '../../../engine/problem.ts';
import { type Signal, writeSignal } from '../protocol/signals.ts';
import { MAX_LINES_PER_WINDOW, MAX_WIRE_LINE_BYTES, SILENCE_MS, WINDOW_MS } from './limits.ts';

/** The time that a last line gets to leave, before its socket is destroyed. */
const CLOSING_MS = 1000;

/** Whoever a channel's lines are for. */
export interface Reader {
  /** Throws a `ProblemError` to refuse the line, which ends the connection. */
  onLine(line: string): void;
  /** `fault` says what the other side did wrong. Without one, the connection was lost. */
  onEnd(fault?: ProblemError): void;
}

/** One connection as lines, within the limits. */
export class Channel {
  #rest = '';
  #isOpen = true;
  #window = { start: 0, lines: 0 };
  readonly #silence = setTimeout(() => this.socket.destroy(), SILENCE_MS);

  constructor(
    private readonly socket: Socket,
    public reader: Reader,
  ) {
    socket.setNoDelay().setEncoding('latin1');
    socket.on('data', (chunk: string) => this.#read(chunk));
    // However it broke, `close` follows.
    socket.on('error', () => {});
    socket.on('close', () => this.#end());
  }

  send(...lines: readonly (string | Signal)[]): void {
    const texts = lines.map((line) => `${typeof line === 'string' ? line : writeSignal(line)}\n`);
    if (this.#isOpen && texts.length > 0) this.socket.write(texts.join(''));
  }

  /** The reader hears no more of it. */
  close(): void {
    this.#isOpen = false;
    clearTimeout(this.#silence);
    if (this.socket.destroyed) return;
    const deadline = setTimeout(() => this.socket.destroy(), CLOSING_MS);
    this.socket.once('close', () => clearTimeout(deadline)).end();
  }

  #read(chunk: string): void {
    if (!this.#isOpen) return;
    const lines = (this.#rest + chunk).split('\n');
    this.#rest = lines.pop()!;
    try {
      for (const line of lines) if (this.#isOpen) this.#take(line);
      assertShort(this.#rest);
    } catch (error) {
      if (!(error instanceof ProblemError)) throw error;
      this.send({ kind: 'error', reason: error.message });
      this.#end(error);
    }
  }

  #take(line: string): void {
    assertShort(line);
    const now = performance.now();
    if (now - this.#window.start > WINDOW_MS) this.#window = { start: now, lines: 0 };
    if (++this.#window.lines > MAX_LINES_PER_WINDOW) {
      fail('too-large', `more than ${MAX_LINES_PER_WINDOW} lines came in ${WINDOW_MS / 1000} seconds`);
    }
    this.#silence.refresh();
    this.reader.onLine(line);
  }

  #end(fault?: ProblemError): void {
    if (!this.#isOpen) return;
    this.close();
    this.reader.onEnd(fault);
  }
}

function assertShort(line: string): void {
  if (line.length > MAX_WIRE_LINE_BYTES)
    fail('too-large', `a line is longer than ${MAX_WIRE_LINE_BYTES} bytes`);
}
