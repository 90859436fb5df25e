// Entries as one list of ships: their cells as letters and numbers, or else as numbers alone.

import { MAX_SHIPS, MAX_SIDE } from '../../../engine/rules.ts';
import { hasLetteredCell, letteredCells } from '../../ship/lettered-cells.ts';
import { headingOf } from '../../ship/vocabulary.ts';
import { quoted } from '../../text.ts';
import { type Token, textOf } from '../../tokens.ts';
import { SECOND_BOARD } from '../one-board.ts';
import {
  type Context,
  isFinal,
  isLegal,
  mayBeLegal,
  type Reading,
  refusal,
  refused,
  TOO_MANY,
  unrivalled,
} from '../reading.ts';
import { closest, findsMost, readEntries } from './alike.ts';
import { changed, type Entry } from './entries.ts';
import type { ListReading } from './fleet.ts';
import { readNumbered } from './numbers.ts';

export function readList(entries: readonly Entry[], context: Context): Reading {
  if (entries.length > MAX_SIDE ** 2) return refusal('fleet', TOO_MANY, entries[MAX_SHIPS]!.offset);
  const read = (some: readonly Entry[]): ListReading => readShips(some, context);
  const whole = read(entries);
  const owned = entries.filter(({ owner }) => owner !== undefined);
  const foreign = whole.fit !== 'poor' && owned.find(({ owner }) => owner !== owned[0]!.owner);
  if (foreign) return refusal('syntax', SECOND_BOARD, foreign.offset);
  if (mayBeLegal(whole) || isFinal(whole)) return whole;
  const count = context.rules.fleet.length;
  const halves = [entries.slice(0, count), entries.slice(count)];
  if (count > 2 && entries.length === 2 * count && halves.every((half) => mayBeLegal(read(half))))
    return refusal('syntax', SECOND_BOARD, entries[count]!.offset);
  return codedDirections(entries, whole, read) ?? whole;
}

function readShips(entries: readonly Entry[], context: Context): ListReading {
  const lettered = readEntries(entries, letteredCells, context);
  if (isLegal(lettered) && !context.cells) return lettered;
  const unlettered = entries.filter(({ tokens }) => !hasLetteredCell(tokens));
  const first = unlettered.find(({ tokens }) => tokens.some(({ kind }) => kind === 'number'));
  if (!first) return lettered;
  if (context.cells) {
    const numbered = readNumbered(entries, first, context);
    // In `H 6 2`, the cell could be H6, or else 6,2.
    const rivals = [numbered, ...(numbered.rivals ?? [])];
    return isLegal(lettered) ? unrivalled(lettered, rivals, first.offset) : closest([numbered, lettered]);
  }
  // `Carrier: 5` gives a length, and no flag would make it a ship.
  const areLengths = entries.every(({ tokens }) => /^\D*\d?\D*$/.test(textOf(tokens)));
  if (areLengths || unlettered.length * 2 < entries.length || findsMost(lettered)) return lettered;
  return closest([lettered, readNumbered(entries, first, context)]);
}

const CODE = /^(?:0|1|90|true|false)$/i;
/** A name, a cell, a length and the code. More are a row of a drawing, or a ship's cells. */
const MAX_NUMBERS = 4;

/**
 * Programs differ on which way 0 and 1, or true and false, run, so they are not guessed. This is the one error for a
 * list that is mostly ships with a direction for each code, and mostly not without.
 */
function codedDirections(
  entries: readonly Entry[],
  plain: ListReading,
  read: (entries: readonly Entry[]) => ListReading,
): Reading | undefined {
  if (!entries.every(mayHaveCode)) return undefined;
  for (const place of [-1, -2, 0, 1]) {
    const codes = entries.map(
      ({ tokens }) => tokens.find(({ role }) => role === 'direction') ?? tokens.at(place),
    );
    if (!codes.every(isCode)) continue;
    const { text, offset } = codes[0]!;
    const readAs = (first: string, other: string): ListReading =>
      read(
        entries.map((entry, index) =>
          changed(entry, (token) =>
            token === codes[index]
              ? { ...token, kind: 'word', text: token.text === text ? first : other }
              : token,
          ),
        ),
      );
    const best = closest([readAs('horizontal', 'vertical'), readAs('vertical', 'horizontal')]);
    if (!mayBeLegal(best) && (!findsMost(best) || findsMost(plain))) continue;
    const advice = 'write H or V, or name its column or key "horizontal" or "vertical"';
    const message = `${quoted(text)} is not a direction, since it does not say which way: ${advice}`;
    return { ...refused(plain, message, offset), fit: best.fit };
  }
  return undefined;
}

function mayHaveCode({ tokens }: Entry): boolean {
  const hasDirection = tokens.some(
    ({ text }, index) => index > 0 && headingOf(text) && tokens[index + 1]?.gap !== '',
  );
  return !hasDirection && tokens.filter(({ kind }) => kind === 'number').length <= MAX_NUMBERS;
}

function isCode(token: Token | undefined): token is Token {
  if (!token || token.gap === '') return false;
  if (token.role === 'direction') return token.kind === 'number' || CODE.test(token.text);
  return (!token.role || token.role === 'unknown') && CODE.test(token.text);
}
