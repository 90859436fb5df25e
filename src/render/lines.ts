// Fitting text, coloured or not, into a width.
import { type Measure, widthOf } from './width.ts';

export function padded(text: string, width: number, measure: Measure = widthOf): string {
  return text + ' '.repeat(Math.max(0, width - measure(text)));
}

/** Breaks at spaces. Lines after the first get the indent. */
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
  return taller.map((_, row) => padded(left[row] ?? '', offset, measure) + (right[row] ?? ''));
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
