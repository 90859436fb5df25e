// The one tokenizer: ships and moves are both cut into words, letters and numbers here.
import type { ProblemCode } from '../engine/problem.ts';

/** A stretch of text in plain characters, and where it starts. What is taken out is blanked, so offsets stay right. */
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

/** What a title or a key says of its values. */
export type Role =
  | 'cell'
  | 'row'
  | 'column'
  /** A row or a column, without saying which. */
  | 'axis'
  | 'length'
  | 'width'
  | 'height'
  | 'direction'
  /** These two are true or false. */
  | 'horizontal'
  | 'vertical'
  | 'name'
  /** How a ship is drawn, such as its colour. */
  | 'look'
  | 'player'
  | 'count'
  /** A shot, or else its number. */
  | 'move'
  | 'answer'
  /** Says only whether a ship sank. */
  | 'sinking'
  | 'remark'
  | 'unknown';

/** A run of letters or of digits. */
export interface Token extends Passage {
  readonly kind: 'number' | 'letter' | 'word';
  /** What stands between it and the token before. In `B7`, the gap of `7` is empty. */
  readonly gap: string;
  /** What its key or header says it is. */
  readonly role?: Role;
}

/** A problem at an offset in a text. Most belong to readings that lose, so they are not thrown or located. */
export interface Fault {
  readonly code: ProblemCode;
  readonly message: string;
  readonly offset: number;
}

/** `gap` stands for what came before the passage. */
export function tokenize({ text, offset }: Passage, role?: Role, gap = ' '): Token[] {
  const tokens: Token[] = [];
  let end = 0;
  for (let start = 0; start < text.length; start++) {
    const kind = kindAt(text, start);
    if (!kind) continue;
    const before = end === 0 ? gap + text.slice(0, start) : text.slice(end, start);
    for (end = start + 1; end < text.length && kindAt(text, end) === kind; ) end++;
    const isLetter = kind === 'word' && end === start + 1 && text.charCodeAt(start) < 0x80;
    const word = text.slice(start, end);
    tokens.push({ kind: isLetter ? 'letter' : kind, text: word, offset: offset + start, gap: before, role });
    start = end - 1;
  }
  return tokens;
}

/** Knows the letters of most scripts by their ranges, since `\p{L}` would take milliseconds to compile. */
function kindAt(text: string, index: number): 'number' | 'word' | undefined {
  const code = text.charCodeAt(index);
  if (code < 0x41) return code >= 0x30 && code <= 0x39 ? 'number' : undefined;
  if (code < 0xc0) return code <= 0x5a || (code >= 0x61 && code <= 0x7a) ? 'word' : undefined;
  return code < 0x2000 || (code >= 0x3040 && code < 0xd800) ? 'word' : undefined;
}

/** The text that these tokens were cut from. */
export function textOf(tokens: readonly Token[]): string {
  return tokens.map(({ gap, text }, index) => (index > 0 ? gap : '') + text).join('');
}
