import { fail, type Location, type ProblemCode } from '../../../engine/problem.ts';
import { checkedLine, LINE_BREAK, MAX_LINE_BYTES, plainText } from '../../text.ts';

/** A stretch of a file in plain characters. What is taken out of one is blanked, so that offsets stay right. */
export interface Passage {
  readonly text: string;
  readonly offset: number;
}

export function isBlank({ text }: Passage): boolean {
  return text.trim() === '';
}

export function blanked(text: string): string {
  return ' '.repeat(text.length);
}

/** The text of a board file. The readers speak of offsets in it, and only what is reported gets a line. */
export class Source {
  readonly plain: string;
  readonly lines: readonly string[];
  readonly lineOffsets: number[] = [];

  constructor(readonly text: string) {
    this.plain = plainText(text);
    this.lines = text.split(text.includes('\r') ? LINE_BREAK : '\n');
    let offset = 0;
    for (const { length } of this.lines) {
      this.lineOffsets.push(offset);
      offset += length + (text.startsWith('\r\n', offset + length) ? 2 : 1);
    }
  }

  /** Refuses binary data, and lines past the limit. */
  assertText(): void {
    if (this.text.length * 3 <= MAX_LINE_BYTES && !this.text.includes('\0')) return;
    for (const [index, text] of this.lines.entries()) checkedLine({ text, number: index + 1 });
  }

  locate(offset: number): Location {
    let [first, last] = [0, this.lines.length - 1];
    while (first < last) {
      const middle = Math.ceil((first + last) / 2);
      if (this.lineOffsets[middle]! <= offset) first = middle;
      else last = middle - 1;
    }
    return { line: first + 1, column: offset - this.lineOffsets[first]! + 1, excerpt: this.lines[first] };
  }

  fail(code: ProblemCode, message: string, offset: number): never {
    return fail(code, message, this.locate(offset));
  }
}
