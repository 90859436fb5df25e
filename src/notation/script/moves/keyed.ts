// Moves whose values carry their titles with them: `x=3 y=4`, or JSON objects, which may span lines.

import { withoutQuotes } from '../../table.ts';
import { contentOf, type Line } from '../../text.ts';
import { type Title, titleOf } from '../../titles.ts';
import { namesShots } from './header.ts';
import type { Stretch } from './line.ts';

export interface KeyedRow {
  readonly titles: Title[];
  readonly fields: Stretch[];
}

const KEY = String.raw`["']?(?<key>[a-z_]\w{0,30})["']?\s*[:=]\s*`;
const VALUE = String.raw`(?<value>"[^"]*"|'[^']*'|[[(][^[\](){]*[\])]|[^\s,;{}[\]]+)`;

/** A brace, or a key with its value or with the brace or list that it opens. */
const PART = new RegExp(String.raw`[\s,;[\]]*(?:(?<brace>[{}])|${KEY}(?:${VALUE}|(?<inner>\{)|\[)|$)`, 'giy');

export class KeyedRows {
  #row: KeyedRow = { titles: [], fields: [] };
  /** The open braces. An inner one is a key's value, and so only part of a row. */
  readonly #braces: { line: Line; isInner: boolean }[] = [];

  /** The line of a brace that is still open. */
  get unclosed(): Line | undefined {
    return this.#braces.at(-1)?.line;
  }

  /** The rows that end on this line. Nothing if it has other text, or a key that is not known. */
  read(line: Line): KeyedRow[] | undefined {
    const text = contentOf(line);
    const parts = [...text.matchAll(PART)];
    const titles = parts.map(({ groups }) => groups?.key && titleOf(groups.key));
    const isWhole = parts.reduce((length, [part]) => length + part.length, 0) === text.length;
    if (!isWhole || titles.some((title) => title && !title.role)) return undefined;

    const rows: KeyedRow[] = [];
    for (const [index, { 0: part, index: start, groups = {} }] of parts.entries()) {
      if (groups.brace === '{' || groups.inner)
        this.#braces.push({ line, isInner: groups.inner !== undefined });
      else if (groups.brace && !this.#braces.pop()?.isInner) rows.push(this.#takeRow());
      else if (groups.value) {
        const value = withoutQuotes(groups.value);
        this.#row.titles.push(titles[index] as Title);
        this.#row.fields.push({ line, text: value, offset: start + part.lastIndexOf(value) });
      }
    }
    if (this.#braces.length > 0) return rows;
    // Without braces, `hits: B7` or `note: B7` only mentions a cell.
    const loose = this.#takeRow();
    return loose.titles.length === 0 || loose.titles.some(({ role }) => namesShots(role))
      ? [...rows, loose]
      : undefined;
  }

  #takeRow(): KeyedRow {
    const row = this.#row;
    this.#row = { titles: [], fields: [] };
    return row;
  }
}
