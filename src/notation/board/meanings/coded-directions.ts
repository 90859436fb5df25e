// Directions written as 0 and 1, or as true and false. Programs differ on which is which, so they are not guessed.

import { headingOf } from '../../ship/vocabulary.ts';
import { quoted } from '../../text.ts';
import type { Token } from '../../tokens.ts';
import { likeliest, mayBeLegal, type Proposal, refusal } from '../judge.ts';
import type { Entry } from './entries.ts';

const CODE = /^(?:0|1|90|true|false)$/i;
const ADVICE = 'write H or V, or name its column or key "horizontal" or "vertical"';
/** A name, a cell, a length and the code. More are a row of a drawing, or a ship's cells. */
const MAX_NUMBERS = 4;
/** A list with one mistake can make a little more sense with codes, by chance. */
const MARGIN = 0.2;

/** One error for the list, if it makes more sense than `plain` with a direction for each code. */
export function codedDirections(
  entries: readonly Entry[],
  plain: Proposal,
  read: (entries: readonly Entry[]) => Proposal,
): Proposal | undefined {
  if (!entries.every(mayHaveCode)) return undefined;
  for (const place of [-1, -2, 0, 1]) {
    const codes = entries.map(({ tokens }) => tokens.find(isKeyed) ?? tokens.at(place));
    if (!codes.every(isCode)) continue;
    const readAs = (first: string, other: string): Proposal =>
      read(
        entries.map((entry, index) => {
          const code = codes[index]!;
          const word: Token = { ...code, kind: 'word', text: code.text === codes[0]!.text ? first : other };
          const tokens = entry.tokens.map((token) => (token === code ? word : token));
          return { ...entry, tokens, specs: undefined };
        }),
      );
    const best = likeliest([readAs('horizontal', 'vertical'), readAs('vertical', 'horizontal')]);
    if (!mayBeLegal(best) && best.explained < plain.explained + MARGIN) continue;
    const { text, offset } = codes[0]!;
    const message = `${quoted(text)} is not a direction, since it does not say which way: ${ADVICE}`;
    return refusal('syntax', message, offset, best.explained);
  }
  return undefined;
}

function mayHaveCode({ tokens }: Entry): boolean {
  const hasDirection = tokens.some(
    ({ text }, index) => index > 0 && headingOf(text) && tokens[index + 1]?.gap !== '',
  );
  return !hasDirection && tokens.filter(({ kind }) => kind === 'number').length <= MAX_NUMBERS;
}

function isKeyed({ role }: Token): boolean {
  return role === 'direction';
}

function isCode(token: Token | undefined): token is Token {
  if (!token || (token.role && token.role !== 'unknown' && !isKeyed(token))) return false;
  return token.gap !== '' && (CODE.test(token.text) || (isKeyed(token) && token.kind === 'number'));
}
