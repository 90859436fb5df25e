// Fitting text, coloured or not, into a width.

// biome-ignore lint/suspicious/noControlCharactersInRegex: colour codes start with one
const COLOR_CODE = /\x1b\[[\d;]*m/g;

export function widthOf(text: string): number {
  return text.includes('\x1b') ? text.replace(COLOR_CODE, '').length : text.length;
}

export function padded(text: string, width: number): string {
  return text.padEnd(width + text.length - widthOf(text));
}

/** Breaks at spaces. Lines after the first get the indent. */
export function wrap(text: string, width: number, indent = ''): string[] {
  if (widthOf(text) <= width) return [text];
  const [first = '', ...words] = text.split(' ');
  const lines = [first];
  for (const word of words) {
    const longer = `${lines.at(-1)} ${word}`;
    if (widthOf(longer) <= width) lines[lines.length - 1] = longer;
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

export function sideBySide(left: readonly string[], right: readonly string[], offset: number): string[] {
  const taller = left.length > right.length ? left : right;
  return taller.map((_, row) => padded(left[row] ?? '', offset) + (right[row] ?? ''));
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
