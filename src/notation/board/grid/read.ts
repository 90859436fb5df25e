// A grid in plain text: peels off titles, ruled lines and labels, down to the rows.
import type { Size } from '../../../engine/grid.ts';
import { fail } from '../../../engine/problem.ts';
import type { Rules } from '../../../engine/rules.ts';
import { type Draft, isBlank, type Passage } from '../draft.ts';
import { cellsIn, isProse } from '../wording.ts';
import { cutRows } from './cells.ts';
import { readDrawing } from './drawing.ts';
import { columnLabels, isSequence, rowLabel, withoutRowLabels } from './labels.ts';

/** A run of labels this long is no accident of lettered ships. */
const SURE_SEQUENCE = 7;

export function readGrid(passages: readonly Passage[], rules: Rules): Draft {
  const { size } = rules;
  let lines = withoutCaptions(passages.map(withPlainBorders).map(withoutRowWord));
  let drawn = lines.filter((line) => !isBlank(line) && !isRuled(line));
  // A spreadsheet saves its empty lines as separators, but under a header a row would have its label.
  const written = drawn.filter(({ text }) => /[^\s,;]/.test(text));
  const header = headerOf(drawn.slice(drawn.indexOf(written[0]!)), size);
  if (header) [lines, drawn] = [lines.slice(lines.indexOf(written[0]!) + 1), written.slice(1)];
  if (
    drawn.length > size.rows &&
    columnLabels(drawn.at(-1)!.text).length >= Math.min(size.columns, SURE_SEQUENCE)
  ) {
    lines = lines.slice(0, lines.indexOf(drawn.pop()!));
  }
  const labelled = hasRowLabels(drawn, header?.length, size);
  if (labelled) drawn = withoutRowLabels(drawn);
  const body = labelled ? drawn : lines.filter((line) => !isRuled(line) || isWaterRow(line, drawn));
  const rows = cutRows(body, { size, header, labelled });
  if (rows.length > 0) return readDrawing(rows, rules);
  const advice = 'draw a grid, or list a ship a line, as in B7-B10';
  return fail('syntax', `there is no board here: ${advice}`, passages.find((line) => !isBlank(line))?.at(0));
}

/** Turns box drawing into `|` and `+`, and `[X][ ]` into cells between bars. Quotes and other brackets go, and the dash of a YAML item. */
function withPlainBorders(line: Passage): Passage {
  if (!/["'[\]{}\u2500-\u257f¦]/.test(line.text)) return line;
  if (/=\s*[{[]\s*$/.test(line.text)) return { ...line, text: '' };
  const text = line.text
    .replace(/^(\s*)-(?= ["'[])/, '$1 ')
    .replace(/^\s*[}\]];?\s*$/, '')
    .replace(/[│┃║¦]/g, '|')
    .replace(/[\u2500-\u257f]/g, '+')
    .replace(/\] *\[.*/, (cells) => cells.replace(/\[|\](?= *$)/g, '|'))
    .replace(/\[(?=.*\] *\|)/, '|')
    .replace(/["'[\]{}]/g, ' ');
  return { ...line, text };
}

/** `Row 1:` is the label `1:`, and no caption. */
function withoutRowWord(line: Passage): Passage {
  return {
    ...line,
    text: line.text.replace(/^\s*row ?(?=(?:\d\d?|[a-z]) ?[:|])/i, (word) => ' '.repeat(word.length)),
  };
}

/** Drops the titles above and the legends below, with the blank lines among them. */
function withoutCaptions(lines: readonly Passage[]): Passage[] {
  const isCaption = (index: number): boolean => {
    const { text } = lines[index]!;
    return (isProse(lines, index) && columnLabels(text).length < 3) || /^\W*p\d\W*$/i.test(text);
  };
  const captions = (from: number, step: number): number[] => {
    const found: number[] = [];
    for (let index = from; lines[index]; index += step) {
      if (isCaption(index)) found.push(index);
      else if (!/^[\s|,;]*$|^([-=_*~`])\1*\s*$/.test(lines[index]!.text)) break;
    }
    return found;
  };
  const above = captions(0, 1);
  const below = captions(lines.length - 1, -1).filter((index) => !above.includes(index));
  const ship = [...above, ...below].map((index) => lines[index]!).find(mentionsShip);
  if (ship)
    fail(
      'syntax',
      'this looks like a ship, beside a grid: draw it, or make the line a # comment',
      ship.at(0),
    );
  return lines.slice((above.at(-1) ?? -1) + 1, below.at(-1));
}

function mentionsShip({ text }: Passage): boolean {
  return cellsIn(text).length > (/\b(?:[hv]|horizontal|vertical)\b/i.test(text) ? 0 : 1);
}

function isRuled({ text }: Passage): boolean {
  return /^[\s|:]*[-+=_`][-+=_`\s|:]*$/.test(text);
}

/** A line of dashes is a row where the other rows, as wide, have dashes for water. */
function isWaterRow({ text }: Passage, drawn: readonly Passage[]): boolean {
  const marks = text.replace(/[\s|]/g, '');
  if (!/^(.)\1*$/.test(marks)) return false;
  const hasLikeWater = ({ text: row }: Passage): boolean =>
    row.includes(marks[0]!) && row.replace(/[\s|]/g, '').length >= marks.length;
  return drawn.length === 0 || drawn.some(hasLikeWater);
}

/** The offsets of the column labels. A short run, such as `A B`, could also be a row of ships. */
function headerOf([first, ...rest]: readonly Passage[], size: Size): number[] | undefined {
  const offsets = columnLabels(first?.text ?? '');
  const isHeader =
    offsets.length >= SURE_SEQUENCE ||
    (offsets.length >= size.columns && rest.length >= size.rows) ||
    (offsets.length > 2 && rest.length === offsets.length && isSequence(rest.map(rowLabel)));
  return isHeader ? offsets : undefined;
}

function hasRowLabels(rows: readonly Passage[], header: number | undefined, size: Size): boolean {
  if (!isSequence(rows.map(rowLabel))) return false;
  if (rows.length >= Math.max(SURE_SEQUENCE, size.rows - 2)) return true;
  const hasSpareCell = ({ text }: Passage): boolean =>
    Math.max(text.replace(/[\s|,;]/g, '').length, text.split(/[,;\t]/).length) > (header ?? size.columns);
  return rows.every(hasSpareCell) || (header !== undefined && rows.length >= size.rows);
}
