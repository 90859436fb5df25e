// Two other programs write a whole puzzle as one word: puzz.link in an address, and `boats` in a game ID.

import type { Size } from '../../../engine/grid.ts';
import { sum } from '../../../engine/numbers.ts';
import { fail, type Location, locate } from '../../../engine/problem.ts';
import { MAX_SHIPS, MAX_SIDE, MIN_SIDE } from '../../../engine/rules.ts';
import { type Line, locationIn, quoted } from '../../../notation/text.ts';
import { LENGTHS } from '../../../notation/values.ts';
import type { Given, Puzzle } from '../logic/puzzle.ts';
import { failOnSide } from './grid.ts';
import { PUZZ_LINK } from './signs.ts';

export function readAddress(line: Line): Puzzle {
  const reader = new WordReader(line);
  const puzzle = PUZZ_LINK.test(line.text) ? readPuzzLink(reader) : readBoatsId(reader);
  reader.expect(/\s*(?:#.*)?$/y, 'nothing more');
  return puzzle;
}

/** Goes through a line from left to right. Its patterns must be sticky. */
class WordReader {
  #offset: number;
  #latest = 0;

  constructor(private readonly line: Line) {
    this.#offset = line.text.search(/\S/);
  }

  /** Where the latest match, or the latest try for one, began. */
  get at(): Location {
    return locationIn(this.line, this.#latest);
  }

  take(pattern: RegExp): RegExpExecArray | null {
    this.#latest = pattern.lastIndex = this.#offset;
    const match = pattern.exec(this.line.text);
    if (match) this.#offset = pattern.lastIndex;
    return match;
  }

  expect(pattern: RegExp, wanted: string): RegExpExecArray {
    const match = this.take(pattern);
    if (match) return match;
    const rest = this.line.text.slice(this.#offset).trim();
    return fail('syntax', `expected ${wanted} here, but found ${rest ? quoted(rest) : 'the end'}`, this.at);
  }
}

function sizeOf(columns: string, rows: string, at: Location): Size {
  const size = { columns: Number(columns), rows: Number(rows) };
  for (const side of ['columns', 'rows'] as const)
    if (size[side] < MIN_SIDE || size[side] > MAX_SIDE) failOnSide(side, at);
  return size;
}

function fleetOf(lengths: readonly number[], at: Location): readonly number[] {
  if (lengths.length === 0) fail('fleet', 'the fleet has no ships', at);
  return locate(at, () => LENGTHS.read(lengths.join(), 'fleet'));
}

/** Both programs list the columns' totals first. */
function assembled(
  size: Size,
  fleet: readonly number[],
  totals: readonly (number | null)[],
  givens: Puzzle['givens'],
): Puzzle {
  return {
    size,
    fleet,
    rowTotals: totals.slice(size.columns),
    columnTotals: totals.slice(0, size.columns),
    givens,
  };
}

const PUZZ_LINK_GIVENS: readonly Given[] = ['water', 'top', 'bottom', 'left', 'right', 'middle', 'single'];
const PUZZ_LINK_FLEETS: Readonly<Record<string, readonly number[]>> = {
  c: [3, 2, 2, 1, 1, 1],
  d: [4, 3, 3, 2, 2, 2, 1, 1, 1, 1],
  e: [5, 4, 4, 3, 3, 3, 2, 2, 2, 2, 1, 1, 1, 1, 1],
};

/** `…?battleship/COLUMNS/ROWS/`, the totals and the cells as one row of entries, and the fleet. */
function readPuzzLink(reader: WordReader): Puzzle {
  reader.expect(
    /[^\s?]*\?battleship(?:_edit|_play)?\//iy,
    'the address of a Battleship puzzle, with "?battleship/"',
  );
  const [, columns, rows] = reader.expect(/(\d+)\/(\d+)\//y, 'the size, as in 10/10/');
  const size = sizeOf(columns!, rows!, reader.at);
  const totals: (number | null)[] = Array(size.columns + size.rows).fill(null);
  const givens: (Given | null)[] = Array(size.columns * size.rows).fill(null);
  const entries = totals.length + givens.length;
  // A puzzle without any total or given has no entries at all.
  for (let index = reader.take(/(?=\/)/y) ? entries : 0; index < entries; ) {
    const wanted = index < totals.length ? 'a total' : 'a cell';
    const [entry] = reader.expect(/-[\da-f]{2}|[\da-z.]/y, wanted);
    if (/[g-z]/.test(entry)) {
      index += Number.parseInt(entry, 36) - 15;
      if (index > entries) fail('grid-size', 'this goes past the last cell of the grid', reader.at);
      continue;
    }
    const value = entry === '.' ? null : Number.parseInt(entry.replace('-', ''), 16);
    if (index < totals.length) totals[index] = value;
    else {
      givens[index - totals.length] =
        (value === null ? 'ship' : PUZZ_LINK_GIVENS[value]) ??
        fail('not-straight', 'this cell is no part of a straight ship', reader.at);
    }
    index++;
  }
  return assembled(size, readPuzzLinkFleet(reader), totals, givens);
}

/** `//d` for a usual fleet, or `/COUNT` and then each ship. */
function readPuzzLinkFleet(reader: WordReader): readonly number[] {
  const [, letter, count] = reader.expect(/\/(?:\/([a-z])|(\d+))/y, 'the fleet, such as //d');
  const { at } = reader;
  if (Number(count) > MAX_SHIPS) fail('syntax', `a fleet has at most ${MAX_SHIPS} ships`, at);
  const lengths = letter
    ? (PUZZ_LINK_FLEETS[letter] ??
      fail('fleet', `//${letter} is no fleet of straight ships: those are //c, //d and //e`, at))
    : Array.from({ length: Number(count) }, () => readPuzzLinkShip(reader));
  reader.take(/\//y);
  return fleetOf(lengths, at);
}

/** Its width and height in base 36, and then which of those cells it has, five to a digit. */
function readPuzzLinkShip(reader: WordReader): number {
  const [, width, height, digits] = reader.expect(/\/([\da-z])([\da-z])([\da-v]*)/y, 'a ship, such as /31s');
  const [across, down] = [Number.parseInt(width!, 36), Number.parseInt(height!, 36)];
  const cells = [...digits!].map((digit) => Number.parseInt(digit, 32).toString(2).padStart(5, '0')).join('');
  const length = across * down;
  if (Math.min(across, down) !== 1 || cells.replace(/0+$/, '') !== '1'.repeat(length)) {
    fail('not-straight', 'this ship is not one straight line', reader.at);
  }
  return length;
}

const BOATS_GIVENS: Readonly<Record<string, Given>> = {
  W: 'water',
  S: 'single',
  V: 'ship',
  T: 'top',
  B: 'bottom',
  L: 'left',
  R: 'right',
  C: 'middle',
};
const BOATS_LONGEST = 4;

/** `10x10f4,4,3,2,1:`, the totals, and the cells. A small letter skips so many, and those at the end are left out. */
function readBoatsId(reader: WordReader): Puzzle {
  const [, columns, rows = columns] = reader.expect(/(\d+)(?:x(\d+))?/y, 'the size, as in 10x10');
  const size = sizeOf(columns!, rows!, reader.at);
  const fleet = readBoatsFleet(reader);
  const totals = Array.from({ length: size.columns + size.rows }, () => {
    const [, total] = reader.expect(
      /(\d{1,2}|-)(?:,|$)/y,
      `one of ${size.columns + size.rows} totals, and a comma`,
    );
    return total === '-' ? null : Number(total);
  });
  const givens: (Given | null)[] = Array(size.columns * size.rows).fill(null);
  for (let index = 0; !reader.take(/(?=\s|#|$)/y); ) {
    const [letter] = reader.expect(
      /[a-zWSVTBLRC]/y,
      `a small letter or one of ${Object.keys(BOATS_GIVENS).join(' ')}`,
    );
    const given = BOATS_GIVENS[letter];
    index += given ? 1 : Number.parseInt(letter, 36) - 9;
    if (index > givens.length) fail('grid-size', 'this goes past the last cell of the grid', reader.at);
    if (given) givens[index - 1] = given;
  }
  return assembled(size, fleet, totals, givens);
}

/** The longest length, what `boats` needs only to make a puzzle, and how many ships have each length from 1 up. */
function readBoatsFleet(reader: WordReader): readonly number[] {
  const [, length = BOATS_LONGEST, list] = reader.expect(
    /(?:f(\d{1,2}))?(?:d[a-z])?S?((?:,\d{1,2})*):/y,
    'the fleet and a colon, as in f4,4,3,2,1:',
  );
  const longest = Number(length);
  const counts = list
    ? list.slice(1).split(',').map(Number)
    : Array.from({ length: longest }, (_, index) => longest - index);
  if (counts.length !== longest)
    fail('fleet', `f${longest} needs a count for each length from 1 to ${longest}`, reader.at);
  if (sum(counts, Number) > MAX_SHIPS) fail('syntax', `a fleet has at most ${MAX_SHIPS} ships`, reader.at);
  return fleetOf(
    counts.flatMap((count, index) => Array(count).fill(index + 1)),
    reader.at,
  );
}
