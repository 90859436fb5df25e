// Markdown in which users' text stays text.

import { printable } from '../notation/text.ts';

const ENTITIES: Readonly<Record<string, string>> = { '&': '&amp;', '<': '&lt;', '>': '&gt;' };

/** Markup, and what makes a link, a mention or an emoji of plain text. */
const MARKUP = /[&<>\\`*_[\]|~$#@!{}]|:(?! )|(?<=www)\./gi;

export function escapeMarkdown(text: string): string {
  return printable(text).replace(MARKUP, (character) => ENTITIES[character] ?? `\\${character}`);
}

/** The first row is the header. The columns with these titles are aligned to the left, and the others hold figures. */
export function markdownTable(
  [header, ...body]: readonly (readonly string[])[],
  words: readonly string[],
): string[] {
  const alignments = header!.map((title) => (words.includes(title) ? ':--' : '--:'));
  return [header!, alignments, ...body.map((row) => row.map(escapeMarkdown))].map(
    (row) => `| ${row.join(' | ')} |`,
  );
}
