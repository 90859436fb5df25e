import type { Cell } from '../engine/grid.ts';
import { fail } from '../engine/problem.ts';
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
