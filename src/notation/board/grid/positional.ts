// Rows where water is blank and nothing separates the cells, so that only its position places a mark.
import type { Size } from '../../../engine/grid.ts';
import { fail } from '../../../engine/problem.ts';
import { isBlank, type Passage } from '../draft.ts';
import type { Row } from './drawing.ts';

import { type Frame, withBlankRows } from './frame.ts';

const MISALIGNED =
  'this is not under a column label: line the cells up with the labels, or draw water as "."';

/** Where in a line the cells are: one every `pitch` characters, from `margin` on. */
interface Spacing {
  readonly pitch: number;
  readonly margin: number;
  readonly columns: number;
}

export function positionalRows(passages: readonly Passage[], frame: Frame): Row[] {
  if (passages.every(({ text }) => text === '')) return [];
  const filled = passages.filter((line) => !isBlank(line));
  const bordered = filled.length > 0 && filled.every(({ text }) => text.includes('|'));
  const framed = bordered ? filled : passages;
  const lines = frame.labelled || bordered ? framed : withBlankRows(passages, frame.size);
  const insides = lines.map((line) => insideOf(line, startOf(line, lines.at(-1)!, frame, bordered)));
  const { header } = frame;
  const spacing = header
    ? { pitch: header[1]! - header[0]!, margin: 0, columns: header.length }
    : spacingOf(
        insides.map(({ text }) => text),
        frame.size,
      );
  return insides.map((line) => rowOf(line, spacing));
}

/** The offset of a line's first cell: under the first label, after the border, or after the widest label. */
function startOf(
  { text, at }: Passage,
  last: Passage,
  { header, labelled }: Frame,
  bordered: boolean,
): number {
  if (header) return header[0]! - (labelled ? at(0).column - 1 : 0);
  if (bordered) return text.indexOf('|') + 1;
  return labelled ? last.at(0).column - at(0).column + 1 : 0;
}

function insideOf({ text, at }: Passage, start: number): Passage {
  if (start < 0 || /[^\s|]/.test(text.slice(0, start))) fail('syntax', MISALIGNED, at(0));
  return {
    text: text
      .replace(/\|\s*$/, '')
      .replaceAll('|', ' ')
      .slice(start),
    at: (offset) => at(start + offset),
  };
}

function offsetsIn(text: string): number[] {
  return Array.from(text.matchAll(/\S/g), ({ index }) => index);
}

function spacingOf(texts: readonly string[], size: Size): Spacing {
  const widest = Math.max(...texts.map(({ length }) => length));
  const [first = 0, ...others] = texts.flatMap(offsetsIn);
  const isPitch = (pitch: number): boolean =>
    widest > Math.max(size.columns + 1, (size.columns * pitch) / 2) &&
    others.every((offset) => (offset - first) % pitch === 0);
  const pitch = [3, 2].find(isPitch) ?? 1;
  const margin = first % pitch;
  // Lines of one length were not cut short, so they show the grid's width, give or take a last space.
  const drawn = Math.ceil((widest - margin) / pitch);
  const showsWidth = texts.every(({ length }) => length === widest) && drawn !== size.columns + 1;
  return { pitch, margin, columns: showsWidth ? drawn : size.columns };
}

function rowOf({ text, at }: Passage, { pitch, margin, columns }: Spacing): Row {
  const astray = offsetsIn(text).find((offset) => (offset - margin) % pitch !== 0);
  if (astray !== undefined) fail('syntax', MISALIGNED, at(astray));
  const length = Math.max(columns, Math.ceil((text.trimEnd().length - margin) / pitch));
  return {
    marks: Array.from({ length }, (_, column) => text.charAt(margin + column * pitch).trim()),
    at: (column) => at(margin + column * pitch),
  };
}
