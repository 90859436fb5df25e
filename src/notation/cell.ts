// A cell as text: `B7`, or numbers such as `3,4` and `34`, which name a cell only once their order and origin are known.
import { type Cell, cellAt, cellIndex, cellName, isOnGrid, type Size, sameCell } from '../engine/grid.ts';
import { fail } from '../engine/problem.ts';
import type { Ship } from '../engine/ship.ts';
import { listed } from '../engine/words.ts';
import { plainText, quoted } from './text.ts';

const GAP = String.raw`\s*(?:[-,]\s*)?`;

/** The source of a case-insensitive pattern for `B7`, `B 7`, `B-7`, `B,7`, `7B` and `7,B`. */
export const CELL_PATTERN = String.raw`(?:[a-z]${GAP}\d+|\d+${GAP}[a-z])`;

const CELL = new RegExp(`^${CELL_PATTERN}$`, 'i');

/** The cell that a letter and a number name. It may lie off the grid. */
export function cellOf(letter: string, number: string): Cell {
  return {
    column: (letter.charCodeAt(0) % 32) - 1,
    row: Math.min(Number(number), Number.MAX_SAFE_INTEGER) - 1,
  };
}

export function parseCell(text: string): Cell {
  const written = plainText(text).trim();
  if (!CELL.test(written))
    fail('syntax', `${quoted(text)} is not a cell: write a letter and a number, as in B7`);
  return cellOf(/[a-z]/i.exec(written)![0], /\d+/.exec(written)![0]);
}

/** The cell, if the text is one and nothing more. */
export function cellAlone(text: string): Cell | undefined {
  return CELL.test(text.trim()) ? parseCell(text) : undefined;
}

export function cellOnGrid(text: string, size: Size): Cell | undefined {
  const cell = cellAlone(text);
  return cell && isOnGrid(size, cell) ? cell : undefined;
}

export const CELL_ORDERS = ['row,column', 'column,row', 'index'] as const;
export type CellOrder = (typeof CELL_ORDERS)[number];

export const ORIGINS = [0, 1] as const;
export type Origin = (typeof ORIGINS)[number];

export interface CellNumbering {
  /** The order of a pair of numbers, or `index` for one number a cell, counted row by row. */
  readonly cells?: CellOrder;
  /** The number of the first row, column or cell. */
  readonly origin?: Origin;
}

/** All that it takes to write a cell as numbers. */
export type Numbering = Required<CellNumbering>;

/** On a wider grid, two digits could as well be one number. */
const WIDEST_FOR_DIGIT_PAIRS = 10;

export function parseCellOrder(text: string): CellOrder {
  const written = text.toLowerCase().match(/[a-z]+/g) ?? [];
  const order = CELL_ORDERS.find((each) => each === written.join().replace(/\bcol\b/, 'column'));
  return (
    order ?? fail('syntax', `cells must be ${listed(CELL_ORDERS.map(quoted), 'or')}, not ${quoted(text)}`)
  );
}

export function parseOrigin(text: string): Origin {
  const origin = ORIGINS.find((each) => String(each) === text.trim());
  return origin ?? fail('syntax', `origin must be 0 or 1, not ${quoted(text)}`);
}

/** The flags that are still needed, as in `--origin 0 or --origin 1`; empty if none is. */
export function missingFlags({ cells, origin }: CellNumbering): string {
  const choices = [
    cells === undefined && CELL_ORDERS.map((each) => `--cells ${each}`),
    origin === undefined && ORIGINS.map((each) => `--origin ${each}`),
  ];
  return choices.flatMap((flags) => (flags ? listed(flags, 'or') : [])).join(', and ');
}

/** Whether a number such as `34` can stand for the pair 3,4. */
export function isDigitPair(number: string, size: Size): boolean {
  return /^\d\d$/.test(number) && size.columns <= WIDEST_FOR_DIGIT_PAIRS;
}

/**
 * The cell that these numbers name, which may lie off the grid: `['3', '4']` or `['34']` for a pair, `['34']`
 * for an index. Nothing if they are not one cell's.
 */
export function numberedCell(
  numbers: readonly string[],
  { cells, origin }: Numbering,
  size: Size,
): Cell | undefined {
  const isJoined = cells !== 'index' && numbers.length === 1 && isDigitPair(numbers[0]!, size);
  const [first, second, more] = (isJoined ? [...numbers[0]!] : numbers).map(
    (number) => Math.min(Number(number), Number.MAX_SAFE_INTEGER) - origin,
  );
  if (first === undefined || more !== undefined) return undefined;
  if (second === undefined) return cells === 'index' ? cellAt(size, first) : undefined;
  if (cells === 'index') return undefined;
  return cells === 'row,column' ? { column: second, row: first } : { column: first, row: second };
}

/** `B7`, or with a numbering `6,1` or `61`. A cell off the grid may come out as another cell, or as none. */
export function writeCell(cell: Cell, size: Size, numbering?: Numbering): string {
  if (!numbering) return cellName(cell);
  const numbers = {
    'row,column': [cell.row, cell.column],
    'column,row': [cell.column, cell.row],
    index: [cellIndex(size, cell)],
  }[numbering.cells];
  return numbers.map((number) => number + numbering.origin).join();
}

export function writeShip({ from, to }: Ship, size: Size, numbering?: Numbering): string {
  return (sameCell(from, to) ? [from] : [from, to]).map((end) => writeCell(end, size, numbering)).join('-');
}

/** The lines with which a file says how its cells are numbered. */
export function numberingLines(numbering?: Numbering): string[] {
  return numbering ? [`cells ${numbering.cells}`, `origin ${numbering.origin}`] : [];
}
