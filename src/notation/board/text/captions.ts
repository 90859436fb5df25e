// What a line looks like at a glance: a ship, or words around the board.

import type { Size } from '../../../engine/grid.ts';
import { namedLength } from '../../ship/vocabulary.ts';
import { isBlank, type Passage } from '../../tokens.ts';

/** `B7`, `7B` and `4B7V`, but not `10x10` or the start of a row such as `o1oooo`. */
const CELL =
  /(?<![a-z\d])(?:[a-z]\d\d?(?!\d|x\d|\w{0,9}?([a-z])\1\1)|\d\d?[a-z](?![a-z\d])|\d[a-z]\d\d?[hv]\b)/gi;
/** A far quicker test, which most words fail. */
const DIGIT = /\d/;
const DIRECTION = /\b(?:[hv]|hor|ver|horiz\w*|vert\w*|down|right|left|up|across)\b/i;
/** `3,4` or `B,7`. */
const LOOSE_CELL = /\b(?:\d\d?|[a-z])[-,;: ]{1,3}\d\d?\b/gi;

export const PLAYER = /^\W*(?:player|p\d|computer|enemy|opponent|cpu\b|ai\b|human)/i;

/** These name a player only over several ships, since a ship may be called `Red` too. */
export const SIDE =
  /^\W*(?:red|blue|white|black|home|away|mine|theirs|yours?|me|host|guest|(?:team|side)\W*\w)\W*$/i;

export function cellNamesIn(text: string): string[] {
  return (DIGIT.test(text) && text.match(CELL)) || [];
}

export function namesCell(text: string): boolean {
  return DIGIT.test(text) && text.search(CELL) >= 0;
}

/** Whether a text says where a ship lies, and does not merely mention a cell. */
export function placesShip(text: string): boolean {
  const [cells, loose] = [cellNamesIn(text).length, text.match(LOOSE_CELL)?.length ?? 0];
  return cells > 1 || (cells + loose > 0 && DIRECTION.test(text)) || (loose > 1 && isShipName(text));
}

/** Whether a text starts with the name of a ship, and has no other. */
export function isShipName(text: string): boolean {
  const names = text.match(WORD) ?? [];
  return names.length <= 2 && namedLength(names.join(' ')) !== undefined;
}

const WORD = /[a-z\xc0-\u1fff]{2,}|[\u3040-\ud7ff]{2,}/gi;

/** Whether a line is a title or a legend. Ships and water repeat their marks, and words do not. */
export function isCaption(line: Passage, lines: readonly Passage[]): boolean {
  const { text } = line;
  const words = text.match(WORD)?.filter((word) => new Set(word).size * 2 > word.length) ?? [];
  if (words.length === 0) return /^\W*p\d\W*$/i.test(text);
  const middle = lines[lines.length >> 1]!;
  const marks = [...text.replace(/[\s,;|]/g, '')];
  const isWater = (mark: string): boolean =>
    middle.text.includes(mark) && (text.split(mark).length - 1) * 2 >= marks.length;
  if (middle.text.length === text.length && marks.length > 3 && [...new Set(marks)].some(isWater))
    return false;
  // Names are marks too, in a line that has cells and is no legend.
  if (text.split(/[|,;\s]/, 4).length < 4 || /[=:]/.test(text)) return true;
  const others = lines.filter((other) => other !== line);
  return words.some(
    (word) =>
      text.indexOf(word) === text.lastIndexOf(word) && !others.some((other) => other.text.includes(word)),
  );
}

const ONE_OR_TWO_NUMBERS = /^\s*(\d\d?)(?:[\s,;]+(\d\d?))?[\s,;]*$/;

/** The first lines that only give the size in force, or the number of lines that follow. */
export function countsAbove(lines: readonly Passage[], { columns, rows }: Size): Passage[] {
  const first = lines.find((line) => /\d/.test(line.text) && !/[a-z]{2}/i.test(line.text));
  const [, one, other] = ONE_OR_TWO_NUMBERS.exec(first?.text ?? '') ?? [];
  if (!one) return [];
  const start = lines.indexOf(first!);
  const isSide = (number: string): boolean => Number(number) === columns || Number(number) === rows;
  const following = lines.slice(start + 1).filter((line) => !isBlank(line)).length;
  const isCount = other ? isSide(one) && isSide(other) : isSide(one) || Number(one) === following;
  const isOnTop = lines.slice(0, start).every((line) => isBlank(line) || isCaption(line, lines));
  return isCount && isOnTop ? [first!, ...countsAbove(lines.toSpliced(start, 1), { columns, rows })] : [];
}
