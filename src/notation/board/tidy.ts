// A short cut for the boards that programs write by the thousand: ours, and grids of a character a cell.
// It knows no error: what it cannot take, or finds invalid, goes to the general readers.
import { type Cell, cellIndex, columnName, type Size } from '../../engine/grid.ts';
import type { Location } from '../../engine/problem.ts';
import type { Rules } from '../../engine/rules.ts';
import type { Ship } from '../../engine/ship.ts';
import { parseShips } from '../ship.ts';
import type { Draft } from './draft.ts';
import { columnLabels } from './grid/labels.ts';
import { readMarks } from './marks.ts';

const RULE_LINES = /^(?:(?:rules|size|fleet|touch|turn) [\w,]+\r?\n)+(?:\r?\n(?! +\r?\n))?/;
const JSON_OPENING = /^\{"rules":\{[^{}\r\n]*\},"ships":\[/;
const JSON_SHIPS = /^"[A-Z]\d\d?(?:-[A-Z]\d\d?)?"(?:,"[A-Z]\d\d?(?:-[A-Z]\d\d?)?"){0,49}\]\}\r?\n?$/;
const LISTED_SHIPS = /^(?:[A-Z]\d\d?(?:-[A-Z]\d\d?)?\r?\n){1,50}$/;

/** The start of a text that states rules in the product's own way. Many boards share it. */
export function openingOf(text: string): string {
  return (text.startsWith('{') ? JSON_OPENING : RULE_LINES).exec(text)?.[0] ?? '';
}

/** An opening as a file of its own, for the general readers to find its rules in. */
export function closed(opening: string): string {
  return opening.startsWith('{') ? `${opening}]}` : opening;
}

export function readTidy(text: string, opening: string, rules: Rules): Draft | undefined {
  const rest = text.slice(opening.length);
  if (opening.startsWith('{')) return JSON_SHIPS.test(rest) ? namedShips(rest) : undefined;
  if (LISTED_SHIPS.test(rest)) return namedShips(rest);
  const { size } = rules;
  const cells = scanGrid(text, opening.length, size);
  const at = (cell: Cell): Location => {
    const offsets: number[] = [];
    scanGrid(text, opening.length, size, offsets);
    return locationOf(text, offsets[cellIndex(size, cell)]!);
  };
  return cells && readMarks({ size, cells }, rules, at);
}

const MAX_KNOWN_SHIPS = 20_000;
const knownShips = new Map<string, Ship>();

function namedShips(text: string): Draft {
  if (knownShips.size > MAX_KNOWN_SHIPS) knownShips.clear();
  const ships = text.match(/[A-Z][-\w]+/g)!.map((name) => {
    return knownShips.get(name) ?? knownShips.set(name, parseShips(name)[0]!).get(name)!;
  });
  return { ships, problems: [], unread: 0 };
}

/** The last header that was found to be one. */
let knownHeader = '';

const NONE = -1;
const [NEWLINE, RETURN, SPACE, BAR] = [10, 13, 32, 124];

/** The marks row by row, and where each stands if `offsets` is given. It goes by character codes, for speed. */
function scanGrid(text: string, start: number, size: Size, offsets?: number[]): string[] | undefined {
  const firstLine = lineAt(text, start);
  const labelled = firstLine.startsWith(' ') && (firstLine === knownHeader || isHeader(firstLine, size));
  if (labelled) knownHeader = firstLine;
  const delimiter = firstLine.search(/[|,;\t]/);
  const separator =
    delimiter >= 0 ? firstLine.charCodeAt(delimiter) : firstLine.length > size.columns + 1 ? SPACE : NONE;
  const bordered = separator === BAR && delimiter === 0;
  const mayBeEmpty = delimiter >= 0 && separator !== BAR;
  const cells = new Array<string>(size.columns * size.rows).fill('');
  let water = NONE;
  let at = labelled ? afterLine(text, start + firstLine.length) : start;

  for (let row = 0; row < size.rows; row++) {
    if (labelled) at = afterLabel(text, at, row);
    if (at < 0 || at >= text.length) return undefined;
    if ((labelled || bordered) && text.charCodeAt(at++) !== separator) return undefined;
    for (let column = 0; column < size.columns; column++) {
      if (column > 0 && separator !== NONE && text.charCodeAt(at++) !== separator) return undefined;
      offsets?.push(at);
      let code = at < text.length ? text.charCodeAt(at) : NEWLINE;
      if (mayBeEmpty && (code === separator || code === NEWLINE || code === RETURN)) code = SPACE;
      else at++;
      if (code === water) continue;
      if (isShipMark(code)) cells[row * size.columns + column] = String.fromCharCode(code);
      else if (water === NONE && ' .~_-0oO'.includes(String.fromCharCode(code))) water = code;
      else return undefined;
    }
    if (bordered && text.charCodeAt(at++) !== BAR) return undefined;
    at = afterLine(text, at < text.length && text.charCodeAt(at) === SPACE ? at + 1 : at);
  }
  return at === text.length && water !== NONE && water !== separator ? cells : undefined;
}

/** `#`, `*`, a digit other than 0, or a letter other than O. */
function isShipMark(code: number): boolean {
  const lower = code | 32;
  return (
    (lower >= 97 && lower <= 122 && lower !== 111) || (code >= 49 && code <= 57) || code === 35 || code === 42
  );
}

function isHeader(line: string, { columns }: Size): boolean {
  return /^ +[A01] [\w ]+$/.test(line) && columnLabels(line).length === columns;
}

function lineAt(text: string, start: number): string {
  const end = text.indexOf('\n', start);
  return text.slice(start, end < 0 ? undefined : text[end - 1] === '\r' ? end - 1 : end);
}

/** Where the next line starts, if this one ends here, or else -1. */
function afterLine(text: string, at: number): number {
  if (at === text.length) return at;
  if (text.charCodeAt(at) === NEWLINE) return at + 1;
  return text.startsWith('\r\n', at) ? at + 2 : -1;
}

/** Where a row's label ends, if it is the row's letter or its number from 1, or else -1. */
function afterLabel(text: string, from: number, row: number): number {
  let at = text.charCodeAt(from) === SPACE ? from + 1 : from;
  if (text[at] === columnName(row)) return at + 1;
  if (row >= 9 && text.charCodeAt(at++) !== 48 + Math.floor((row + 1) / 10)) return -1;
  return text.charCodeAt(at) === 48 + ((row + 1) % 10) ? at + 1 : -1;
}

function locationOf(text: string, offset: number): Location {
  let [line, start] = [1, 0];
  for (let end = text.indexOf('\n'); end >= 0 && end < offset; end = text.indexOf('\n', start)) {
    line++;
    start = end + 1;
  }
  return {
    line,
    column: offset - start + 1,
    excerpt: lineAt(text, start),
  };
}
