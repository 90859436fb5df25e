// How wide text is, coloured or not. The libraries for this add milliseconds to every start.
// biome-ignore-all lint/suspicious/noControlCharactersInRegex: colour codes start with one

const COLOR_CODE = /\x1b\[[\d;]*m/g;
const BEYOND_ASCII = /[^\x00-\x7f]/;
const EAST_ASIAN =
  /[\u1100-\u115f\u2e80-\u303e\u3041-\ua4cf\uac00-\ud7a3\uf900-\ufaff\ufe30-\ufe6f\uff01-\uff60\uffe0-\uffe6\u{20000}-\u{3fffd}]/u;

export type Measure = (text: string) => number;

/** The columns that text takes on a terminal. */
export function widthOf(text: string): number {
  if (!BEYOND_ASCII.test(text)) return lengthOf(text);
  return [...text.replace(COLOR_CODE, '')].reduce((sum, character) => sum + columnsOf(character), 0);
}

/** The length without colour codes, which is the width of ASCII. */
export function lengthOf(text: string): number {
  return text.includes('\x1b') ? text.replace(COLOR_CODE, '').length : text.length;
}

/** An accent sits on the letter before it. Each half of a flag is an emoji of one column. */
function columnsOf(character: string): number {
  if (/[\p{Mn}\p{Me}\p{Cf}]/u.test(character)) return 0;
  const isWide =
    EAST_ASIAN.test(character) || /(?!\p{Regional_Indicator})\p{Emoji_Presentation}/u.test(character);
  return isWide ? 2 : 1;
}

// Fitting text, coloured or not, into a width.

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
