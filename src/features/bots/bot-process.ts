// A bot's running program: the lines that it is sent, its answers, and its stderr.

import { ProblemError } from '../../engine/problem.ts';
import { Forfeit } from '../../game/seat.ts';
import { MAX_LINE_BYTES, quoted, truncated } from '../../notation/text.ts';
import { Decoder } from '../../system/decode.ts';
import { LineSplitter } from '../../system/input.ts';
import { BLANK_ADVICE, LOG_ADVICE } from './causes.ts';
import { type Entrant, splitCommand, startAdvice } from './entrant.ts';
import { ProcessTree, type TreeId } from './process-tree.ts';
import { startRunningTimer } from './running-timer.ts';

/** How long a bot may take to exit after `quit`. */
const GRACE_MS = 500;

/** How many of the first and last lines of stderr are shown, and how much of each line. */
const EXCERPT = { first: 100, last: 30, width: 300 };

export type BotStream = 'stdin' | 'stdout' | 'stderr';

export interface BotOptions {
  /** How many milliseconds an answer may take. */
  readonly timeout: number;
  /** The flag that raises the timeout, if the command has one. */
  readonly timeoutFlag?: string;
  /** Gives the lines to send in place of one, to see how the bot takes what it does not know. */
  rewrite?(line: string): string[];
  /** Called with every line that the bot is sent or writes. */
  onLine(stream: BotStream, text: string): void;
  /** Called when the program starts, and when it has ended. */
  onTree?(id: TreeId, isRunning: boolean): void;
}

export class BotProcess {
  readonly #tree: ProcessTree;
  readonly #answers = new LineSplitter();
  readonly #closed: Promise<void>;
  #outbox = '';
  #waiting?: { resolve(line: string): void; reject(fault: Forfeit): void };
  #fault?: Forfeit;
  /** Whether its last line, since the last question, was blank. */
  #wroteBlank = false;

  /** Starts the program. If that fails, either this or the first `ask` throws a `Forfeit`. */
  constructor(
    entrant: Entrant,
    private readonly options: BotOptions,
  ) {
    const [program, ...args] = splitCommand(entrant.command);
    const notStarted = (error: unknown): Forfeit =>
      new Forfeit('exited', `cannot be started: ${startAdvice(entrant, error)}`);
    try {
      this.#tree = new ProcessTree(program, args, entrant.folder, options.onTree);
    } catch (error) {
      throw notStarted(error);
    }
    const { root } = this.#tree;
    root.on('error', (error) => this.#fail(notStarted(error)));
    root.stdout.on('data', (chunk: Buffer) => this.#read(chunk));
    forwardLines(root.stderr, (text) => options.onLine('stderr', text));
    // A write to a bot that has gone fails; its exit is what gets reported.
    root.stdin.on('error', () => {});
    this.#closed = new Promise((resolve) => {
      root.on('close', (code, signal) => {
        this.#fail(new Forfeit('exited', signal ? `was ended by ${signal}` : `exited with code ${code}`));
        resolve();
      });
    });
  }

  /** Queues a line that needs no answer. It goes out with the next question, in one write. */
  send(line: string): void {
    if (this.#fault) return;
    for (const each of this.options.rewrite?.(line) ?? [line]) {
      this.options.onLine('stdin', each);
      this.#outbox += `${each}\n`;
    }
  }

  /** Sends a line and waits for the answer. Throws a `Forfeit` if the bot misbehaves now, or did earlier. */
  async ask(line: string, timeout = this.options.timeout): Promise<string> {
    if (this.#fault) throw this.#fault;
    const cancelTimer = startRunningTimer(timeout, () => this.#fail(this.#timeoutFault(line, timeout)));
    this.#wroteBlank = false;
    this.send(line);
    this.#flush();
    try {
      return await new Promise((resolve, reject) => {
        this.#waiting = { resolve, reject };
      });
    } finally {
      cancelTimer();
    }
  }

  /** Sends a line, and waits for the bot to exit while its stdin is still open. Throws a `Forfeit` unless it exits with 0. */
  async awaitExit(line: string): Promise<void> {
    const { root } = this.#tree;
    const { timeout } = this.options;
    const complaint = `was still running ${timeout} ms after "${line}"`;
    const cancelTimer = startRunningTimer(timeout, () => this.#fail(new Forfeit('timeout', complaint)));
    // A referee no longer listens by now, so a word of parting is no fault.
    root.stdout.removeAllListeners('data').resume();
    this.send(line);
    this.#flush();
    await this.#closed;
    cancelTimer();
    if (root.exitCode !== 0) throw this.#fault;
  }

  /** Lets the bot read what was sent and exit, then ends it and all that it started. */
  async close(): Promise<void> {
    const { root } = this.#tree;
    root.stdin.end(this.#outbox);
    const cancelTimer = startRunningTimer(GRACE_MS, () => {
      this.#tree.end();
      for (const stream of [root.stdin, root.stdout, root.stderr]) stream.destroy();
    });
    await this.#closed;
    cancelTimer();
  }

  #flush(): void {
    this.#tree.root.stdin.write(this.#outbox);
    this.#outbox = '';
  }

  #read(chunk: Buffer): void {
    try {
      for (const { text } of this.#answers.push(chunk)) {
        this.#wroteBlank = text.trim() === '';
        if (this.#wroteBlank) continue;
        this.options.onLine('stdout', text);
        const waiting = this.#waiting;
        this.#waiting = undefined;
        if (!waiting) {
          const complaint = `wrote ${quoted(text)} out of turn, when nothing was asked`;
          throw new Forfeit('out-of-turn', `${complaint}; ${LOG_ADVICE}`);
        }
        waiting.resolve(text);
      }
    } catch (error) {
      this.#fail(outputFault(error));
    }
  }

  #timeoutFault(question: string, timeout: number): Forfeit {
    const [unfinished] = this.#answers.end();
    const { timeoutFlag } = this.options;
    let advice = `flush stdout after each answer${timeoutFlag ? `, and if it is only slow, raise ${timeoutFlag}` : ''}`;
    if (this.#wroteBlank) advice = BLANK_ADVICE;
    if (unfinished?.text.trim()) advice = `it wrote ${quoted(unfinished.text)} with no line break after it`;
    return new Forfeit('timeout', `did not answer "${question}" within ${timeout} ms; ${advice}`);
  }

  /** Keeps the first fault, and ends the program at once, so that a flood of output stops. */
  #fail(fault: Forfeit): void {
    this.#fault ??= fault;
    this.#waiting?.reject(this.#fault);
    this.#waiting = undefined;
    this.#tree.end();
    this.#tree.root.stdout.destroy();
  }
}

/** The forfeit for an error that came up while a bot's stdout was read. */
function outputFault(error: unknown): Forfeit {
  if (error instanceof Forfeit) return error;
  if (!(error instanceof ProblemError)) throw error;
  const what =
    error.code === 'too-large' ? 'a line longer than 64 KiB, or endless blank ones' : 'binary data';
  return new Forfeit('bad-output', `wrote ${what}`);
}

/** Anything may come on stderr, so unlike `LineSplitter` this refuses nothing, and only cuts a line short. */
function forwardLines(stream: NodeJS.ReadableStream, forward: (text: string) => void): void {
  const decoder = new Decoder();
  let rest = '';
  const split = (text: string): void => {
    const lines = (rest + text).split(/\r?\n/);
    rest = lines.pop()!.slice(0, MAX_LINE_BYTES);
    for (const line of lines) forward(line);
  };
  stream.on('data', (chunk: Buffer) => split(decoder.decode(chunk)));
  stream.on('end', () => {
    split(decoder.decode(new Uint8Array(), true));
    if (rest) forward(rest);
  });
}

/** The parts of a bot's stderr that are worth a place on the screen: how it begins, and how it ends. */
export class StderrExcerpt {
  readonly #first: string[] = [];
  readonly #last: string[] = [];
  #count = 0;

  add(line: string): void {
    if (this.#count < EXCERPT.first) this.#first.push(line);
    else if (this.#count === EXCERPT.first) this.#first.push('(more of its stderr is left out)');
    this.#count++;
    if (this.#last.push(line) > EXCERPT.last) this.#last.shift();
  }

  /** Gives those of the first lines that have not been taken yet. */
  takeFirst(): string[] {
    if (this.#count <= EXCERPT.first) this.#last.length = 0;
    return this.#first.splice(0).map(shortLine);
  }

  /** Gives the last lines, which usually say why a bot failed, and drops any first lines still waiting. */
  takeLast(): string[] {
    this.#first.length = 0;
    return this.#last.splice(0).map(shortLine);
  }
}

function shortLine(line: string): string {
  return truncated(line, EXCERPT.width);
}
