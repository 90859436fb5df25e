// Goes through the tokens of a line from left to right. It passes over nothing but separators by itself.

import { type Token, tokenize } from '../../tokens.ts';

/** After the last token comes an empty one, whose gap is the punctuation that ends the text. */
export type Next = Omit<Token, 'kind'> & { readonly kind: Token['kind'] | 'end' };

const SEPARATORS = /^[\s,:|./>-]*/;
const MINUS = /^[\s,|]?-\d$/;

/** A word goes on in `B7x`, `B7_`, `7.5` and `Ann's`. */
const MORE_OF_WORD = /^(?:[\w\x80-\uffff]|\.\d|'\w)/;

export class Cursor {
  readonly #tokens: Next[];
  #index = 0;

  constructor(readonly text: string) {
    this.#tokens = tokenize({ text, offset: 0 }, undefined, '');
    const last = this.#tokens.at(-1);
    const gap = last ? text.slice(last.offset + last.text.length) : text;
    this.#tokens.push({ kind: 'end', text: '', offset: text.length, gap, role: undefined });
  }

  /** Where the text that is not yet read starts. */
  get offset(): number {
    const { offset, gap } = this.peek();
    return offset - gap.length;
  }

  /** Whether a token comes next, and no punctuation. */
  get isAtToken(): boolean {
    return this.peek().gap === '';
  }

  /** The next token, or a later one. The next one's gap has only what is not yet read. */
  peek(ahead = 0): Next {
    return this.#tokens[Math.min(this.#index + ahead, this.#tokens.length - 1)]!;
  }

  /** The text of that token, in small letters. */
  word(ahead = 0): string {
    return this.peek(ahead).text.toLowerCase();
  }

  endsWord(ahead: number): boolean {
    const { gap, text } = this.peek(ahead + 1);
    return gap === ' ' || !MORE_OF_WORD.test(gap + text);
  }

  /** A dash that opens a word before a number is its minus sign. */
  isNegative({ offset }: Next): boolean {
    return MINUS.test(this.text.slice(Math.max(0, offset - 2), offset + 1));
  }

  /** Takes this many tokens, and gives them as they are written. */
  take(count: number): string {
    const start = this.peek().offset;
    this.#index += count;
    return this.text.slice(start, this.offset);
  }

  /** Takes whatever comes before the next of these characters, or all that is left. */
  takeUpTo(end = /$/): string {
    const rest = this.text.slice(this.offset);
    const length = rest.search(end);
    return this.takeCharacters(length < 0 ? rest.length : length);
  }

  /** Passes over the punctuation that comes next, as far as it matches. */
  skip(punctuation: RegExp): void {
    this.takeCharacters(punctuation.exec(this.peek().gap)![0].length);
  }

  /** Says whether anything is left after them. */
  skipSeparators(): boolean {
    const next = this.peek();
    if (next.gap === '') return next.kind !== 'end';
    const { length } = SEPARATORS.exec(next.gap)![0];
    const endsInMinus = length === next.gap.length && next.kind === 'number' && this.isNegative(next);
    this.takeCharacters(endsInMinus ? length - 1 : length);
    return this.offset < this.text.length;
  }

  takeCharacters(count: number): string {
    if (count === 0) return '';
    const [start, end] = [this.offset, this.offset + count];
    while (this.peek().offset < end) this.#index++;
    const { kind, text, offset, role } = this.peek();
    this.#tokens[this.#index] = { kind, text, offset, gap: this.text.slice(end, offset), role };
    return this.text.slice(start, end);
  }
}
