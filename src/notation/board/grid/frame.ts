// What the ways of cutting rows into cells have to go by.
import type { Size } from '../../../engine/grid.ts';
import { fail } from '../../../engine/problem.ts';
import { isBlank, type Passage } from '../draft.ts';

/** What is known of a grid from the rules and from its edges. */
export interface Frame {
  readonly size: Size;
  /** The offsets of the column labels in their line. */
  readonly header?: readonly number[];
  readonly labelled: boolean;
}

/** Whether water has a mark of its own, given the marks in each row. */
export function drawsWater(marks: readonly (readonly string[])[], size: Size): boolean {
  const rows = marks.filter(({ length }) => length > 0);
  if (rows.length >= size.rows && rows.every(({ length }) => length >= size.columns)) return true;
  const width = rows[rows.length >> 1]?.length ?? 0;
  if (width >= 7 && rows.filter(({ length }) => length === width).length * 2 > rows.length) return true;
  return rows.flat().filter((mark) => /^[.~_0-]$/.test(mark)).length > rows.length;
}

/** Decides which blank lines are rows of water, and restores those that an editor cut from the end. */
export function withBlankRows(lines: readonly Passage[], { rows }: Size): Passage[] {
  const written = lines.filter(({ text }) => text !== '');
  const padded =
    written.every(({ text }) => text.length === written[0]!.text.length) && written.some(isBlank);
  if (written.length === rows || padded) return written;
  const leading = lines.findIndex((line) => !isBlank(line));
  const end = lines.findLastIndex((line) => !isBlank(line)) + 1;
  const first = Math.max(0, Math.min(leading, end - rows));
  // Under a title, a blank line is as likely to set it off as to be a row.
  if (leading > first && lines.length !== rows && lines[0]!.at(0).line > 1) {
    const advice = 'draw water as ".", or remove the blank lines around the grid';
    fail('syntax', `this blank line could be the first row, or not: ${advice}`, lines[0]!.at(0));
  }
  const length = Math.max(rows, end - first);
  return Array.from({ length }, (_, row) => lines[first + row] ?? { ...lines.at(-1)!, text: '' });
}
