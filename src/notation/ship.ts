// One ship in words: by its ends, by a start and a direction, or by all its cells.
import { type Cell, cellName, sameCell } from '../engine/grid.ts';
import { fail, type Location } from '../engine/problem.ts';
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
import { plainText, quoted } from './text.ts';

/** What a text says about a ship, which may leave its length to the fleet. */
export interface Sketch {
  readonly cells: readonly Cell[];
  readonly direction?: Direction;
  readonly length?: number;
  readonly name?: string;
}

const FORM = 'write its ends, as in B7-B10, or a start and a direction, as in B7 vertical';

export const NUMERIC_CELLS: string =
  'numbers alone do not say which is the row, or whether they count from 0 or 1: ' +
  'write cells as a letter and a number, as in B7-B10 or B7 vertical';

const DIRECTIONS: readonly (readonly [Direction, RegExp])[] = [
  ['right', /^(?:h|hr|r|e|hor|horz|horiz|horizontal(?:ly)?|across|right(?:wards?)?|east)$/i],
  ['down', /^(?:v|vd|d|s|ver|vert|vertical(?:ly)?|down(?:wards?)?|south)$/i],
  ['left', /^(?:hl|l|w|left(?:wards?)?|west)$/i],
  ['up', /^(?:vu|u|n|up(?:wards?)?|north)$/i],
];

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

export function directionOf(word: string): Direction | undefined {
  return DIRECTIONS.find(([, words]) => words.test(word))?.[0];
}

export function failOnDirection(word: string, at?: Partial<Location>): never {
  return fail(
    'syntax',
    `${quoted(word)} is not a direction: write vertical, horizontal, down, right, up or left`,
    at,
  );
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

/** A run of letters or of digits. */
interface Token {
  readonly kind: 'number' | 'letter' | 'word';
  readonly text: string;
  readonly column: number;
  /** What stands between it and the token before. */
  readonly gap: string;
}

/** A letter and a number side by side. */
interface Pair {
  readonly first: Token;
  readonly second: Token;
  readonly letter: string;
  readonly cell: Cell;
}

/** The letters of most scripts. `\p{L}` would take milliseconds to compile. */
const LETTERS = String.raw`A-Za-z\xc0-\u1fff\u3040-\ud7ff`;

/** Numbers that count ships and do not measure them: `1.`, `2)`, `Destroyer2`, `Ship 3:`. */
const NUMBERING = new RegExp(
  String.raw`^\s*\d+[.)](?=\s)|(?<=[${LETTERS}]{3}(?<!size|len|length|down|right|left|tal|cal))(?:_?\d+|\s+#?\d+(?=\s*:))`,
  'gi',
);

const TOKEN = new RegExp(String.raw`([^${LETTERS}\d]*)([${LETTERS}]+|\d+|$)`, 'g');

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
  };
}

/** The last word decides, as in `vertical up`, and a word counts for more than a letter. */
function lastDirection(tokens: readonly Token[]): Token | undefined {
  const pointers = tokens.filter(({ text }) => directionOf(text));
  return pointers.findLast(({ kind }) => kind === 'word') ?? pointers[0];
}

function tokenize(text: string): Token[] {
  const plain = plainText(text).replace(NUMBERING, (label) => ' '.repeat(label.length));
  return Array.from(plain.matchAll(TOKEN))
    .filter((match) => match[2])
    .map(({ 1: gap = '', 2: word = '', index }) => ({
      kind: /\d/.test(word) ? 'number' : /^[a-z]$/i.test(word) ? 'letter' : 'word',
      text: word,
      column: index + gap.length + 1,
      gap: index === 0 ? ' ' : gap,
    }));
}

/** Joins each letter to the number with which it names a cell. */
function cellPairs(tokens: readonly Token[]): readonly Pair[] {
  const leader = leadsWithNumbers(tokens) ? 'number' : 'letter';
  const pairs: Pair[] = [];
  for (let index = 0; index + 1 < tokens.length; index++) {
    const [first, second] = [tokens[index]!, tokens[index + 1]!];
    if (!mayNameCell(first, second, tokens[index + 2], leader)) continue;
    const [letter, number] = first.kind === 'letter' ? [first, second] : [second, first];
    pairs.push({ first, second, letter: letter.text, cell: cellOf(letter.text, number.text) });
    index++;
  }
  return withoutFalseCells(pairs, tokens);
}

/** Whether cells are written like `7,B`. In `5 B2 v` and `5,B,2,v` the first number is a length. */
function leadsWithNumbers(tokens: readonly Token[]): boolean {
  const shape = tokens
    .filter(({ kind }) => kind !== 'word')
    .map(({ kind, text, gap }) => {
      if (kind === 'number') return gap === '' ? 'N' : 'n';
      return /[hv]/i.test(text) && gap !== '' ? 'h' : 'l';
    })
    .join('');
  return /^n[lh](?:$|[lh](?!N))|^n?(?:n[lh])+nl$/.test(shape);
}

function mayNameCell(first: Token, second: Token, third: Token | undefined, leader: Token['kind']): boolean {
  if (first.kind === second.kind || first.kind === 'word' || second.kind === 'word') return false;
  const isClaimed = third?.gap === '' && third.kind === first.kind;
  if (second.gap === '') return first.kind === leader || !isClaimed;
  return first.kind === leader && !isClaimed && /^["'\s]*[-,;:|]?["'\s]*$/.test(second.gap);
}

/** Of two pairs, one may be a direction or an initial beside a length: `E5 H 5`, `C 5 B2 v`, `B2V5`. */
function withoutFalseCells(pairs: readonly Pair[], tokens: readonly Token[]): readonly Pair[] {
  const [start, end, third] = pairs;
  if (!start || !end || (third && start.second.gap === end.second.gap)) return pairs;
  const [inStart, between, inEnd] = [start.second.gap, end.first.gap, end.second.gap];
  const areInLine = isStraight(shipBetween(start.cell, end.cell));
  if (inStart !== '' && inEnd === '') {
    const areEnds = between.includes('-') || (areInLine && !third && end.second === tokens.at(-1));
    return areEnds ? pairs : pairs.slice(1);
  }
  if (third || !directionOf(end.letter)) return pairs;
  const isAxis = /[hv]/i.test(end.letter);
  if (inEnd === '') return isAxis && between === '' && !areInLine ? [start] : pairs;
  // Ends are written alike, and set off from each other, as in `H,4 H,7`.
  const areEnds =
    inStart === inEnd ? between !== inEnd || !isAxis : between.includes('-') && !inEnd.includes('-');
  return areEnds && areInLine ? pairs : [start];
}
