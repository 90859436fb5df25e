// From bytes as people save them to lines, and from users' text to something safe to print.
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

/** The encoding that a text starting with these bytes has. Windows writes UTF-16, not always with a mark. */
export function encodingOf(bytes: Uint8Array): 'utf-8' | 'utf-16le' | 'utf-16be' {
  const first = bytes[0];
  const second = bytes[1];
  if (first === 0xff && second === 0xfe) return 'utf-16le';
  if (first === 0xfe && second === 0xff) return 'utf-16be';
  if (first && second === 0 && bytes[3] === 0) return 'utf-16le';
  return first === 0 && second && bytes[2] === 0 ? 'utf-16be' : 'utf-8';
}

/** Making a decoder takes longer than decoding a board. */
let utf8: InstanceType<typeof TextDecoder> | undefined;

/** Decodes a whole file, without its byte-order mark. What is not Unicode is taken as Windows-1252. */
export function decodeText(bytes: Uint8Array): string {
  const encoding = encodingOf(bytes);
  utf8 ??= new TextDecoder();
  const text = (encoding === 'utf-8' ? utf8 : new TextDecoder(encoding)).decode(bytes);
  if (encoding !== 'utf-8' || !text.includes('\ufffd')) return text;
  // Unless it streams, Node 20.20 takes the bytes 0x80 to 0x9F for controls.
  return new TextDecoder('windows-1252').decode(bytes, { stream: true });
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
  return `"${text.length > 40 ? `${text.slice(0, 37)}...` : text}"`;
}

/** JSON that is safe to print: `JSON.stringify` leaves some of what `printable` spells out. */
export function printableJson(value: unknown): string {
  const json = JSON.stringify(value);
  if (!SUSPECT.test(json)) return json;
  return json.replace(ACTIVE, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`);
}
