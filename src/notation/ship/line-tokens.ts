// A ship's line that has no header: its keys stand before their values, and its own number is no length.

import { roleOf } from '../titles.ts';
import { type Role, type Token, tokenize } from '../tokens.ts';
import { truthOf } from '../vocabulary.ts';
import { headingOf } from './vocabulary.ts';

/** The tokens of a line without a header, where a key may stand before its value: `length 4`, `x=3`. */
export function lineTokens(text: string, offset: number): Token[] {
  const tokens = tokenize({ text, offset });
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
