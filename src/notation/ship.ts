// One ship in words: by its ends, by a start and a direction, or by all its cells.
import { type Cell, cellName, sameCell } from '../engine/grid.ts';
import { fail } from '../engine/problem.ts';
import { MAX_SIDE } from '../engine/rules.ts';
import {
  type Direction,
  isStraight,
  type Ship,
  shipBetween,
  shipCells,
  shipFrom,
  shipLength,
  shipName,
} from '../engine/ship.ts';
import { cellOf } from './cell.ts';
import { directionOf, failOnDirection } from './direction.ts';
import { cellPairs, type Token, tokenize } from './ship-tokens.ts';
import { plainText, quoted } from './text.ts';

/** What a text says about a ship, which may leave its length to the fleet. */
export interface Sketch {
  readonly cells: readonly Cell[];
  readonly direction?: Direction;
  readonly length?: number;
  readonly name?: string;
  /** The other reading of a line like `E,5,H,5`, whose `H` is a direction or the column of its far end. */
  readonly other?: Sketch;
}

const FORM = 'write its ends, as in B7-B10, or a start and a direction, as in B7 vertical';

export const NUMERIC_CELLS: string =
  'numbers alone do not say which is the row, or whether they count from 0 or 1: ' +
  'write cells as a letter and a number, as in B7-B10 or B7 vertical';

const NAMED_LENGTHS: readonly (readonly [RegExp, number])[] = [
  [/carrier/i, 5],
  [/battle ?ship/i, 4],
  [/cruiser|\bsub(?:marine)?/i, 3],
  [/destroyer|patrol/i, 2],
];

/** Enough for every cell of the largest grid. */
const MAX_TOKENS = 2 * MAX_SIDE ** 2;

const OWN_FORM = /^([a-z])(\d\d?)(?:-([a-z])(\d\d?))?$/i;

/** Reads one ship. A start and a direction with no length take the first of `lengthsLeft`. */
export function parseShip(text: string, lengthsLeft: readonly number[]): Ship {
  return shipOf(sketchShip(text), lengthsLeft);
}

/** Reads a fleet as the product writes it: `A1-C1 A3-B3 D5`. */
export function parseShips(text: string): Ship[] {
  return Array.from(plainText(text).matchAll(/[^\s,-]+(?:\s*-\s*[^\s,-]*)*|-/g), ({ 0: word, index }) => {
    const cells = ownForm(word.replace(/\s/g, ''));
    if (cells) return shipOf({ cells }, []);
    return fail('syntax', `${quoted(word)} is not a ship: write its ends, as in B7-B10`, {
      column: index + 1,
    });
  });
}

/** The length that a word such as `Carrier` stands for. */
export function namedLength(name = ''): number | undefined {
  return NAMED_LENGTHS.find(([names]) => names.test(name))?.[1];
}

/** The length of a ship that has a start and a direction, if its own words give one. */
export function statedLength({ length, name }: Sketch): number | undefined {
  return length ?? namedLength(name);
}

export function shipOf(sketch: Sketch, lengthsLeft: readonly number[]): Ship {
  const { cells, direction, length } = sketch;
  const start = cells[0] ?? fail('syntax', `this ship has no cell: ${FORM}`);
  if (length !== undefined && !(length >= 1 && length <= MAX_SIDE)) {
    fail('syntax', `a ship's length must be from 1 to ${MAX_SIDE}, not ${length}`);
  }
  if (cells.length === 1 && direction) {
    const chosen = statedLength(sketch) ?? lengthsLeft[0];
    if (chosen) return shipFrom(start, direction, chosen);
    fail('fleet', `the fleet is complete without the ship at ${cellName(start)}: remove one`);
  }
  const ship = cells.length > 2 ? shipThrough(cells) : shipBetween(start, cells.at(-1)!);
  if (length === undefined || length === shipLength(ship) || !isStraight(ship)) return ship;
  if (cells.length === 1) {
    fail('syntax', `the ship at ${cellName(start)} needs a direction, as in ${cellName(start)} vertical`);
  }
  return fail('syntax', `${shipName(ship)} has length ${shipLength(ship)}, not ${length}: mend one of them`);
}

function shipThrough(cells: readonly Cell[]): Ship {
  const sorted = cells.toSorted((a, b) => a.row - b.row || a.column - b.column);
  const ship = shipBetween(sorted[0]!, sorted.at(-1)!);
  const spansThem = isStraight(ship) && shipLength(ship) === cells.length;
  if (spansThem && shipCells(ship).every((cell, index) => sameCell(cell, sorted[index]!))) return ship;
  const names = quoted(cells.map(cellName).join(' '));
  return fail('not-straight', `the cells ${names} must lie in one row or column, with no gap or repeat`);
}

function ownForm(text: string): Cell[] | undefined {
  const match = OWN_FORM.exec(text);
  if (!match) return undefined;
  const start = cellOf(match[1]!, match[2]!);
  return match[3] ? [start, cellOf(match[3], match[4]!)] : [start];
}

/** Takes a text apart. Its cells, direction, length and name may come in any order. */
export function sketchShip(text: string): Sketch {
  const own = ownForm(text);
  if (own) return { cells: own };
  const tokens = tokenize(text);
  if (tokens.length > MAX_TOKENS) fail('syntax', `${quoted(text.trim())} is too long for a ship: ${FORM}`);
  const pairs = cellPairs(tokens);
  const rest = tokens.filter(
    (token) => !pairs.some(({ first, second }) => token === first || token === second),
  );
  const [number, spare] = rest.filter(({ kind }) => kind === 'number');
  const start =
    pairs[0] ?? fail('syntax', spare ? NUMERIC_CELLS : `${quoted(text.trim())} is not a ship: ${FORM}`);
  if (spare) fail('syntax', `${quoted(spare.text)} is a second length: ${FORM}`, { column: spare.column });
  const isLone = pairs.length === 1;
  if (isLone && number?.gap === '-' && tokens.at(-1) === number && tokens.at(-2) === start.second) {
    // `B7-10` leaves out the second letter.
    return { cells: [start.cell, cellOf(start.letter, number.text)] };
  }

  const before = tokens[tokens.indexOf(start.first) - 1];
  if (isLone && before?.kind === 'letter' && start.first.gap === '-' && rest.at(-1) === before && !number) {
    // `B-F2` leaves out the first number.
    return { cells: [{ ...cellOf(before.text, '1'), row: start.cell.row }, start.cell] };
  }

  const words = rest.filter(({ kind }) => kind !== 'number');
  const after = words.filter(({ column }) => column > start.first.column);
  // Before the start, a lone letter other than H or V is a ship's initial.
  const pointer = lastDirection(after) ?? lastDirection(words.filter((word) => /^[hv]$|../i.test(word.text)));
  const name = words.map((word) => word.text).join(' ');
  if (isLone && after[0] && !pointer && !number && !namedLength(name) && !/ship|boat/i.test(name)) {
    failOnDirection(after[0].text, { column: after[0].column });
  }
  return {
    cells: pairs.map(({ cell }) => cell),
    direction: pointer && directionOf(pointer.text),
    length: number && Number(number.text),
    name,
    other: otherReading(tokens, pointer !== undefined, name),
  };
}

/** Four parts, alike in pairs, can be two ends as well as a start, a direction and a length. */
function otherReading(tokens: readonly Token[], hasDirection: boolean, name: string): Sketch | undefined {
  const [a, b, c, d, more] = tokens.filter(({ kind }) => kind !== 'word');
  if (!a || !b || !c || !d || more || a.kind === b.kind || a.kind !== c.kind || b.kind !== d.kind)
    return undefined;
  if (b.gap !== d.gap) return undefined;
  const cell = (first: Token, second: Token): Cell =>
    first.kind === 'letter' ? cellOf(first.text, second.text) : cellOf(second.text, first.text);
  const [start, end] = [cell(a, b), cell(c, d)];
  if (hasDirection) return isStraight(shipBetween(start, end)) ? { cells: [start, end] } : undefined;
  const isGlued = b.gap + c.gap === '' && /^[hv]$/i.test(c.text);
  return isGlued
    ? { cells: [start], direction: directionOf(c.text), length: Number(d.text), name }
    : undefined;
}

/** The last word decides, as in `vertical up`, and a word counts for more than a letter. */
function lastDirection(tokens: readonly Token[]): Token | undefined {
  const pointers = tokens.filter(({ text }) => directionOf(text));
  return pointers.findLast(({ kind }) => kind === 'word') ?? pointers[0];
}
