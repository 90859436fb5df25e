import { stderr } from './output.ts';

const INTERVAL_MS = 100;

/** A count that rewrites its own line, and only on a terminal. */
export class Progress {
  #shownAt = performance.now();
  #width = 0;

  constructor(
    private readonly total: number,
    private readonly unit: string,
  ) {}

  show(done: number): void {
    if (!stderr.isTerminal || performance.now() - this.#shownAt < INTERVAL_MS) return;
    const text = `${done}/${this.total} ${this.unit} (${Math.floor((100 * done) / this.total)}%)`;
    stderr.write(`\r${text}`);
    this.#shownAt = performance.now();
    this.#width = text.length;
  }

  clear(): void {
    if (this.#width > 0) stderr.write(`\r${' '.repeat(this.#width)}\r`);
    this.#width = 0;
  }
}
