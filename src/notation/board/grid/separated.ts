import { isBlank, type Passage } from '../draft.ts';
import type { Row } from './drawing.ts';

import { drawsWater, type Frame, withBlankRows } from './frame.ts';

export function separatedRows(lines: readonly Passage[], separator: string, frame: Frame): Row[] {
  const { size, header, labelled } = frame;
  const columns = header?.length ?? size.columns;
  const fieldsOf = ({ text }: Passage): string[] =>
    withoutDoubledBorder(text, columns)
      .split(separator)
      .map((field) => field.trim());
  let filled = lines.filter((line) => labelled || line.text.includes(separator) || !isBlank(line));
  let rows = filled.map(fieldsOf);
  const written = rows.map((fields) => fields.filter(Boolean));
  const blankWater = !drawsWater(written, size);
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

/** A separator after the closing bar of a full row adds no cell. */
function withoutDoubledBorder(text: string, columns: number): string {
  const isDoubled = text.endsWith('||') && text.startsWith('|') && text.split('|').length === columns + 3;
  return isDoubled && text.indexOf('||') === text.length - 2 ? text.slice(0, -1) : text;
}
