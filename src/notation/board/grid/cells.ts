// Cuts the rows of a grid into cells: at a separator, at spaces, or by position where water is blank.
import type { Size } from '../../../engine/grid.ts';
import { fail } from '../../../engine/problem.ts';
import { isBlank, type Passage } from '../draft.ts';
import type { Row } from './drawing.ts';

/** What is known of a grid from the rules and from its edges. */
export interface Frame {
  readonly size: Size;
  /** The offsets of the column labels in their line. */
  readonly header?: readonly number[];
  readonly labelled: boolean;
}

const SEPARATORS = ['|', ';', ',', '\t'];

export function cutRows(lines: readonly Passage[], frame: Frame): Row[] {
  const whole = lines.map(({ text }) => text).join('\n');
  const present = SEPARATORS.filter((each) => whole.includes(each));
  // Fewer than that are a border, an indent or the end of a row.
  const least = Math.min(frame.size.columns, 5);
  const separator = present.find((each) =>
    lines.some(({ text }) => text.split(each, least).length === least),
  );
  if (separator) return separatedRows(lines, separator, frame);
  const rows = writtenRows(
    lines.filter((line) => !isBlank(line)),
    frame,
  );
  if (
    drawsWater(
      rows.map(({ marks }) => marks),
      frame.size,
    )
  )
    return rows;
  const rare = present.find((each) => each !== '|');
  return rare ? separatedRows(lines, rare, frame) : spacedOutRows(lines, frame);
}

/** Whether water has a mark of its own, given the marks in each row that has any. */
function drawsWater(rows: readonly (readonly string[])[], size: Size): boolean {
  if (rows.length >= size.rows && rows.every(({ length }) => length >= size.columns)) return true;
  const width = rows[rows.length >> 1]?.length ?? 0;
  if (width >= 7 && rows.filter(({ length }) => length === width).length * 2 > rows.length) return true;
  return rows.flat().filter((mark) => /^[.~_0-]$/.test(mark)).length > rows.length;
}

const WORD = /[^\s|,;]+/g;
/** With its accents and the selector that makes it an emoji. */
const CHARACTER = /[^\s|,;][\u0300-\u036f\ufe0e\ufe0f]*/gu;

/** Rows in which every cell is written out: as a word, or as one character. */
function writtenRows(lines: readonly Passage[], { size }: Frame): Row[] {
  const words = lines.map(({ text }) => text.match(WORD) ?? []);
  const spaced = words.filter(({ length }) => length >= Math.min(size.columns, 3)).length * 2 > lines.length;
  return lines.map(({ text, at }, index) => ({
    marks: spaced ? words[index]! : (text.match(CHARACTER) ?? []),
    at: (column) => at([...text.matchAll(spaced ? WORD : CHARACTER)][column]?.index ?? text.trimEnd().length),
  }));
}

function separatedRows(lines: readonly Passage[], separator: string, frame: Frame): Row[] {
  const { size, header, labelled } = frame;
  const columns = header?.length ?? size.columns;
  const fieldsOf = ({ text }: Passage): string[] => text.split(separator).map((field) => field.trim());
  let filled = lines.filter((line) => labelled || line.text.includes(separator) || !isBlank(line));
  let rows = filled.map(fieldsOf);
  const written = rows.map((fields) => fields.filter(Boolean));
  const blankWater = !drawsWater(
    written.filter(({ length }) => length > 0),
    size,
  );
  // Editors strip the tabs, and some programs the commas, at the end of every line or of none.
  const cutShort =
    blankWater && separator !== '|' && rows.every((fields) => fields.length < 2 || fields.at(-1));
  if (!blankWater) filled = filled.filter((_, index) => written[index]!.length > 0);
  else if (cutShort && !labelled) filled = withBlankRows(lines, size);
  if (filled.length !== rows.length) rows = filled.map(fieldsOf);

  const opensBlank = rows.every(([first]) => first === '');
  const bordered = separator === '|' && opensBlank && !labelled && !opensWithCell(filled, columns);
  const skipped = Number(bordered || (opensBlank && (labelled || !blankWater)));
  const closed =
    bordered || rows.every((fields) => fields.length - skipped > columns && fields.at(-1) === '');
  return rows.map((fields, index) => {
    const marks = fields.slice(skipped, closed && fields.at(-1) === '' ? -1 : undefined);
    while (!blankWater && marks.at(-1) === '') marks.pop();
    while (cutShort && marks.length < columns) marks.push('');
    const { text, at } = filled[index]!;
    const offsetOf = (column: number): number => {
      const upTo = text.split(separator, skipped + column + 1);
      return upTo.join(separator).length - upTo.at(-1)!.trimStart().length;
    };
    return { marks, at: (column) => at(offsetOf(column)) };
  });
}

/** In ` | |X` the first bar is no border: it follows a blank cell. */
function opensWithCell(lines: readonly Passage[], columns: number): boolean {
  const fields = lines[0]!.text.split('|');
  return fields.length === columns && (fields[0] !== '' || lines.some(({ text }) => text.includes('||')));
}

/** Rows where water is blank and nothing separates the cells, so that only its position places a mark. */
function spacedOutRows(passages: readonly Passage[], { size, header, labelled }: Frame): Row[] {
  if (passages.every(({ text }) => text === '')) return [];
  const bordered =
    passages.every((line) => isBlank(line) || line.text.includes('|')) && !passages.every(isBlank);
  const lines = labelled
    ? passages
    : bordered
      ? passages.filter((line) => !isBlank(line))
      : withBlankRows(passages, size);
  const starts = lines.map(({ text, at }) => {
    if (header) return header[0]! - (labelled ? at(0).column - 1 : 0);
    if (bordered) return text.indexOf('|') + 1;
    return labelled ? lines.at(-1)!.at(0).column - at(0).column + 1 : 0;
  });
  const texts = lines.map(({ text }, index) =>
    text
      .replace(/\|\s*$/, '')
      .replaceAll('|', ' ')
      .slice(Math.max(starts[index]!, 0)),
  );
  const offsets = texts.map((text) => Array.from(text.matchAll(/\S/g), ({ index }) => index));
  const widest = Math.max(...texts.map(({ length }) => length));
  const [first = 0, ...others] = offsets.flat();
  const isPitch = (pitch: number): boolean =>
    widest > size.columns + 1 &&
    widest > (size.columns * pitch) / 2 &&
    others.every((offset) => (offset - first) % pitch === 0);
  const pitch = header ? header[1]! - header[0]! : ([3, 2].find(isPitch) ?? 1);
  const margin = header ? 0 : first % pitch;
  // Lines of one length were not cut short, so they show the grid's width, give or take a last space.
  const even =
    texts.every(({ length }) => length === widest) && !header
      ? Math.ceil((widest - margin) / pitch)
      : size.columns;
  const columns = header?.length ?? (even === size.columns + 1 ? size.columns : even);
  return lines.map(({ text, at }, index) => {
    const marks = Array<string>(columns).fill('');
    const start = starts[index]!;
    const astray = text.slice(0, Math.max(start, 0)).search(/[^\s|]/);
    if (astray >= 0 || start < 0) fail('syntax', MISALIGNED, at(Math.max(astray, 0)));
    for (const offset of offsets[index]!) {
      if ((offset - margin) % pitch !== 0) fail('syntax', MISALIGNED, at(start + offset));
      marks[(offset - margin) / pitch] = texts[index]![offset]!;
    }
    return {
      marks: Array.from(marks, (mark = '') => mark),
      at: (column) => at(start + margin + column * pitch),
    };
  });
}

const MISALIGNED =
  'this is not under a column label: line the cells up with the labels, or draw water as "."';

/** Decides which blank lines are rows of water, and restores those that an editor cut from the end. */
function withBlankRows(lines: readonly Passage[], { rows }: Size): Passage[] {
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
