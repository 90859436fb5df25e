// Holds the terminal in raw mode, and gives it back on every way out: the end, a signal, Ctrl-Z, a hang-up.
import { closeSync } from 'node:fs';
import { isatty } from 'node:tty';
import { onExit } from 'signal-exit';
import { exitOnStopSignal } from '../system/exit.ts';
import type { Output } from '../system/output.ts';
import type { Canvas } from './canvas.ts';

const HUNG_UP = 129;
const STANDARD_DESCRIPTORS = [0, 1, 2];

export class RawMode {
  readonly #stopListening: readonly (() => void)[];

  constructor(
    private readonly output: Output,
    private readonly canvas: Canvas,
  ) {
    surviveHangUp(output);
    process.stdin.setRawMode(true);
    this.#stopListening = [exitOnStopSignal(), onExit(() => this.#release())];
    process.on('SIGTSTP', this.#onStop).on('SIGCONT', this.#resume);
    output.stream.on('resize', canvas.repaint);
  }

  /** Ctrl-Z. In raw mode the terminal no longer stops the whole job by itself. */
  readonly suspend = (): void => this.#stop(0);

  end(): void {
    for (const stop of this.#stopListening) stop();
    process.off('SIGTSTP', this.#onStop).off('SIGCONT', this.#resume);
    this.output.stream.off('resize', this.canvas.repaint);
    this.#release();
  }

  readonly #onStop = (): void => this.#stop(process.pid);

  #stop(target: number): void {
    if (process.platform === 'win32') return;
    this.#release();
    process.off('SIGTSTP', this.#onStop);
    process.kill(target, 'SIGTSTP');
    process.on('SIGTSTP', this.#onStop);
    this.#resume();
  }

  readonly #resume = (): void => {
    // Off first, or Node would take the mode for unchanged after a shell has reset it.
    process.stdin.setRawMode(false).setRawMode(true);
    // A stopped job is not told of a resize.
    process.kill(process.pid, 'SIGWINCH');
    this.canvas.repaint();
  };

  #release(): void {
    this.canvas.release();
    process.stdin.setRawMode(false);
  }
}

let isWatching = false;

/** A closed window fails every read and write, and Node aborts if it cannot reset a terminal at exit. */
function surviveHangUp(output: Output): void {
  if (isWatching) return;
  isWatching = true;
  const terminals = STANDARD_DESCRIPTORS.filter(isatty);
  let isExiting = false;
  for (const stream of [process.stdin, output.stream]) {
    stream.on('error', () => isExiting || process.exit(HUNG_UP));
  }
  process.prependListener('exit', () => {
    isExiting = true;
  });
  const closeLost = (): void => {
    for (const descriptor of terminals) if (!isatty(descriptor)) closeSync(descriptor);
  };
  onExit(closeLost, { alwaysLast: true });
}
