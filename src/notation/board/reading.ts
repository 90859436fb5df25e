// One way to read a board file, with all that it assumed and passed over; and the rules that choose among several.

import { judgeLayout, missingLengths } from '../../engine/layouts/judge.ts';
import type { Marks } from '../../engine/layouts/split.ts';
import type { ProblemCode } from '../../engine/problem.ts';
import { MAX_SHIPS, type Rules } from '../../engine/rules.ts';
import { type Ship, sameShip, shipName } from '../../engine/ship.ts';
import { listed } from '../../engine/words.ts';
import type { CellNumbering } from '../cell.ts';
import type { Fault, Passage } from '../tokens.ts';

/** What the letters in a board file stand for. */
export type Letters = 'columns' | 'rows';

/** What a reader goes by, beside the text. */
export interface Context extends CellNumbering {
  readonly rules: Rules;
  readonly letters: Letters;
  /** For a grid in JSON or YAML that has a key for each row. */
  readonly rowKeys?: readonly string[];
}

/**
 * How well a text has the shape that it was read in, whether or not its fleet is legal. After a `sure` fit no other
 * shape is tried, so that none can make a wrong board right. A `poor` fit gives way to any other.
 */
export type Fit = 'sure' | 'likely' | 'poor';

/** Why a text was no part of the fleet. */
export const REASONS = {
  comment: 'a comment',
  caption: 'a title or a legend',
  labels: "the grid's labels",
  count: 'a count',
  name: 'a name',
  shots: 'about shots',
  other: 'no part of a ship',
  again: 'the same fleet again',
} as const;

export interface Passed extends Passage {
  readonly reason: keyof typeof REASONS;
}

export function passedAs(reason: Passed['reason'], passages: readonly Passage[]): Passed[] {
  return passages.map(({ text, offset }) => ({ text, offset, reason }));
}

/** What a mark, a column, a key or a part of a line was taken for. */
export interface Taken {
  readonly text: string;
  readonly meaning: string;
}

export interface Reading {
  /** Such as "a grid". */
  readonly shape: string;
  readonly fit: Fit;
  readonly ships: readonly Ship[];
  readonly faults: readonly Fault[];
  /** What the file does not say, and the reading rests on. Each is a sentence. */
  readonly assumed: string[];
  readonly passed: Passed[];
  /** A function, since only an explanation needs it. */
  readonly taken?: () => Taken[];
  /** A drawing's cells. */
  readonly marks?: Marks;
  /** The legal fleets that a list's numbers could mean, where their order or origin is open. */
  readonly guesses?: readonly (readonly Ship[])[];
}

export function refusal(code: ProblemCode, message: string, offset: number, fit: Fit = 'sure'): Reading {
  return { shape: 'no board', fit, ships: [], faults: [{ code, message, offset }], assumed: [], passed: [] };
}

/** The reading with this as its only fault, and no ships. It still tells how the text was read. */
export function refused<Some extends Reading>(reading: Some, message: string, offset: number): Some {
  return { ...reading, ships: [], faults: [{ code: 'syntax', message, offset }], assumed: [] };
}

/** Adds to the reading, as each step on the way out knows what it has taken off. */
export function passing<Some extends Reading>(reading: Some, passed: readonly Passed[]): Some {
  for (const each of passed) reading.passed.push(each);
  return reading;
}

export function assuming<Some extends Reading>(reading: Some, assumption: string): Some {
  reading.assumed.push(assumption);
  return reading;
}

export function isLegal({ faults }: Pick<Reading, 'faults'>): boolean {
  return faults.every(({ code }) => code === 'ambiguous');
}

/** Whether it is legal, or would be under some flags for its numbers. */
export function mayBeLegal(reading: Reading): boolean {
  return isLegal(reading) || Boolean(reading.guesses?.length);
}

/** Whether it is a list that was understood and then refused, as two boards or two fleets. No flag mends that. */
export function isFinal({ fit, ships, marks }: Reading): boolean {
  return fit === 'sure' && ships.length === 0 && !marks;
}

/** Whether no other way to read the text need be tried. */
export function isSettled(reading: Reading): boolean {
  return reading.fit === 'sure' || isLegal(reading);
}

/** The first reading that is legal or sure; else the first that is likely; else the first. */
export function likeliest(readings: Iterable<Reading>): Reading | undefined {
  let best: Reading | undefined;
  for (const reading of readings) {
    if (isSettled(reading)) return reading;
    if (!best || (best.fit === 'poor' && reading.fit === 'likely')) best = reading;
  }
  return best;
}

/** Refuses a legal reading if one of its rivals is another legal fleet. */
export function unrivalled<Some extends Reading>(
  reading: Some,
  rivals: readonly Reading[],
  offset: number,
): Some {
  const other = rivals.find((each) => isLegal(each) && shipsOnlyIn(each.ships, reading.ships).length > 0);
  if (!other) return reading;
  const names = (a: Reading, b: Reading): string =>
    listed(shipsOnlyIn(a.ships, b.ships).slice(0, 3).map(shipName));
  const advice = 'add a header that names the fields, or write the ends, as in B7-B10';
  return refused(
    reading,
    `this could be ${names(reading, other)}, or else ${names(other, reading)}: ${advice}`,
    offset,
  );
}

export function shipsOnlyIn(ships: readonly Ship[], others: readonly Ship[]): Ship[] {
  return ships.filter((ship) => !others.some((other) => sameShip(ship, other)));
}

/** What is wrong with these ships. As many as are `unread` are reported already, and not also as missing. */
export function layoutFaults(
  rules: Rules,
  ships: readonly Ship[],
  offsetOf: (ship: number) => number,
  unread = 0,
): Fault[] {
  if (ships.length > 2 * MAX_SHIPS)
    return [{ code: 'fleet', message: TOO_MANY, offset: offsetOf(MAX_SHIPS) }];
  return judgeLayout(rules, ships)
    .filter(({ ship }) => ship !== undefined || missingLengths(rules, ships).length > unread)
    .map(({ code, message, ship = 0 }) => ({ code, message, offset: offsetOf(ship) }));
}

export const TOO_MANY: string = `this has more than ${MAX_SHIPS} ships, which no fleet has: keep one board a file`;
