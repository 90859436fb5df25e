// Cuts a line into the fields of a table's row.
import { contentOf, type Line } from '../../text.ts';
import type { Stretch } from './scanner.ts';
import { type Title, titleOf } from './vocabulary.ts';

/** What no delimiter cuts: a quoted field, a pair in brackets, and `Player 1` or `Player 1's shots`. */
const WHOLE_PARTS = String.raw`"[^"]*"|\([^()]{0,20}\)|\[[^[\]]{0,20}\]|player ?[12]\b(?:(?:'s)? (?:moves|shots))?`;

/** The fields without their quotes. Nothing if there are more than `most`. */
export function fieldsOf(line: Line, delimiter: string, most: number): Stretch[] | undefined {
  const content = contentOf(line);
  const end = delimiter === ' ' ? String.raw`\s` : delimiter;
  const field = new RegExp(`(?:${WHOLE_PARTS}|[^${end}])*`, 'iy');
  // The left edge of a Markdown table, or indentation, parts no fields.
  field.lastIndex = (delimiter === '|' ? /^\s*\|?/ : /^ */).exec(content)![0].length;
  const fields: Stretch[] = [];
  for (; field.lastIndex < content.length; field.lastIndex++) {
    const { 0: written, index } = field.exec(content)!;
    const text = withoutQuotes(written).trim();
    if (text !== '' && fields.length === most) return undefined;
    if (text !== '' || (delimiter !== ' ' && fields.length < most))
      fields.push({ line, text, offset: index + written.indexOf(text) });
  }
  return fields;
}

function withoutQuotes(text: string): string {
  return /^\s*(["'])(.*)\1\s*$/s.exec(text)?.[2] ?? text;
}

/** A key and its value, which may be quoted or a list. */
const KEYED =
  /[\s,;[\]]*["']?([a-z_]\w{0,30})["']?\s*[:=]\s*("[^"]*"|'[^']*'|[[(][^[\]()]*[\])]|[^\s,;}]+)/giy;

/** Each `{"x":3,"y":4}` or `x=3 y=4` on a line, as a row with titles of its own. Nothing if there is more. */
export function keyedRows(line: Line): { titles: Title[]; fields: Stretch[] }[] | undefined {
  const rows = [];
  for (const { 0: part, index: start } of contentOf(line).matchAll(/[^{}]+/g)) {
    const pairs = [...part.matchAll(KEYED)];
    const last = pairs.at(-1);
    if (/[^\s,;[\]]/.test(part.slice(last ? last.index + last[0].length : 0))) return undefined;
    const fields = pairs.map(({ 0: pair, 2: value = '', index }) => {
      const text = withoutQuotes(value);
      return { line, text, offset: start + index + pair.lastIndexOf(text) };
    });
    if (last) rows.push({ titles: pairs.map((pair) => titleOf(pair[1]!)), fields });
  }
  return rows.length > 0 && rows.every(({ titles }) => titles.every(({ role }) => role)) ? rows : undefined;
}
