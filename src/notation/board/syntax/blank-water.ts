// Drawings whose water is blank, so that only its line and position place a mark.
import type { Size } from '../../../engine/grid.ts';
import type { Fault } from '../../ship/tokens.ts';
import type { Picture, Table } from './cuts.ts';
import { isBlank, type Passage } from './source.ts';

/** Decides which blank lines are rows of water, and restores those that an editor cut from the end. */
export function withBlankRows({ lines, size: { rows }, isTitled }: Picture): {
  lines: readonly Passage[];
  fault?: Fault;
} {
  const written = lines.filter(({ text }) => text !== '');
  const areFull =
    written.every(({ text }) => text.length === written[0]!.text.length) && written.some(isBlank);
  if (written.length === rows || areFull) return { lines: written };
  const leading = lines.findIndex((line) => !isBlank(line));
  const end = lines.findLastIndex((line) => !isBlank(line)) + 1;
  const first = Math.max(0, Math.min(leading, end - rows));
  const water = { text: '', offset: lines.at(-1)!.offset };
  const restored = Array.from(
    { length: Math.max(rows, end - first) },
    (_, row) => lines[first + row] ?? water,
  );
  // Under a title, a blank line is as likely to set it off as to be a row.
  if (!isTitled || leading <= first || lines.length === rows) return { lines: restored };
  const advice = 'draw water as ".", or remove the blank lines around the grid';
  const message = `this blank line could be the first row, or not: ${advice}`;
  return { lines: restored, fault: { code: 'syntax', message, offset: lines[0]!.offset } };
}

const MISALIGNED =
  'this is not under a column label: line the cells up with the labels, or draw water as "."';

export function byPosition(picture: Picture): Table {
  const { header, margin, size } = picture;
  const filled = picture.lines.filter((line) => !isBlank(line));
  const hasBorder = filled.length > 0 && filled.every(({ text }) => text.includes('|'));
  const whole = { lines: hasBorder ? filled : picture.lines, fault: undefined };
  let { lines, fault } = hasBorder || margin ? whole : withBlankRows(picture);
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
  return { rows, isPadded: true, fault };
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
