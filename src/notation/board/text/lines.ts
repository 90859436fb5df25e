// Plain text as lines without comments.

import { blanked, type Passage } from '../../tokens.ts';
import { lineAt, type Source } from '../source.ts';

/** Far more than any board has, comments aside. They keep the answer to another kind of file short and quick. */
const MOST = { lines: 1000, lineLength: 8000, characters: 32_000 };

/** Since `#` may draw ships, it surely opens a comment only before a word. `Ship #2:` has none. */
const COMMENT = /\/\/|(?<![^\s,;])#+(?!\d+:|[,;\t]| ?\|)[^#]*?([a-z\xc0-\u1fff])(?!\1)[a-z\d\xc0-\u1fff]/i;
const LETTERS_ON_HASHES = /^[A-Z]*#[A-Z]*#[A-Z#]*$/;
const NUMBERED_NAME = /^[\s"]*[a-z][a-z ]*#\d/i;
const QUOTATION = /"[^"]*"/g;
/** RFC 4180 lets a quoted field hold a line break. */
const BROKEN_FIELD = /(?<=^|[,;\t])"[^"]*"(?=[,;\t]|$)/gm;
/** Spreadsheets and NumPy write 2 as `2.0`. */
const NO_DECIMALS = /(?<=(?:^|[\s,;[])\d\d?)\.0(?=$|[\s,;\]])/g;

/** Blank lines stay, since they can be rows of water. `takeRule` says whether it took a line for a rule. */
export function contentLines(source: Source, takeRule: (line: Passage) => boolean): Passage[] {
  let content = source.normalized;
  if (content.includes('.0')) content = content.replace(NO_DECIMALS, blanked);
  if (content.includes('"')) content = content.replace(BROKEN_FIELD, onOneLine);
  const lines: Passage[] = [];
  let [count, characters, hasBegun] = [0, 0, false];

  for (const offset of source.lineOffsets) {
    if (offset === content.length || (offset > 0 && content[offset - 1] !== '\n')) continue;
    const whole = lineAt(content, offset);
    const text = whole.slice(0, commentIn(whole, COMMENT));
    if (text !== whole)
      source.comments.push({ text: whole.slice(text.length), offset: offset + text.length });
    const { length } = text.trimEnd();
    count += Math.sign(length);
    characters += length;
    if (count > MOST.lines || length > MOST.lineLength || characters > MOST.characters) {
      const advice = 'keep one board a file, and put # before remarks';
      source.fail('syntax', `this is too much text for a board: ${advice}`, offset);
    }
    const line = { text: text.slice(0, MOST.lineLength), offset };
    if (length === 0 ? text !== whole : takeRule(line)) {
      // Blank lines among the opening rules and comments are not rows.
      if (!hasBegun) lines.length = 0;
    } else if (length > 0 || lines.length <= MOST.lines) {
      lines.push(line);
      hasBegun ||= length > 0;
    }
  }
  return lines;
}

function onOneLine(field: string): string {
  return field.replace(/[\r\n]/g, ' ');
}

/** Where a comment opens, which is never in quotes or in `Cruiser #1`. Failing one, the end of the line. */
export function commentIn(text: string, opener: RegExp): number {
  if (!(text.includes('#') || text.includes('/')) || LETTERS_ON_HASHES.test(text)) return text.length;
  const start = text.replace(QUOTATION, blanked).replace(NUMBERED_NAME, blanked).search(opener);
  return start < 0 ? text.length : start;
}
