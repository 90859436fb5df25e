// Cuts a line into the fields of a table's row.

import { withoutQuotes } from '../../table.ts';
import { contentOf, type Line } from '../../text.ts';
import type { Stretch } from './scanner.ts';

/** What no delimiter cuts: a quoted field, a pair in brackets, and `Player 1` or `Player 1's shots`. */
const WHOLE_PARTS = String.raw`"[^"]*"|\([^()]{0,20}\)|\[[^[\]]{0,20}\]|player ?[12]\b(?:(?:'s)? (?:moves|shots))?`;

/** The fields without their quotes. Nothing if there are more than `most`. */
export function rowOf(line: Line, delimiter: string, most: number): Stretch[] | undefined {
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
