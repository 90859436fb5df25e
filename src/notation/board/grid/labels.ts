// The letters and numbers along the edges of a grid. They only frame it, and place no cell.

import type { Size } from '../../../engine/grid.ts';
import { quoted } from '../../text.ts';
import { blanked, type Fault, isBlank, type Passage } from '../../tokens.ts';
import type { Picture } from './cuts.ts';

/** A run of labels this long is no accident of lettered ships. */
const SURE_RUN = 7;
const ROW_LABEL = /^[\s|,;]*(\d\d?(?!\d)|[a-zа-я])(?:[:)]|\.(?= ))?/i;
/** From `A`, `0` or `1`, or the `Р` of the Russian header РЕСПУБЛИКА, to the end of the line. */
const COLUMN_LABELS = /(?<![a-z\d])(?:0?[01]|[aр])(?:[\s|,;:]*[\da-zа-я]){1,60}(?=[\s|,;:]*$)/i;
const THREE_MARKS = /[^\s|,;]\W+[^\s|,;]\W+\S/;
const RULED = /^[\s|:]*[-+=_`][-+=_`\s|:]*$/;
const LONGEST_HEADER = 300;

/** Takes off the labels on all four sides, and the ruled lines. */
export function withoutLabels(all: readonly Passage[], size: Size): Picture {
  const isTitled = all[0]!.offset > 0;
  let lines = all;
  let drawn = lines.filter((line) => !isBlank(line) && !RULED.test(line.text));
  // A spreadsheet saves its empty lines as separators, but under a header a row would have its label.
  const written = drawn.filter(({ text }) => /[^\s,;]/.test(text));
  const header = written[0] && headerOf(drawn.slice(drawn.indexOf(written[0])), size);
  const labelLines = header ? [written[0]!] : [];
  if (header) [lines, drawn] = [lines.slice(lines.indexOf(written[0]!) + 1), written.slice(1)];
  if (
    drawn.length > size.rows &&
    columnLabels(drawn.at(-1)!.text).length >= Math.min(size.columns, SURE_RUN)
  ) {
    labelLines.push(drawn.pop()!);
    lines = lines.slice(0, lines.indexOf(labelLines.at(-1)!));
  }

  const matches = drawn.map(({ text }) => ROW_LABEL.exec(text));
  const labels = matches.map((match) => match?.[1] ?? '');
  if (!areRowLabels(labels) || !leaveRoomForLabels(drawn, header?.length, size)) {
    const rows = lines.filter((line) => !RULED.test(line.text) || isWaterRow(line, drawn));
    return { lines: rows, size, header, labelLines, isTitled };
  }

  const isRepeated = ({ text }: Passage, row: number): boolean =>
    text.lastIndexOf(labels[row]!) > 3 && text.match(/\w+/g)!.at(-1) === labels[row];
  const areOnBothSides = drawn.every(isRepeated);
  const inner = drawn.map(({ text, offset }, row) => {
    const [label] = matches[row]!;
    const end = areOnBothSides ? text.lastIndexOf(labels[row]!) : undefined;
    return { text: blanked(label) + text.slice(label.length, end), offset };
  });
  const fault = labelFault(labels, (row) => drawn[row]!.offset);
  return {
    lines: inner,
    size,
    header,
    margin: matches.at(-1)![0].length,
    rowLabels: labels,
    labelLines,
    isTitled,
    fault,
  };
}

/** The first label that is out of order, if one is. */
function labelFault(labels: readonly string[], offsetOf: (row: number) => number): Fault | undefined {
  const [slip] = slipsIn(labels);
  if (slip === undefined) return undefined;
  const message = `row ${quoted(labels[slip]!)} follows row ${quoted(labels[slip - 1]!)}: give each row once, in order`;
  return { code: 'grid-size', message, offset: offsetOf(slip) };
}

export function areLetters(labels: readonly string[] | undefined): boolean {
  return labels !== undefined && !/\d/.test(labels[0]!);
}

/** A short run, such as `A B`, could also be a row of ships. */
function headerOf([first, ...rest]: readonly Passage[], size: Size): number[] | undefined {
  const positions = columnLabels(first!.text);
  const { length } = positions;
  const isHeader =
    length >= SURE_RUN ||
    (length >= size.columns && rest.length >= size.rows) ||
    (length > 2 &&
      rest.length === length &&
      areRowLabels(rest.map(({ text }) => ROW_LABEL.exec(text)?.[1] ?? '')));
  return isHeader ? positions : undefined;
}

/** Where the labels stand, if the line is a header, perhaps after a word or two in its corner. */
export function columnLabels(text: string): number[] {
  const run = COLUMN_LABELS.exec(text.slice(0, LONGEST_HEADER));
  if (!run || THREE_MARKS.test(text.slice(0, run.index))) return [];
  const labels = run[0].match(/[\s|,;:]/.test(run[0]) ? /[^\s|,;:]+/g : /10$|./g)!;
  let end = run.index;
  if (/^[01],a$/i.test(`${labels[0]},${labels[1]}`)) end += labels.shift()!.length;
  if (labels.some((label) => label.length > 1 && !/^\d+$/.test(label)) || slipsIn(labels).length > 0)
    return [];
  return labels.map((label) => {
    end = text.indexOf(label, end) + label.length;
    return end - label.length;
  });
}

function leaveRoomForLabels(rows: readonly Passage[], header: number | undefined, size: Size): boolean {
  if (rows.length >= Math.max(SURE_RUN, size.rows - 2) || (header && rows.length >= size.rows)) return true;
  const width = ({ text }: Passage): number =>
    Math.max(text.replace(/[\s|,;]/g, '').length, text.split(/[,;\t]/).length);
  return rows.every((row) => width(row) > (header ?? size.columns));
}

/** A long run may have a slip or two. */
function areRowLabels(labels: readonly string[]): boolean {
  if (labels.length < 2 || labels.includes('')) return false;
  const { length } = slipsIn(labels);
  return length === 0 || (labels.length >= 8 && length <= 3 && new Set(labels).size >= labels.length - 1);
}

/** The places of the labels that do not follow the one before, counting up or, as in chess, down. */
function slipsIn(labels: readonly string[]): number[] {
  // Cyrillic labels do not follow the character codes, not least since look-alikes are Latin by now.
  if (labels.some((label) => label >= 'А') && new Set(labels).size === labels.length) return [];
  const ranks = labels.map((label) => (label <= '99' ? Number(label) : label.charCodeAt(0) | 0x20));
  const step = ranks[0]! <= 1 || /a/i.test(labels[0]!) ? 1 : -1;
  // A one-digit 10 is written 0, and some leave out I, which looks like 1.
  const follows = (index: number): boolean =>
    index === 0 ||
    ranks[index] === ranks[index - 1]! + step ||
    /^(?:90|hj)$/i.test(labels[index - 1]! + labels[index]);
  return labels.map((_, index) => index).filter((index) => !follows(index));
}

/** A line of dashes is a row where the other rows, as wide, have dashes for water. */
function isWaterRow({ text }: Passage, drawn: readonly Passage[]): boolean {
  const marks = (row: string): string => row.replace(/[\s|]/g, '');
  const dashes = marks(text);
  const hasLikeWater = ({ text: row }: Passage): boolean =>
    row.includes(dashes[0]!) && marks(row).length >= dashes.length;
  return new Set(dashes).size === 1 && (drawn.length === 0 || drawn.some(hasLikeWater));
}
