import { LEVELS } from '../../computer/strategies.ts';
import { ProblemError } from '../../engine/problem.ts';
import { LineSplitter } from '../../io/lines.ts';
import { errorCode, errorReason } from '../../io/system-error.ts';
import { splitCommand } from '../../notation/command-line.ts';
import { printable, quoted } from '../../notation/text.ts';
import { Forfeit } from '../../session/seats/forfeit.ts';
import { BotSeat, type Channel } from './bot-seat.ts';
import { ProcessTree } from './process-tree.ts';

/** How long a bot may take to exit after `quit`. */
const GRACE_MS = 500;
/** How much of a bot's stderr is passed on, over all its restarts. */
const LOG = { lines: 100, width: 300 };

/** A seat for an outside program, not yet started. `log` gets its stderr, made safe to print. */
export function botSeat(command: string, timeout: number, log: (line: string) => void): BotSeat {
  const [program, ...args] = splitCommand(command);
  let logged = 0;
  const logSome = (text: string): boolean => {
    if (logged < LOG.lines) log(`bot: ${printable(text.slice(0, LOG.width))}`);
    else if (logged === LOG.lines) log('bot: (the rest of its stderr is left out)');
    return ++logged <= LOG.lines;
  };
  return new BotSeat(command, () => new BotProcess(new ProcessTree(program, args), logSome), timeout);
}

class BotProcess implements Channel {
  readonly #closed: Promise<void>;
  #outbox = '';
  #waiting?: { resolve(line: string): void; reject(fault: Forfeit): void };
  #fault?: Forfeit;

  constructor(
    private readonly tree: ProcessTree,
    log: (text: string) => boolean,
  ) {
    const { root } = tree;
    const answers = new LineSplitter();
    root.stdout.on('data', (chunk: Buffer) => this.#read(answers, chunk));
    forwardLines(root.stderr, log);
    // A write to a bot that has gone fails; its exit is what gets reported.
    root.stdin.on('error', () => {});
    root.on('error', (error) => {
      const reason =
        errorCode(error) === 'ENOENT'
          ? `no such program, and no level (${LEVELS.join(', ')})`
          : errorReason(error);
      this.#fail(new Forfeit('exited', `cannot be started: ${reason}`));
    });
    // Its children would hold the pipes open.
    root.on('exit', tree.end);
    this.#closed = new Promise((resolve) => {
      root.on('close', (code, signal) => {
        this.#fail(new Forfeit('exited', signal ? `was ended by ${signal}` : `exited with code ${code}`));
        resolve();
      });
    });
  }

  /** Lines go out with the next question, in one write. */
  send(line: string): void {
    this.#outbox += `${line}\n`;
  }

  async ask(line: string, timeout: number): Promise<string> {
    if (this.#fault) throw this.#fault;
    const late = (): void =>
      this.#fail(new Forfeit('timeout', `did not answer "${line}" within ${timeout} ms`));
    const timer = setTimeout(late, timeout);
    this.tree.root.stdin.write(`${this.#outbox}${line}\n`);
    this.#outbox = '';
    try {
      return await new Promise((resolve, reject) => {
        this.#waiting = { resolve, reject };
      });
    } finally {
      clearTimeout(timer);
    }
  }

  async close(): Promise<void> {
    const { root } = this.tree;
    root.stdin.end(this.#outbox);
    const timer = setTimeout(() => {
      this.tree.end();
      for (const stream of [root.stdin, root.stdout, root.stderr]) stream.destroy();
    }, GRACE_MS);
    await this.#closed;
    clearTimeout(timer);
    this.tree.end();
  }

  #read(answers: LineSplitter, chunk: Buffer): void {
    try {
      for (const { text } of answers.push(chunk)) {
        const waiting = this.#waiting;
        this.#waiting = undefined;
        if (!waiting)
          throw new Forfeit('out-of-turn', `wrote ${quoted(text)} out of turn, when nothing was asked`);
        waiting.resolve(text);
      }
    } catch (error) {
      if (error instanceof ProblemError) {
        const what = error.code === 'too-large' ? 'a line longer than 64 KiB' : 'binary data';
        this.#fail(new Forfeit('bad-output', `wrote ${what}`));
      } else this.#fail(error as Forfeit);
    }
  }

  /** The first fault stands, and ends the program at once, so that a flood goes no further. */
  #fail(fault: Forfeit): void {
    this.#fault ??= fault;
    this.#waiting?.reject(this.#fault);
    this.#waiting = undefined;
    this.tree.end();
    this.tree.root.stdout.destroy();
  }
}

/** Reads on after `log` has had enough: a bot would block on a pipe that nobody empties. */
function forwardLines(stream: NodeJS.ReadableStream, log: (text: string) => boolean): void {
  let rest = '';
  const forward = (chunk: string): void => {
    const lines = (rest + chunk).split(/\r?\n/);
    rest = lines.pop()!.slice(0, LOG.width);
    if (!lines.every(log)) stream.off('data', forward).resume();
  };
  stream.setEncoding('utf8').on('data', forward);
  stream.on('end', () => rest && log(rest));
}
