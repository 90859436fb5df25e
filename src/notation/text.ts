// From text as people save it to lines, and from users' text to something safe to print.
import { fail, type Location } from '../engine/problem.ts';

export const MAX_LINE_BYTES = 64 * 1024;

export interface Line {
  readonly text: string;
  readonly number: number;
  readonly file?: string;
}

/** The location of the character at `offset`, which counts from 0. */
export function locationIn(line: Line, offset = 0): Location {
  const { file, number, text } = line;
  // A file that is left out does not hide one that `locate` adds later.
  return file
    ? { file, line: number, column: offset + 1, excerpt: text }
    : { line: number, column: offset + 1, excerpt: text };
}

export const LINE_BREAK = /\r\n|\r|\n/;

/** One line at a time, so that a reader can give up on a long text early. */
export function* eachLine(text: string, file?: string): Generator<Line> {
  const lineBreak = new RegExp(LINE_BREAK, 'g');
  let start = text.startsWith('\ufeff') ? 1 : 0;
  for (let number = 1; start < text.length; number++) {
    const end = lineBreak.exec(text)?.index ?? text.length;
    yield checkedLine({ text: text.slice(start, end), number, file });
    start = lineBreak.lastIndex || end;
  }
}

export function splitLines(text: string, file?: string): Line[] {
  return [...eachLine(text, file)];
}

/** Refuses a line that is past the limit or is not text. */
export function checkedLine(line: Line): Line {
  const { text, number, file } = line;
  if (text.includes('\0')) {
    fail('syntax', 'this is binary data, not text: save it as plain text', { file, line: number, column: 1 });
  }
  // A UTF-16 unit takes at most three bytes, so most lines need no encoding.
  if (text.length * 3 > MAX_LINE_BYTES && new TextEncoder().encode(text).length > MAX_LINE_BYTES) {
    fail('too-large', 'this line is longer than 64 KiB', { file, line: number, column: 1 });
  }
  return line;
}

const LOOK_ALIKES = 'АВСЕНХОасехоΧΟ×–—−‐‑“”‘’';
const PLAIN_FORMS = 'ABCEHXOacexoXOx-----""\'\'';
const LOOK_ALIKE = new RegExp(`[${LOOK_ALIKES}]`, 'g');

/** Replaces odd spaces, full-width forms and look-alikes by ASCII, one for one, so that columns stay right. */
export function plainText(text: string): string {
  if (!/[\u0080-\uffff]/.test(text)) return text;
  return text
    .replace(/[\u00a0\u2000-\u200b\u202f\u3000\ufeff]/g, ' ')
    .replace(/[\uff01-\uff5e]/g, (wide) => String.fromCharCode(wide.charCodeAt(0) - 0xfee0))
    .replace(LOOK_ALIKE, (character) => PLAIN_FORMS[LOOK_ALIKES.indexOf(character)]!);
}

/** A line up to its `#` or `//` comment. */
export function withoutComment(text: string): string {
  return text.replace(/(#|\/\/).*/s, '');
}

/** The line's text without its comment, in plain characters. */
export function contentOf(line: Line): string {
  return withoutComment(plainText(line.text)).trimEnd();
}

export function contentStart(line: Line): Location {
  return locationIn(line, Math.max(0, line.text.search(/\S/)));
}

/** Controls, line and direction changes, and the openings of CI commands (`::error`, `##[error]`). */
const ACTIVE =
  /[^ -~\xa0-\u{10ffff}]|[\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]|(?<=^\s*):(?=:)|#(?=#\w*\[)/gu;

/** A quicker test that most text passes. */
const SUSPECT = /[^ -~]|::|##/;

/** Spells out whatever a terminal or a CI log would act on. */
export function printable(text: string): string {
  if (!SUSPECT.test(text)) return text;
  return text.replace(ACTIVE, (character) => {
    const code = character.charCodeAt(0).toString(16);
    return code.length > 2 ? `\\u${code.padStart(4, '0')}` : `\\x${code.padStart(2, '0')}`;
  });
}

/** Users' text for a message: in quotes, and cut short. */
export function quoted(text: string): string {
  return `"${text.length > 40 ? `${truncated(text, 37)}...` : text}"`;
}

/** JSON that is safe to print: `JSON.stringify` leaves some of what `printable` spells out. */
export function printableJson(value: unknown): string {
  const json = JSON.stringify(value);
  if (!SUSPECT.test(json)) return json;
  return json.replace(ACTIVE, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

/** A file's text, with the name that problems call it by. */
export interface TextFile {
  readonly file: string;
  readonly text: string;
}

let segmenter: Intl.Segmenter | undefined;

/** The characters as a reader sees them: a letter with its accents is one, and so is a joined emoji. */
export function charactersOf(text: string): string[] {
  // Making it takes milliseconds, which most runs can save.
  segmenter ??= new Intl.Segmenter();
  return Array.from(segmenter.segment(text), ({ segment }) => segment);
}

/** As many whole characters as fit into `limit` UTF-16 units, which is how records measure text. */
export function truncated(text: string, limit: number): string {
  if (text.length <= limit) return text;
  // One more code point, of up to two units, shows whether the character at the limit goes on.
  let kept = '';
  for (const character of charactersOf(text.slice(0, limit + 2))) {
    if (kept.length + character.length > limit) break;
    kept += character;
  }
  // A letter under dozens of accents can exceed the limit by itself. It is kept without them.
  return kept || String.fromCodePoint(text.codePointAt(0)!);
}
