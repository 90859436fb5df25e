// The one reader of tables, for ships and moves: CSV with any usual delimiter, Markdown, or words between spaces.
import type { Passage } from './tokens.ts';

/** What no delimiter cuts: a quoted field, a pair in brackets, and `Player 1` or `Player 1's shots`. */
const WHOLE_PART = /"[^"]*"|\([^()]*\)|\[[^[\]]*\]|player ?[12]\b(?:(?:'s)? (?:moves|shots))?/gi;

function masked(text: string): string {
  return /["([]|player/i.test(text) ? text.replace(WHOLE_PART, ({ length }) => '_'.repeat(length)) : text;
}

/** The first delimiter in a header. Failing one it is a space, which stands for any run of spaces and tabs. */
export function delimiterOf(header: string): string {
  return /[\t|;,]/.exec(masked(header))?.[0] ?? ' ';
}

/** A row's fields, without their quotes or the spaces around them. A Markdown table's left edge opens none. */
export function fieldsOf({ text, offset }: Passage, delimiter: string): Passage[] {
  const plain = delimiter === ' ' ? masked(text).replaceAll('\t', ' ') : masked(text);
  const fields: Passage[] = [];
  let start = delimiter === '|' ? /^\s*\|?/.exec(text)![0].length : 0;
  for (let end = 0; start <= text.length; start = end + 1) {
    end = plain.indexOf(delimiter, start);
    if (end < 0) end = text.length;
    const written = text.slice(start, end);
    const value = withoutQuotes(written).trim();
    if (value || delimiter !== ' ')
      fields.push({ text: value, offset: offset + start + written.indexOf(value) });
  }
  return fields;
}

export function withoutQuotes(text: string): string {
  const [value, quote] = [text.trim(), text.trimStart()[0]];
  const isQuoted = (quote === '"' || quote === "'") && value.length > 1 && value.endsWith(quote);
  return isQuoted ? value.slice(1, -1) : text;
}

/** Whether a field has what a table puts where it has nothing to say. */
export function isNoValue(text: string): boolean {
  return /^(?:-*|n\/?a|nan|none|null)$/i.test(text.trim());
}
