// A list in plain text: a ship a line, several on one, or a table with a header.
import type { Rules } from '../../engine/rules.ts';
import { directionOf, sketchShip } from '../ship.ts';
import type { Draft, Letters, Passage } from './draft.ts';
import { type Entry, lettered, readEntries } from './entries.ts';
import { describesShips, sketchRecord } from './record.ts';
import { cellsIn, namesShip } from './wording.ts';

/** Takes the lines that are not blank. */
export function readList(lines: readonly Passage[], rules: Rules, letters: Letters): Draft {
  const content = lines.filter(({ text }) => !/^[\s|+:=,;_*~`"-]*$|^\s*end\s*$/i.test(text));
  const start = content.findIndex(mayBeShip);
  const body = withoutNumbering(content.slice(start));
  const table = content[start - 1] && tableEntries(content[start - 1]!, body, letters);
  return readEntries(table ?? body.filter(isNoHeading).flatMap((line) => lineEntries(line, letters)), rules);
}

/** Lines above the first that may be a ship are a title. */
function mayBeShip({ text }: Passage): boolean {
  if (!isNoHeading({ text })) return false;
  if (namesShip(text) || /\b[a-z]\W{0,3}\d|\d[\s,;]+\d/i.test(text.replace(/\d+ ?x ?\d+/i, ''))) return true;
  return !describesShips(text.split(/[|,;\s]+/)) && /\w\W+(?:[hv]|horizontal|vertical)\W*$/i.test(text);
}

/** `Destroyers:` and `[fleet]` head the lines below them. */
function isNoHeading({ text }: Pick<Passage, 'text'>): boolean {
  const heading = /^\s*(?:(.*):|\[(\D*)\])\s*$/.exec(text);
  return !heading || (namesShip(text) && !/^p\d$/i.test(heading[1] ?? ''));
}

/** Numbers that go 1, 2, 3 down a list whose ships give their own ends or lengths only count them. */
function withoutNumbering(lines: readonly Passage[]): readonly Passage[] {
  const counts = ({ text }: Passage, index: number): boolean =>
    Number.parseInt(text, 10) === index + 1 &&
    (cellsIn(text).length > 1 || /\D\b\d+\b|[a-z]{3}.*\d/i.test(text));
  if (lines.length < 3 || !lines.every(counts)) return lines;
  return lines.map((line) => ({
    ...line,
    text: line.text.replace(/\d+(?![a-z\d])/i, (n) => ' '.repeat(n.length)),
  }));
}

function tableEntries(header: Passage, rows: readonly Passage[], letters: Letters): Entry[] | undefined {
  const separator = /[|;,\t]/.exec(header.text)?.[0] ?? ' ';
  const keys = fieldsOf(header.text, separator);
  const records = rows.map(({ text }) => fieldsOf(text, separator));
  const fits = (values: string[]): boolean =>
    separator === ' ' ? values.length === keys.length : values.length > 1;
  if (keys.length < 2 || !describesShips(keys) || !records.every(fits)) return undefined;
  return records.map((values, index) => ({
    at: () => rows[index]!.at(0),
    // A list of cells may run on beyond the last heading.
    sketch: () =>
      sketchRecord(
        values.map((value, place) => [keys[place] ?? keys.at(-1)!, value]),
        letters,
      ),
  }));
}

function fieldsOf(text: string, separator: string): string[] {
  const unquoted = text.replace(/"([^"]*)"/g, (_, inner: string) => inner.replaceAll(separator, '\u00a0'));
  return separator === ' '
    ? unquoted.trim().split(/ +/)
    : unquoted.split(separator).map((each) => each.trim());
}

/** The ships of a line: mostly one, but several in `A1-A5, C1-C4` or `A1 h; C1 v`. */
export function lineEntries(line: Passage, letters: Letters, name = ''): Entry[] {
  return shipsIn(line).map(({ text, at }) => ({
    at: (column = text.search(/\S/) + 1) => at(column - 1),
    sketch: () => {
      const sketch = sketchShip(text);
      return lettered(name ? { ...sketch, name: `${sketch.name ?? ''} ${name}` } : sketch, letters);
    },
  }));
}

function shipsIn(line: Passage): Passage[] {
  if (line.text.length < 8) return [line];
  for (const piece of [/[^;]+/g, /[^,]+/g, /[^|]+/g, /\S*\d\S*/g]) {
    const pieces = [...line.text.matchAll(piece)].filter(([text]) => text.trim());
    if (pieces.length < 2 || !pieces.every(([text]) => cellsIn(text).length > 0)) continue;
    const whole = pieces.filter(([text]) => cellsIn(text).length > 1 || text.split(/\W+/).some(directionOf));
    if (whole.length > 1 || whole.some(([text]) => /\d-[a-z]\d/i.test(text))) {
      return pieces.map(({ 0: text, index }) => ({ text, at: (offset) => line.at(index + offset) }));
    }
  }
  return [line];
}
