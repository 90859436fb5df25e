import { fail } from '../engine/problem.ts';
import { checkedLine, encodingOf, LINE_BREAK, type Line, locationIn } from '../notation/text.ts';

/** Blank lines are skipped, so endless ones would never give a reason to stop. */
const MAX_BLANK_LINES = 100_000;

/** Cuts bytes into lines as they arrive, and never holds more than one line's limit. */
export class LineSplitter {
  #decoder?: InstanceType<typeof TextDecoder>;
  #opening: Uint8Array = new Uint8Array();
  #rest = '';
  #endedInReturn = false;
  #count = 0;
  #blankLines = 0;

  constructor(private readonly file?: string) {}

  *push(chunk: Uint8Array): Generator<Line> {
    const decoded = this.#decode(chunk);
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
    const rest = this.#rest + (this.#decoder?.decode() ?? new TextDecoder().decode(this.#opening));
    if (rest !== '') yield this.#line(rest, ++this.#count);
  }

  #decode(chunk: Uint8Array): string {
    if (this.#decoder) return this.#decoder.decode(chunk, { stream: true });
    // One byte does not show the encoding.
    this.#opening = Buffer.concat([this.#opening, chunk]);
    if (this.#opening.length < 2) return '';
    this.#decoder = new TextDecoder(encodingOf(this.#opening));
    return this.#decode(this.#opening);
  }

  #line(text: string, number: number): Line {
    return checkedLine({ text, number, file: this.file });
  }
}

export function* readLines(chunks: Iterable<Uint8Array>, file: string): Generator<Line> {
  const splitter = new LineSplitter(file);
  for (const chunk of chunks) yield* splitter.push(chunk);
  yield* splitter.end();
}
