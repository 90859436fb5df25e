// The ways to cut the lines of a drawing into cells: at a separator, as words, as characters, or by position.

import type { Size } from '../../../engine/grid.ts';
import { clamp } from '../../../engine/numbers.ts';
import { type Fault, isBlank, type Passage } from '../../tokens.ts';

export interface Row {
  readonly marks: readonly string[];
  readonly offsetOf: (column: number) => number;
}

export interface Cut {
  readonly rows: readonly Row[];
  /** Whether water was filled in where the lines stop short. */
  readonly isPadded?: boolean;
  readonly fault?: Fault;
  readonly assumed?: readonly string[];
}

/** The lines of a drawing, and what its labels showed before they were taken off. */
export interface Picture {
  readonly lines: readonly Passage[];
  readonly size: Size;
  /** Where in its line each column label stood. */
  readonly header?: readonly number[];
  /** The width of the row labels, if there were any. */
  readonly margin?: number;
  readonly rowLabels?: readonly string[];
  /** The lines of column labels. */
  readonly labelLines: readonly Passage[];
  /** Whether a title or a rule stood above. */
  readonly isTitled: boolean;
  /** A slip in the labels. */
  readonly fault?: Fault;
}

const SEPARATORS = ['|', ';', ',', '\t'];
const WORD = /[^\s|,;]+/g;
/** With its accents and the selector that makes it an emoji. */
const CHARACTER = /[^\s|,;][\u0300-\u036f\ufe0e\ufe0f]*/gu;
/** For ships drawn with `-` and `|`. */
const CHARACTER_OR_BAR = /[^\s,;]/gu;

export function* cuts(picture: Picture): Generator<Cut> {
  const { lines, size } = picture;
  const whole = lines.map(({ text }) => text).join('\n');
  const present = SEPARATORS.filter((each) => whole.includes(each));
  // Fewer than that are a border, an indent or the end of a row.
  const least = Math.min(size.columns, 5);
  const usual = present.find((each) => lines.some(({ text }) => text.split(each, least).length === least));
  if (usual) yield delimited(picture, usual);

  const filled = lines.filter((line) => !isBlank(line));
  const isSpaced = size.columns < 3 || /\S +\S+ +\S/.test(whole);
  let hasWater = false;
  for (const cell of usual ? [] : isSpaced ? [WORD, CHARACTER] : [CHARACTER]) {
    const rows = filled.map((line) => matchedRow(line, cell));
    yield { rows };
    hasWater ||= drawsWater(
      rows.map(({ marks }) => marks),
      size,
    );
  }
  if (present.includes('|')) yield { rows: filled.map((line) => matchedRow(line, CHARACTER_OR_BAR)) };
  if (usual || hasWater) return;
  const rare = present.find((each) => each !== '|');
  yield rare ? delimited(picture, rare) : byPosition(picture);
}

function matchedRow({ text, offset }: Passage, cell: RegExp): Row {
  return {
    marks: text.match(cell) ?? [],
    offsetOf: (column) => offset + ([...text.matchAll(cell)][column]?.index ?? text.trimEnd().length),
  };
}

const USUAL_WATER = new Set([...'.~_·0-', 'water']);

/** Whether water has a mark of its own, given the marks in each row. */
function drawsWater(marks: readonly (readonly string[])[], size: Size): boolean {
  const rows = marks.filter(({ length }) => length > 0);
  if (rows.length >= size.rows && rows.every(({ length }) => length >= size.columns)) return true;
  const prevails = (width: number): boolean =>
    width >= 7 && rows.filter(({ length }) => length === width).length * 2 > rows.length;
  if (prevails(size.columns) || prevails(rows[rows.length >> 1]?.length ?? 0)) return true;
  return rows.flat().filter((mark) => USUAL_WATER.has(mark)).length > rows.length;
}

function delimited(picture: Picture, separator: string): Cut {
  const { size, header, margin } = picture;
  const columns = header?.length ?? size.columns;
  const split = ({ text }: Passage): string[] => text.split(separator).map((field) => field.trim());
  const filled = picture.lines.filter((line) => margin || line.text.includes(separator) || !isBlank(line));
  const fields = filled.map(split);
  const isWaterBlank = !drawsWater(
    fields.map((row) => row.filter(Boolean)),
    size,
  );
  // Editors strip the tabs, and some programs the commas, at the end of every line or of none.
  const isPadded = isWaterBlank && separator !== '|' && fields.every((row) => row.length < 2 || row.at(-1));
  const { lines, ...doubts } = isPadded && !margin ? withBlankRows(picture) : { lines: filled };

  const opensBlank = fields.every(([first]) => first === '');
  // In ` | |X` the first bar is no border: it follows a blank cell.
  const opensWithCell =
    fields[0]!.length === columns &&
    (filled[0]!.text[0] !== '|' || filled.some(({ text }) => text.includes('||')));
  const hasBorder = separator === '|' && opensBlank && !margin && !opensWithCell;
  const skipped = Number(hasBorder || (opensBlank && (margin !== undefined || !isWaterBlank)));
  const isClosed = hasBorder || fields.every((row) => row.length - skipped > columns && row.at(-1) === '');
  const rows = lines.map((line, index) => {
    const marks = (lines === filled ? fields[index]! : split(line)).slice(skipped);
    if (isClosed && marks.at(-1) === '') marks.pop();
    const isDoublyClosed = marks.length === columns + 1 && line.text.indexOf('||') === line.text.length - 2;
    while (marks.at(-1) === '' && (!isWaterBlank || (isDoublyClosed && marks.length > columns))) marks.pop();
    while (isPadded && marks.length < columns) marks.push('');
    const offsetOf = (column: number): number => {
      const upTo = line.text.split(separator, skipped + column + 1);
      return line.offset + upTo.join(separator).length - upTo.at(-1)!.trimStart().length;
    };
    return { marks, offsetOf };
  });
  return { rows: rows.filter(({ marks }) => marks.length > 0), isPadded, ...doubts };
}

// Drawings whose water is blank, so that only its line and position place a mark.

type Lines = Pick<Cut, 'fault' | 'assumed'> & { readonly lines: readonly Passage[] };

/** Decides which blank lines are rows of water, and restores those that an editor cut from the end. */
function withBlankRows({ lines, size: { rows }, isTitled }: Picture): Lines {
  const written = lines.filter(({ text }) => text !== '');
  const areFull =
    written.every(({ text }) => text.length === written[0]!.text.length) && written.some(isBlank);
  if (written.length === rows || areFull) return { lines: written };
  const leading = lines.findIndex((line) => !isBlank(line));
  const end = lines.findLastIndex((line) => !isBlank(line)) + 1;
  const first = clamp(leading, 0, end - rows);
  const water = { text: '', offset: lines.at(-1)!.offset };
  const restored = Array.from(
    { length: Math.max(rows, end - first) },
    (_, row) => lines[first + row] ?? water,
  );
  // Under a title, a blank line is as likely to set it off as to be a row.
  const assumed = restored.includes(water) ? ['the rows that are missing at the bottom are water'] : [];
  if (!isTitled || leading <= first || lines.length === rows) return { lines: restored, assumed };
  const advice = 'draw water as ".", or remove the blank lines around the grid';
  const message = `this blank line could be the first row, or not: ${advice}`;
  return { lines: restored, fault: { code: 'syntax', message, offset: lines[0]!.offset } };
}

const MISALIGNED =
  'this is not under a column label: line the cells up with the labels, or draw water as "."';

function byPosition(picture: Picture): Cut {
  const { header, margin, size } = picture;
  const filled = picture.lines.filter((line) => !isBlank(line));
  const hasBorder = filled.length > 0 && filled.every(({ text }) => text.includes('|'));
  const whole: Lines = { lines: hasBorder ? filled : picture.lines };
  let { lines, fault, assumed } = hasBorder || margin ? whole : withBlankRows(picture);
  const insides = lines.map(({ text, offset }) => {
    const start = header?.[0] ?? (hasBorder ? text.indexOf('|') + 1 : margin ? margin + 1 : 0);
    const inside = text.replace(/\| *$/, '').replaceAll('|', ' ');
    if (inside.slice(0, start).trim()) fault ??= { code: 'syntax', message: MISALIGNED, offset };
    return { text: inside.slice(start), offset: offset + start };
  });
  const { pitch, indent, columns } = header
    ? { pitch: header[1]! - header[0]!, indent: 0, columns: header.length }
    : spacingOf(insides, size);
  const rows = insides.map(({ text, offset }) => {
    const astray = positionsIn(text).find((position) => (position - indent) % pitch !== 0);
    if (astray !== undefined) fault ??= { code: 'syntax', message: MISALIGNED, offset: offset + astray };
    const length = Math.max(columns, Math.ceil((text.trimEnd().length - indent) / pitch));
    return {
      marks: Array.from({ length }, (_, column) => text.charAt(indent + column * pitch).trim()),
      offsetOf: (column: number) => offset + Math.min(indent + column * pitch, text.length),
    };
  });
  return { rows, isPadded: true, fault, assumed };
}

function positionsIn(text: string): number[] {
  return Array.from(text.matchAll(/\S/g), ({ index }) => index);
}

/** There is a cell every `pitch` characters, from `indent` on. */
function spacingOf(lines: readonly Passage[], size: Size): Record<'pitch' | 'indent' | 'columns', number> {
  const widest = Math.max(...lines.map(({ text }) => text.length));
  const [first = 0, ...others] = lines.flatMap(({ text }) => positionsIn(text));
  const isPitch = (pitch: number): boolean =>
    widest > Math.max(size.columns + 1, (size.columns * pitch) / 2) &&
    others.every((position) => (position - first) % pitch === 0);
  const pitch = [3, 2].find(isPitch) ?? 1;
  const indent = first % pitch;
  // Lines of one length were not cut short, so they show the grid's width, give or take a last space.
  const drawn = Math.ceil((widest - indent) / pitch);
  const showsWidth = lines.every(({ text }) => text.length === widest) && drawn !== size.columns + 1;
  return { pitch, indent, columns: showsWidth ? drawn : size.columns };
}
