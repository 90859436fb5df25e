// A list in plain text: a ship a line, several on one, or a table with a header.
import type { Rules } from '../../../engine/rules.ts';
import { directionOf } from '../../direction.ts';
import { namedLength, sketchShip } from '../../ship.ts';
import type { Draft, Letters, Passage } from '../draft.ts';
import { cellsIn, namesShip } from '../wording.ts';
import { type Entry, lettered, readEntries } from './entries.ts';
import { describesShips, sketchRecord } from './fields.ts';

/** Takes the lines that are not blank. */
export function readList(lines: readonly Passage[], rules: Rules, letters: Letters): Draft {
  const content = lines
    .map(({ text, at }) => ({ text: text.replace(/#(?!\d+:).*/s, ''), at }))
    .filter(({ text }) => !/^[\s|+:=,;_*~`"-]*$|^\s*end\s*$/i.test(text));
  // What stands above the first ship is a title, or the header of a table.
  const start = Math.max(content.findIndex(mayBeShip), 0);
  const table = start > 0 && tableEntries(content[start - 1]!, content.slice(start), letters);
  if (table) return readEntries(table, rules);
  const headings = content.filter(
    ({ text }, index) => index >= start - 1 && isHeading(text, content[index + 1]),
  );
  const ships = withoutNumbering(content.slice(start).filter((line) => !headings.includes(line)));
  // A single heading is a title, such as `Battleship`, and names no kind of ship.
  const kindOf = ({ at }: Passage): string | undefined =>
    headings.length > 1 ? headings.findLast((heading) => heading.at(0).line < at(0).line)?.text : undefined;
  return readEntries(
    ships.flatMap((line) => lineEntries(line, letters, kindOf(line))),
    rules,
  );
}

function mayBeShip({ text }: Passage): boolean {
  if (/^\s*p\d:\s*$/i.test(text)) return false;
  if (/\d-[a-z]+\d|^\s*(?:carrier|cruiser|submarine|destroyer)\b[^:]+$/i.test(text) && /\w\W+\w/.test(text))
    return true;
  if (namesShip(text) || /\b[a-z]\W{0,3}\d|\d[\s,;]+\d/i.test(text.replace(/\d+ ?x ?\d+/i, ''))) return true;
  return !describesShips(text.split(/[|,;\s]+/)) && /\w\W+(?:[hv]|horizontal|vertical)\W*$/i.test(text);
}

/** `Destroyers:`, `[fleet]` or a ship's bare name, over the line that places it. */
function isHeading(text: string, next: Passage | undefined): boolean {
  if (!next || namesShip(text)) return false;
  if (/^\s*(?:.*:|\[\D*\])\s*$/.test(text)) return true;
  return (
    /^\s*(?:aircraft )?[a-z]+(?: boat)?\s*$/i.test(text) &&
    namedLength(text) !== undefined &&
    !/[a-z]{3}.*\d/i.test(next.text) &&
    namesShip(next.text)
  );
}

const FIRST_NUMBER = /\bs?\d+\b(?<=^\D*\d+)/i;

/** Numbers that go 1, 2, 3 down a list only count its ships, if those have their lengths without them. */
function withoutNumbering(lines: readonly Passage[]): readonly Passage[] {
  const numberOf = ({ text }: Passage): number => Number(FIRST_NUMBER.exec(text)?.[0].replace(/s/i, ''));
  const base = lines[0] && numberOf(lines[0]);
  if (lines.length < 3 || (base !== 0 && base !== 1)) return lines;
  if (lines.some((line, index) => numberOf(line) !== base + index)) return lines;
  const bare = lines.map(({ text, at }) => ({
    text: text.replace(FIRST_NUMBER, (found) => ' '.repeat(found.length)),
    at,
  }));
  const isWhole = ({ text }: Passage): boolean =>
    cellsIn(text).length > 1 || (cellsIn(text).length === 1 && /\b\d+\b|[a-z]{3}.*\d/i.test(text));
  return bare.every(isWhole) ? bare : lines;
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
