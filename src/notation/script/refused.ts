// The word `refused`, with which a script expects a move or a ship to be against the rules.

import { fail, type ProblemCode } from '../../engine/problem.ts';
import { listed } from '../../engine/words.ts';
import { quoted } from '../text.ts';
import { parseKeyword } from '../vocabulary.ts';

export const REFUSED = 'refused';

/** What a move or a ship can be refused with. */
const CODES: readonly ProblemCode[] = [
  'off-board',
  'repeat-shot',
  'out-of-turn',
  'game-over',
  'forbidden',
  'syntax',
  'not-straight',
  'overlap',
  'touching',
  'fleet',
];

/** Without a code, any refusal will do. */
export interface ExpectedRefusal {
  readonly code?: ProblemCode;
}

/** The phrase as it is written. */
export interface Refused extends ExpectedRefusal {
  readonly length: number;
  /** The word after it, if that is no code. */
  readonly unknown?: string;
}

/** A word before a number belongs to the next move, as in `player 2` or `fire 3,4`. */
const PHRASE = /^refused\b!*(?:[ :,(]+([a-z]{2,}(?:-[a-z]+)*)\b(?![-\w]|:| *[a-z]?\d)\)?)?/i;
const WITH_CODE = new RegExp(String.raw`^refused[\s:,(]+(${CODES.join('|')})\b\)?`, 'i');

/** The phrase that a text opens with, if it does. */
export function parseRefused(text: string): Refused | undefined {
  const [phrase, word] = WITH_CODE.exec(text) ?? PHRASE.exec(text) ?? [];
  if (phrase === undefined) return undefined;
  const code = CODES.find((each) => each === word?.toLowerCase());
  if (code || !word) return { code, length: phrase.length };
  return parseKeyword(word) ? { length: REFUSED.length } : { length: phrase.length, unknown: word };
}

export function describeUnknownCode({ unknown }: Refused): string | undefined {
  return unknown && `${quoted(unknown)} is no code of a refusal: write ${listed(CODES, 'or')}`;
}

/** For a ship's line: the ship, and the phrase if that ends the line. */
export function splitRefused(content: string): { text: string; refused?: ExpectedRefusal } {
  const start = content.search(/\brefused\b/i);
  const refused = start > 0 ? parseRefused(content.slice(start)) : undefined;
  if (!refused || start + refused.length < content.length) return { text: content };
  const fault = describeUnknownCode(refused);
  return fault ? fail('syntax', fault) : { text: content.slice(0, start), refused };
}
