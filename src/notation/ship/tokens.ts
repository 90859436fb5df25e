// A ship's text as words, letters and numbers.
import type { ProblemCode } from '../../engine/problem.ts';
import { headingOf, type Role, roleOf, truthOf } from './vocabulary.ts';

/** A run of letters or of digits. */
export interface Token {
  readonly kind: 'number' | 'letter' | 'word';
  readonly text: string;
  readonly offset: number;
  /** What stands between it and the token before. */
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

/** Cuts a text in plain characters, which starts at `offset`. `gap` stands for what came before it. */
export function tokenize(text: string, offset: number, role?: Role, gap = ' '): Token[] {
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

/** The tokens of a line without a header, where a key may stand before its value: `length 4`, `x=3`. */
export function lineTokens(text: string, offset: number): Token[] {
  const tokens = tokenize(text, offset);
  if (tokens.every(({ kind }) => kind !== 'word') && !/[.)=:]/.test(text)) return tokens;
  const hasLetterKeys = tokens.length > 4 && X_AND_Y_KEYS.test(text);
  const kept: Token[] = [];
  for (let index = 0; index < tokens.length; index++) {
    const [token, next] = [tokens[index]!, tokens[index + 1]];
    const mayBeKey = token.kind === 'word' || (hasLetterKeys && token.kind === 'letter');
    const role = mayBeKey && next && inlineRole(token, next);
    if (role) kept.push({ ...tokens[++index]!, role });
    else if (!(token.kind === 'number' && countsShips(token, tokens[index - 1], next))) kept.push(token);
  }
  return kept;
}

const X_AND_Y_KEYS = /\b[xy] ?[=:].*\b[xy] ?[=:]/i;
const KEY_GAP = /^["']? ?[=: ] *["']?$/;

function inlineRole(key: Token, value: Token): Role | undefined {
  const isTruth = value.kind === 'word' && truthOf(value.text) !== undefined;
  if ((value.kind === 'word' && !isTruth) || !KEY_GAP.test(value.gap)) return undefined;
  const role = roleOf(key.text);
  if (role === 'horizontal' || role === 'vertical') return isTruth ? role : undefined;
  return role === 'row' || role === 'column' || (role === 'length' && value.kind === 'number')
    ? role
    : undefined;
}

/** A number that counts ships and does not measure them: `1.`, `2)`, `Destroyer2`, `Ship 3:`, `"Cruiser #1"`. */
function countsShips(number: Token, before: Token | undefined, next: Token | undefined): boolean {
  if (!before) return number.gap.trim() === '' && /^[.)]\s/.test(next?.gap ?? '');
  if (before.text.length < 3 || before.kind !== 'word') return false;
  const endsName = /^_?$|#$/.test(number.gap) || (number.gap === ' ' && isEndOfName(next));
  return endsName && !headingOf(before.text) && roleOf(before.text) !== 'length';
}

function isEndOfName(next: Token | undefined): boolean {
  return next !== undefined && /^ *[:"]/.test(next.gap) && !(next.gap === ':' && next.kind === 'number');
}
