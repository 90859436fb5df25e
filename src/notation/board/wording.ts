// What a line looks like at a glance: a ship, a row of a drawing, or words around them.
import type { Passage } from './draft.ts';

/** Not the start of a row such as `o1oooo`. */
const CELL =
  /(?<![a-z\d])(?:[a-z]\d\d?(?!\d|x\d|\w{0,9}?([a-z])\1\1)|\d\d?[a-z](?![a-z\d])|\d[a-z]\d\d?[hv]\b)/gi;

/** A cell in two fields, then another or a direction: `B,7,B,10`, `7 B vertical`. */
const SPACED_SHIP = new RegExp(
  String.raw`(?<![a-z\d])(?:[a-z]\W{1,5}\d\d?\W{1,5}(?:[a-z]\W{1,5}\d|(?:\d\d?\W{1,5})?WAY)|\d\d?\W{1,5}[a-z]\W{1,5}(?:\d\d?\W{1,5}[a-z]|WAY))`
    .replaceAll('WAY', String.raw`(?:[hv]|hor\w*|ver\w*|down|right|left|up|across)\b`)
    .replaceAll(String.raw`\W`, `[-,;:|\\s"'()]`),
  'i',
);

/** Water marks, or any mark three times in a row. */
const DRAWN = /[.~_]\W*[.~_]|\b(\w+)\W+\1\W+\1\b/;

/** The words that have the form of a cell, such as `B7` and `7B`. */
export function cellsIn(text: string): string[] {
  return text.match(CELL) ?? [];
}

export function namesShip(text: string): boolean {
  if (!/\d/.test(text)) return false;
  return text.search(CELL) >= 0 || (!DRAWN.test(text) && SPACED_SHIP.test(text));
}

const WORD = /[a-z\u00c0-\u1fff]{3,}|[\u3040-\ud7ff]{2,}/gi;

/** Whether a line is a title or a legend. Ships and water repeat their marks, and words do not. */
export function isProse(lines: readonly Passage[], index: number): boolean {
  const { text } = lines[index]!;
  const neighbours = [lines[index - 1]?.text ?? '', lines[index + 1]?.text ?? ''];
  // Names are marks too, in a line that has cells and is no legend.
  const isRow = text.split(/[|,;\s]/, 4).length > 3 && !/[=:]/.test(text);
  for (const { 0: word, index: start } of text.matchAll(WORD)) {
    const aligned = neighbours.filter(({ length }) => length === text.length || word === word.toUpperCase());
    const repeated = [...word].filter((letter, place) => {
      const at = start + place;
      return [text[at - 1], text[at + 1], ...aligned.map((other) => other[at])].includes(letter);
    });
    const isDrawn = repeated.length * 2 > word.length;
    const isMark =
      isRow &&
      lines.some(
        (line, other) =>
          line.text.includes(word, other === index ? start + 1 : 0) || text.indexOf(word) < start,
      );
    if (!isDrawn && !isMark) return true;
  }
  return false;
}
