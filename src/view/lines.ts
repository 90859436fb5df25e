// Measuring text, coloured or not, and fitting it into a width.
// biome-ignore-all lint/suspicious/noControlCharactersInRegex: colour codes start with one

import stringWidth from 'fast-string-width';
import { charactersOf } from '../notation/text.ts';

const COLOR_CODE = /\x1b\[[\d;]*m/g;

export type Measure = (text: string) => number;

/** Anything but ASCII and the lines, blocks and marks of the Unicode theme, which all take one column. */
const UNCOMMON = /[^\x00-\x7f─-▟·•≈○■□◄►]/;

/** The columns that text takes on a terminal. A screen measures thousands of lines, and most need only counting. */
export function widthOf(text: string): number {
  return UNCOMMON.test(text) ? stringWidth(text) : lengthOf(text);
}

/** Cuts a line off at a width. Its colour codes all stay, so that each colour still ends. */
export function clipped(line: string, width: number): string {
  if (widthOf(line) <= width) return line;
  let used = 0;
  const fits = (character: string): boolean => {
    used += widthOf(character);
    return used <= width;
  };
  return line
    .split(/(\x1b\[[\d;]*m)/)
    .map((part, index) => (index % 2 === 1 ? part : charactersOf(part).filter(fits).join('')))
    .join('');
}

/** The length in UTF-16 units, without colour codes. */
export function lengthOf(text: string): number {
  return text.includes('\x1b') ? text.replace(COLOR_CODE, '').length : text.length;
}

export function padded(text: string, width: number, measure: Measure = widthOf): string {
  return text + ' '.repeat(Math.max(0, width - measure(text)));
}

/**
 * Breaks at spaces. Lines after the first get the indent. No library is used: a transcript's bytes must not change,
 * and its lines are measured in UTF-16 units.
 */
export function wrap(text: string, width: number, indent = '', measure: Measure = widthOf): string[] {
  if (measure(text) <= width) return [text];
  const [first = '', ...words] = text.split(' ');
  const lines = [first];
  for (const word of words) {
    const longer = `${lines.at(-1)} ${word}`;
    if (measure(longer) <= width) lines[lines.length - 1] = longer;
    else if (word) lines.push(indent + word);
  }
  return lines;
}

export function joined(lines: readonly string[]): string {
  return lines.length > 0 ? `${lines.map((line) => line.trimEnd()).join('\n')}\n` : '';
}

export function wrapped(text: string, width: number, indent = ''): string {
  return joined(wrap(text, width, indent));
}

export function sideBySide(
  left: readonly string[],
  right: readonly string[],
  offset: number,
  measure: Measure = widthOf,
): string[] {
  const taller = left.length > right.length ? left : right;
  return taller.map((_, row) =>
    right[row] ? padded(left[row] ?? '', offset, measure) + right[row] : (left[row] ?? ''),
  );
}

/** Lines up rows of cells: the first column to the left, the others to the right. */
export function table(rows: readonly (readonly string[])[]): string[] {
  const widths = rows[0]!.map((_, column) => Math.max(...rows.map((row) => widthOf(row[column]!))));
  const align = (cell: string, column: number): string => {
    const space = ' '.repeat(widths[column]! - widthOf(cell));
    return column === 0 ? cell + space : space + cell;
  };
  return rows.map((row) => row.map(align).join('  '));
}
