import { fail, type Location, type ProblemCode } from '../../engine/problem.ts';
import { checkedLine, MAX_LINE_BYTES, plainText } from '../text.ts';
import type { Passage } from '../tokens.ts';

export function lineAt(text: string, offset: number): string {
  const end = text.indexOf('\n', offset);
  return end < 0 ? text.slice(offset) : text.slice(offset, text[end - 1] === '\r' ? end - 1 : end);
}

/** The text of a board file. The readers speak of offsets in it, and only what is reported gets a line. */
export class Source {
  readonly text: string;
  /** The same with look-alikes replaced by ASCII, one for one. */
  readonly normalized: string;
  /** Those that its reader has skipped. */
  readonly comments: Passage[] = [];
  #lineOffsets?: number[];

  constructor(whole: string) {
    const text = whole.includes('\r') ? whole.replace(/\r(?!\n)/g, '\n') : whole;
    this.text = text;
    this.normalized = plainText(text);
  }

  get lineOffsets(): readonly number[] {
    if (this.#lineOffsets) return this.#lineOffsets;
    const offsets = [0];
    for (let end = this.text.indexOf('\n'); end >= 0; end = this.text.indexOf('\n', end + 1))
      offsets.push(end + 1);
    this.#lineOffsets = offsets;
    return offsets;
  }

  /** Refuses binary data, and lines past the limit. */
  assertText(): void {
    if (this.text.length * 3 <= MAX_LINE_BYTES && !this.text.includes('\0')) return;
    for (const [index, offset] of this.lineOffsets.entries())
      checkedLine({ text: lineAt(this.text, offset), number: index + 1 });
  }

  locate(offset: number): Location {
    let first = 0;
    for (let last = this.lineOffsets.length - 1; first < last; ) {
      const middle = Math.ceil((first + last) / 2);
      if (this.lineOffsets[middle]! <= offset) first = middle;
      else last = middle - 1;
    }
    const start = this.lineOffsets[first]!;
    return { line: first + 1, column: offset - start + 1, excerpt: lineAt(this.text, start) };
  }

  fail(code: ProblemCode, message: string, offset: number): never {
    return fail(code, message, this.locate(offset));
  }
}
