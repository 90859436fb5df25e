import type { Location } from '../../../engine/problem.ts';
import { CELL_PATTERN } from '../../cell.ts';
import { type Line, locationIn } from '../../text.ts';

/** A line's content, or one field of it. */
export interface Stretch {
  readonly line: Line;
  readonly text: string;
  /** Where in the line the text starts. */
  readonly offset: number;
}

/** The source of a pattern for the end of a word or a whole number. */
export const END = String.raw`(?![\w\x80-\uffff]|\.\d|'\w)`;

export const sticky = (source: string): RegExp => new RegExp(source, 'iy');

/** A dash that opens a word before a digit is a minus sign. */
const SEPARATORS = sticky(String.raw`(?:[\s,:|./>]|(?<![^\s,|])-(?!\d)|(?<=[^\s,|])-)*`);

/** An apostrophe within a word, as in `computer's`, is no quote. Braces count only around numbers. */
const QUOTES_AND_BRACKETS = /["()[\]]|[{<](?= ?\d)|(?<=\d ?)\}|(?<![a-z])'|'(?![a-z])/gi;

const WHOLE_CELL = new RegExp(String.raw`^\s*${CELL_PATTERN}\s*$`, 'i');

/** Goes through a text from left to right, with its punctuation made regular. */
export class Scanner {
  /** Changed one for one, so that columns stay right. */
  readonly text: string;
  /** Whether the text is a list like `7,B;3,C`. Its items are then set off by `|`. */
  readonly hasItems: boolean;
  #index = 0;

  constructor(readonly source: Stretch) {
    const bare = source.text.replace(/^(\s*\d+)\)/, '$1.').replace(QUOTES_AND_BRACKETS, ' ');
    this.hasItems = listsBySemicolon(bare);
    this.text = bare.replaceAll(';', this.hasItems ? '|' : ',').trimEnd();
  }

  get index(): number {
    return this.#index;
  }

  locationOf(index = this.#index): Location {
    return locationIn(this.source.line, this.source.offset + index);
  }

  peek(pattern: RegExp): RegExpExecArray | undefined {
    pattern.lastIndex = this.#index;
    return pattern.exec(this.text) ?? undefined;
  }

  take(pattern: RegExp): RegExpExecArray | undefined {
    return this.takeAs(pattern, (match) => match);
  }

  /** Takes a match only if it means something. */
  takeAs<T>(pattern: RegExp, meaningOf: (match: RegExpExecArray) => T | undefined): T | undefined {
    const match = this.peek(pattern);
    const meaning = match && meaningOf(match);
    if (meaning !== undefined) this.#index += match![0].length;
    return meaning;
  }

  /** Says whether anything is left after them. */
  skipSeparators(): boolean {
    this.take(SEPARATORS);
    return this.#index < this.text.length;
  }

  /** Takes all that is left, in its own columns. */
  rest(): string {
    const rest = this.text.slice(this.#index).padStart(this.source.offset + this.text.length);
    this.#index = this.text.length;
    return rest;
  }
}

/** In `7,B;3,C` a semicolon parts the cells, and in `7;B,3;C` it joins their halves. */
function listsBySemicolon(text: string): boolean {
  if (!text.includes(';')) return false;
  const cellsBetween = (outer: string, inner: string): number =>
    text.split(outer).filter((item) => item.includes(inner) && WHOLE_CELL.test(item.replace(inner, ' ')))
      .length;
  return cellsBetween(';', ',') >= Math.max(1, cellsBetween(',', ';'));
}
