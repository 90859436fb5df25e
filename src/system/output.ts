// Standard output and error. A note on stderr always comes after the results that were written before it.
import { fstatSync, ftruncateSync, writeSync } from 'node:fs';
import { isatty } from 'node:tty';
import picocolors from 'picocolors';
import type { Problem } from '../engine/problem.ts';
import { printable } from '../notation/text.ts';
import { renderProblem } from '../view/problem.ts';
import type { Colors } from '../view/style.ts';
import { errorCode, retrying } from './errors.ts';
import { failOnFile } from './files.ts';

/** The reader has gone, as `head` does. Nothing is wrong, and nothing is left to do. */
export class OutputClosed extends Error {}

const DESCRIPTORS = { stdin: 0, stdout: 1, stderr: 2 };

export function isTerminal(name: keyof typeof DESCRIPTORS): boolean {
  return isatty(DESCRIPTORS[name]);
}

/** A larger batch is no faster, and lives long enough to make the heap grow. */
const BATCH_CHARACTERS = 4 * 1024;

/**
 * Standard output or error. Writing blocks, so a slow reader holds a command back and loses nothing,
 * and a closed pipe stops even a loop that never yields.
 */
export class Output {
  #batch = '';
  #isTerminal?: boolean;

  constructor(private readonly name: 'stdout' | 'stderr') {}

  get stream(): NodeJS.WriteStream {
    return process[this.name];
  }

  get isTerminal(): boolean {
    this.#isTerminal ??= isTerminal(this.name);
    return this.#isTerminal;
  }

  get width(): number {
    return (this.isTerminal && this.stream.columns) || 80;
  }

  get #descriptor(): number {
    return DESCRIPTORS[this.name];
  }

  /** `flag` is what `--color` or `--no-color` said. */
  colors(flag: boolean | undefined): Colors {
    const { NO_COLOR, FORCE_COLOR } = process.env;
    const forced = FORCE_COLOR ? !/^(0|false)$/i.test(FORCE_COLOR) : undefined;
    return picocolors.createColors(flag ?? forced ?? (!NO_COLOR && !isDumb() && this.isTerminal));
  }

  write(text: string): void {
    this.#batch += text;
    this.flush();
  }

  /** Writes many small pieces in few calls. End with `flush` or `write`. */
  queue(text: string): void {
    this.#batch += text;
    if (this.#batch.length >= BATCH_CHARACTERS) this.flush();
  }

  flush(): void {
    const text = this.#batch;
    if (text === '') return;
    this.#batch = '';
    if (this.isTerminal) return void this.stream.write(text);
    const bytes = Buffer.from(text);
    let done = 0;
    try {
      while (done < bytes.length) done += retrying(() => writeSync(this.#descriptor, bytes, done));
    } catch (error) {
      if (['EPIPE', 'EOF', 'ECONNRESET'].includes(errorCode(error))) throw new OutputClosed();
      // A full disk takes part of a batch. Taking that back leaves whole boards and whole lines.
      const stats = fstatSync(this.#descriptor);
      if (done > 0 && stats.isFile()) ftruncateSync(this.#descriptor, stats.size - done);
      failOnFile(this.name, 'write', error);
    }
  }
}

export const stdout: Output = new Output('stdout');
export const stderr: Output = new Output('stderr');

export function isDumb(): boolean {
  return process.env.TERM === 'dumb';
}

export function reportProblem(problem: Problem, color: boolean | undefined): void {
  stdout.flush();
  stderr.write(renderProblem(problem, stderr.colors(color)));
}

export function reportNote(text: string): void {
  stdout.flush();
  stderr.write(`${printable(text)}\n`);
}
