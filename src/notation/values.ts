// The kinds of value that a setting can have, and how each is read and written.

import { type Size, sizeName } from '../engine/grid.ts';
import type { Player } from '../engine/players.ts';
import { fail } from '../engine/problem.ts';
import { MAX_SHIPS, MAX_SHOTS, MAX_SIDE, MIN_SIDE } from '../engine/rules.ts';
import { quoted } from './text.ts';
import { PLAYER_PATTERN, parseSwitch, parseWord } from './vocabulary.ts';

export interface ValueType<Value> {
  /** Throws `syntax` unless the text is such a value. `name` is the subject of the error message. */
  read(text: string, name: string): Value;
  write(value: Value): string;
  /** Every value as it is written, if there are few enough to list. */
  readonly choices?: readonly string[];
  /** Only for a value that JSON cannot hold as it is. */
  toJson?(value: Value): unknown;
}

export function oneOf<Word extends string>(choices: readonly Word[]): ValueType<Word> {
  return { read: (text, name) => parseWord(name, choices, text), write: String, choices };
}

export const SWITCH: ValueType<boolean> = {
  read: (text, name) => parseSwitch(name, text),
  write: (isOn) => (isOn ? 'yes' : 'no'),
  choices: ['yes', 'no'],
};

const PLAYER_LABEL = new RegExp(`^${PLAYER_PATTERN}$`, 'i');

/** `2`, or `player2`. */
export const PLAYER_NUMBER: ValueType<Player> = {
  read: (text, name) => Number(PLAYER_LABEL.exec(text)?.[1] ?? parseWord(name, ['1', '2'], text)) as Player,
  write: String,
  choices: ['1', '2'],
};

export const SIZE: ValueType<Size> = {
  read: parseSize,
  write: sizeName,
  toJson: sizeName,
};

export const LENGTHS: ValueType<readonly number[]> = {
  read: parseLengths,
  write: (lengths) => lengths.join(','),
};

export const SHOT_COUNT: ValueType<number> = {
  read(text, name): number {
    const shots = /^\s*\d+\s*$/.test(text) ? Number(text) : 0;
    if (shots >= 1 && shots <= MAX_SHOTS) return shots;
    return fail('syntax', `${name} must be a whole number from 1 to ${MAX_SHOTS}, not ${quoted(text)}`);
  },
  write: String,
};

export const MAX_NAME_LENGTH = 40;

/** A player's name. An empty one stands for none. */
export const NAME: ValueType<string> = {
  read(text): string {
    const name = text.trim();
    if (name.length > MAX_NAME_LENGTH) fail('syntax', `a name has at most ${MAX_NAME_LENGTH} characters`);
    return name;
  },
  write: String,
};

/** File patterns. One text is one pattern, and a flag or a JSON list gives several. */
export const PATTERNS: ValueType<readonly string[]> = {
  read: (text) => [text],
  write: (patterns) => patterns.join(' '),
};

export const BOARD_FORMATS = ['grid', 'list', 'json', 'csv'] as const;
export type BoardFormat = (typeof BOARD_FORMATS)[number];

/** One or several, with commas. */
export const FORMATS: ValueType<readonly BoardFormat[]> = {
  read: (text, name) => text.split(',').map((word) => parseWord(name, BOARD_FORMATS, word)),
  write: (formats) => formats.join(','),
  choices: BOARD_FORMATS,
};

function parseSize(text: string): Size {
  const [, across, down] = /^\s*(\d+)(?:\s*x\s*(\d+))?\s*$/i.exec(text) ?? [];
  const size = { columns: Number(across), rows: Number(down ?? across) };
  if ([size.columns, size.rows].every((side) => side >= MIN_SIDE && side <= MAX_SIDE)) return size;
  return fail('syntax', `size must be like 8 or 12x10, ${MIN_SIDE} to ${MAX_SIDE} each, not ${quoted(text)}`);
}

const LIST_OF_NUMBERS = /^\d+(?:(?: *[,;]\s*|\s+)\d+)*$/;

function parseLengths(text: string): number[] {
  const lengths = LIST_OF_NUMBERS.test(text.trim()) ? text.match(/\d+/g)!.map(Number) : [];
  if (lengths.length === 0 || lengths.some((length) => length < 1 || length > MAX_SIDE))
    fail('syntax', `fleet must be lengths like 4,3,3,2, each 1 to ${MAX_SIDE}, not ${quoted(text)}`);
  if (lengths.length > MAX_SHIPS)
    fail('syntax', `fleet has at most ${MAX_SHIPS} ships, not ${lengths.length}`);
  return lengths.sort((a, b) => b - a);
}
