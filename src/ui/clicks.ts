// Finding the entry that a click falls on. A view marks each entry as it draws it, and the marks move with the
// text, so no layout has to report where it has put things.
// biome-ignore-all lint/suspicious/noControlCharactersInRegex: the marks start with one

import { widthOf } from '../view/lines.ts';
import type { Point } from '../view/screen/layout.ts';

/** The marks have the form of colour codes, so that measuring or clipping a line ignores them. */
const MARK = /\x1b\[99(?:;\d+)?m/g;
const MARKED_ENTRY = /\x1b\[99;(\d+)m(.*?)\x1b\[99m/g;

/** Marks the text as the entry with this place in its menu. */
export function clickable(text: string, place: number): string {
  return `\x1b[99;${place}m${text}\x1b[99m`;
}

/** The lines as a terminal may be given them. */
export function withoutMarks(lines: readonly string[]): string[] {
  return lines.map((line) => line.replace(MARK, ''));
}

/** The place of the marked entry at this point of the screen, if there is one. */
export function placeAt(lines: readonly string[], { x, y }: Point): number | undefined {
  const line = lines[y] ?? '';
  for (const { 1: place, 2: text, index } of line.matchAll(MARKED_ENTRY)) {
    const left = widthOf(line.slice(0, index));
    if (x >= left && x < left + widthOf(text!)) return Number(place);
  }
  return undefined;
}
