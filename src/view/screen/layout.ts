// Putting blocks of lines, coloured or not, in their places on a screen.

import { clamp } from '../../engine/numbers.ts';
import { widthOf, wrap } from '../lines.ts';

export interface Space {
  readonly width: number;
  readonly height: number;
}

/** A character's place, counted from 0 at the top left. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

/** The width that a screen's words take, where the window has it and the picture is no wider. */
export const TEXT_WIDTH = 76;

/** Marks the cursor's place in a line. It has the form of a colour code, so that measuring the line ignores it. */
export const CURSOR = '\x1b[10m';

export function widest(lines: readonly string[]): number {
  return Math.max(0, ...lines.map(widthOf));
}

export function indented(lines: readonly string[], indent: number): string[] {
  return lines.map((line) => line && ' '.repeat(Math.max(0, indent)) + line);
}

/** The offset that centres something of this length in the room. */
export function margin(room: number, length: number): number {
  return Math.max(0, (room - length) >> 1);
}

/** Moves the lines, as one block, to the middle. An indent that they all share does not count. */
export function centred(lines: readonly string[], width: number): string[] {
  const shared = Math.min(...lines.filter(Boolean).map((line) => line.search(/[^ ]|$/)));
  const block = lines.map((line) => line.slice(shared));
  return indented(block, margin(width, widest(block)));
}

export function blankLines(count: number): string[] {
  return Array(Math.max(0, count)).fill('');
}

/** Sentences broken to fit a width. */
export function paragraphs(sentences: readonly string[], width: number, indent = ''): string[] {
  return sentences.flatMap((sentence) => wrap(sentence, width, indent));
}

/** In a low window a sea gets its `least` lines before the key bar does, and its `usual` lines before the rest. */
export const SEA_LINES = { least: 5, usual: 11 };

/** The lines of a window, handed to the parts of a screen in the order of their importance. */
export class Budget {
  constructor(public left: number) {}

  /** As many of the wanted lines as there still are. */
  take(wanted: number): number {
    const given = clamp(wanted, 0, this.left);
    this.left -= given;
    return given;
  }

  /** All of the wanted lines, or none. */
  takeAll(wanted: number): boolean {
    return wanted <= this.left && this.take(wanted) >= 0;
  }

  /** The lines themselves, if there is room for all of them. */
  allOf(lines: readonly string[]): readonly string[] {
    return this.takeAll(lines.length) ? lines : [];
  }
}

export function lastOf<T>(items: readonly T[], count: number): T[] {
  return items.slice(Math.max(0, items.length - count));
}

/** Sentences, each line in the middle. On a plain terminal they stay at the left, as all else does. */
export function centredSentences(sentences: readonly string[], { width, height }: Space): string[] {
  return paragraphs(sentences, width).flatMap((line) =>
    Number.isFinite(height) ? centred([line], width) : line,
  );
}
