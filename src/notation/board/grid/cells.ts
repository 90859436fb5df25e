import { isBlank, type Passage } from '../draft.ts';
import type { Row } from './drawing.ts';

import { drawsWater, type Frame } from './frame.ts';
import { positionalRows } from './positional.ts';
import { separatedRows } from './separated.ts';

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
  const filled = lines.filter((line) => !isBlank(line));
  const rows = writtenRows(filled, frame);
  const marks = rows.map((row) => row.marks);
  if (drawsWater(marks, frame.size)) return rows;
  const rare = present.find((each) => each !== '|');
  return rare ? separatedRows(lines, rare, frame) : positionalRows(lines, frame);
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
