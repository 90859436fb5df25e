import { stderr } from './output.ts';

const INTERVAL_MS = 100;
const BAR_WIDTH = 20;

/** A bar that rewrites its own line, and only on a terminal. */
export class Progress {
  #shownAt = performance.now();
  #width = 0;

  constructor(
    /** If the total is unknown, a count is shown in place of the bar. */
    private readonly total: number | undefined,
    private readonly unit: string,
  ) {}

  show(done: number): void {
    if (!stderr.isTerminal || performance.now() - this.#shownAt < INTERVAL_MS) return;
    // A line that wraps could not be rewritten.
    const text = this.#text(done).slice(0, stderr.width - 1);
    stderr.write(`\r${text}`);
    this.#shownAt = performance.now();
    this.#width = text.length;
  }

  clear(): void {
    if (this.#width > 0) stderr.write(`\r${' '.repeat(this.#width)}\r`);
    this.#width = 0;
  }

  #text(done: number): string {
    const { total, unit } = this;
    if (total === undefined) return `${done} ${unit}`;
    const bar = '#'.repeat(Math.floor((BAR_WIDTH * done) / total)).padEnd(BAR_WIDTH, '-');
    return `[${bar}] ${done}/${total} ${unit} (${Math.floor((100 * done) / total)}%)`;
  }
}
