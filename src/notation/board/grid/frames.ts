// What stands around the cells of a drawing: brackets, box lines, banners and walls.

import type { Size } from '../../../engine/grid.ts';
import { blanked, isBlank, type Passage } from '../../tokens.ts';
import type { Row } from './cuts.ts';

const DECORATION = /["'[\]{}\u2500-\u257f¦]|row/i;
const ARRAY_START_OR_END = /= *[{[] *$|^ *[}\]];? *$/;
const YAML_DASH = /^ *-(?= ["'[])/;
const ROW_WORD = /^\s*row ?(?=(?:\d\d?|[a-z]) ?[:|])/i;
const BANNER = /^#+(?: [-=*#]+)?\s*$/;

/** Turns box drawing into `|` and `+`, and `[X][ ]` into cells between bars. Quotes and other brackets go. */
export function withSimpleBorders(line: Passage): Passage {
  if (!DECORATION.test(line.text)) return line;
  if (ARRAY_START_OR_END.test(line.text)) return { text: '', offset: line.offset };
  const text = line.text
    .replace(YAML_DASH, blanked)
    .replace(ROW_WORD, blanked)
    .replace(/[│┃║¦]/g, '|')
    .replace(/[\u2500-\u257f]/g, '+')
    .replace(/\] *\[.*/, (cells) => cells.replace(/\[|\](?= *$)/g, '|'))
    .replace(/^([^[]*)\[(?=.*\] *\|)/, '$1|')
    .replace(/["'[\]{}]/g, ' ');
  return { text, offset: line.offset };
}

/** Drops the lines of `#` that frame a comment, unless ships are drawn with it. */
export function withoutBanners(lines: readonly Passage[]): readonly Passage[] {
  const rest = lines.filter(({ text }) => !BANNER.test(text));
  return rest.every(isBlank) || rest.some(({ text }) => text.includes('#')) ? lines : rest;
}

/** The grid in rows that are all on one line, walled in, between bars, or drawn two characters wide to look square. */
export function gridWithin(rows: readonly Row[], size: Size): readonly Row[] {
  if (rows.length === 1) return wrapped(rows[0]!, size);
  const inner =
    rows.length === size.rows + 2 && isWalled(rows) ? rows.slice(1, -1).map((row) => part(row, 1, -1)) : rows;
  const isBarred = ({ marks }: Row): boolean =>
    marks.length === size.columns + 2 && `${marks[0]}${marks.at(-1)}` === '||';
  if (inner.every(isBarred)) return inner.map((row) => part(row, 1, -1));
  const isDoubled = ({ marks }: Row): boolean =>
    marks.length === 2 * size.columns && marks.every((mark, column) => mark === marks[column ^ 1]);
  if (!inner.every(isDoubled)) return inner;
  return inner.map(({ marks, offsetOf }) => ({
    marks: marks.filter((_, column) => column % 2 === 0),
    offsetOf: (column) => offsetOf(2 * column),
  }));
}

function part({ marks, offsetOf }: Row, start: number, end: number): Row {
  return { marks: marks.slice(start, end), offsetOf: (column) => offsetOf(start + column) };
}

function wrapped(all: Row, size: Size): readonly Row[] {
  const { length } = all.marks;
  const columns = length === size.columns * size.rows ? size.columns : Math.sqrt(length);
  if (!Number.isInteger(columns) || length <= size.columns) return [all];
  return Array.from({ length: length / columns }, (_, row) => part(all, row * columns, (row + 1) * columns));
}

/** Whether the outermost cells, and no others, have one mark. */
function isWalled(rows: readonly Row[]): boolean {
  const wall = rows[0]!.marks[0];
  return rows.every(({ marks }, row) =>
    marks.every((mark, column) => {
      const isOutermost = row === 0 || row === rows.length - 1 || column === 0 || column === marks.length - 1;
      return isOutermost === (mark === wall);
    }),
  );
}
