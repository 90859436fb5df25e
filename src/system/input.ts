import { createReadStream, fstatSync } from 'node:fs';
import { fail, ProblemError } from '../engine/problem.ts';
import { isRecord, MAX_RECORD_MIB } from '../notation/script/record.ts';
import { checkedLine, LINE_BREAK, type Line, locationIn, MAX_LINE_BYTES } from '../notation/text.ts';
import { Decoder } from './decode.ts';
import { errorCode } from './errors.ts';
import { systemPath } from './file-names.ts';
import { displayName, failOnFile, failOnSize, MIB, readChunks, statOf } from './files.ts';
import { stdout } from './output.ts';

/** The lines of a file, or of stdin for `-`, each as soon as it arrives. Waiting for one blocks. */
export function scriptLines(path: string): Iterable<Line> {
  return readLines(answeredChunks(path), displayName(path), recordLimit(path));
}

/** Whoever writes the script may be waiting for the answers that are queued. */
function* answeredChunks(path: string): Generator<Uint8Array> {
  stdout.flush();
  for (const chunk of readChunks(path)) {
    yield chunk;
    stdout.flush();
  }
}

/** Like `scriptLines`, but waiting does not block, so signals and other computers are heard. It is slower to start. */
export async function* awaitedLines(path: string, signal?: AbortSignal): AsyncGenerator<Line> {
  const splitter = new LineSplitter(displayName(path), recordLimit(path));
  try {
    const stream = path === '-' ? process.stdin : createReadStream(systemPath(path));
    // An open pipe would keep the process alive.
    signal?.addEventListener('abort', () => stream.destroy());
    stdout.flush();
    for await (const chunk of stream) {
      yield* splitter.push(chunk);
      stdout.flush();
    }
  } catch (error) {
    if (signal?.aborted) return;
    if (error instanceof ProblemError || !errorCode(error).startsWith('E')) throw error;
    failOnFile(displayName(path), 'read', error);
  }
  yield* splitter.end();
}

/** Is shown each piece of the input before its lines are read, and throws if that is too much. */
type Limit = (text: string, bytes: number) => void;

/** A record has the same limit for every command. Any other script may be as long as it likes. */
function recordLimit(path: string): Limit {
  // A file says its size, and so is refused before its first move. A pipe is counted as it comes.
  const size = (path === '-' ? fstatSync(0) : statOf(path))?.size ?? 0;
  let [start, bytes] = ['', 0];
  return (text, more) => {
    if (bytes < MAX_LINE_BYTES) start += text;
    bytes += more;
    const total = Math.max(size, bytes);
    if (total > MAX_RECORD_MIB * MIB && isRecord(start)) failOnSize(displayName(path), MAX_RECORD_MIB);
  };
}

/** Blank lines are skipped, so endless ones would never give a reason to stop. */
const MAX_BLANK_LINES = 100_000;

/** Cuts bytes into lines as they arrive, and never holds more than one line's limit. */
export class LineSplitter {
  readonly #decoder = new Decoder();
  #rest = '';
  #endedInReturn = false;
  #count = 0;
  #blankLines = 0;

  constructor(
    private readonly file?: string,
    private readonly limit?: Limit,
  ) {}

  *push(chunk: Uint8Array): Generator<Line> {
    const decoded = this.#decoder.decode(chunk);
    this.limit?.(decoded, chunk.length);
    if (decoded === '') return;
    // A carriage return ends its line at once, so that a program that sends one gets its answer.
    const text = this.#endedInReturn ? decoded.replace(/^\n/, '') : decoded;
    this.#endedInReturn = decoded.endsWith('\r');
    const texts = (this.#rest + text).split(LINE_BREAK);
    this.#rest = texts.pop()!;
    for (const each of texts) {
      const line = this.#line(each, ++this.#count);
      this.#blankLines = each.trim() === '' ? this.#blankLines + 1 : 0;
      if (this.#blankLines > MAX_BLANK_LINES) {
        fail('too-large', `gave up after ${MAX_BLANK_LINES} blank lines in a row`, locationIn(line));
      }
      yield line;
    }
    this.#line(this.#rest, this.#count + 1);
  }

  /** The last line, if it had no line break. */
  *end(): Generator<Line> {
    const rest = this.#rest + this.#decoder.decode(new Uint8Array(), true);
    if (rest !== '') yield this.#line(rest, ++this.#count);
  }

  #line(text: string, number: number): Line {
    return checkedLine({ text, number, file: this.file });
  }
}

export function* readLines(chunks: Iterable<Uint8Array>, file: string, limit?: Limit): Generator<Line> {
  const splitter = new LineSplitter(file, limit);
  for (const chunk of chunks) yield* splitter.push(chunk);
  yield* splitter.end();
}
