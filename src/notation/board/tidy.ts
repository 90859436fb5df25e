// A short cut for the boards that programs write by the thousand: ours, and grids of a character a cell.
// It knows no error: what it cannot take, or finds invalid, goes to the general readers.
import { type Cell, cellIndex, columnName, type Size } from '../../engine/grid.ts';
import type { Location } from '../../engine/problem.ts';
import type { Rules } from '../../engine/rules.ts';
import type { Ship } from '../../engine/ship.ts';
import { parseShips } from '../ship.ts';
import type { Draft } from './draft.ts';
import { columnLabels } from './labels.ts';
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
  const grid = scanGrid(text, opening.length, rules.size);
  const at = (cell: Cell): Location => locationOf(text, grid!.offsets[cellIndex(rules.size, cell)]!);
  return grid && readMarks({ size: rules.size, cells: grid.cells }, rules, at);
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

function scanGrid(
  text: string,
  start: number,
  size: Size,
): { cells: string[]; offsets: number[] } | undefined {
  const firstLine = lineAt(text, start);
  const labelled = firstLine.startsWith(' ') && (firstLine === knownHeader || isHeader(firstLine, size));
  if (labelled) knownHeader = firstLine;
  const separator = /[|,;\t]/.exec(firstLine)?.[0] ?? (firstLine.length > size.columns + 1 ? ' ' : '');
  const bordered = firstLine.startsWith('|');
  const mayBeEmpty = separator !== '|' && separator !== ' ' && separator !== '';
  const cells: string[] = [];
  const offsets: number[] = [];
  let water = '';
  let at = labelled ? afterLine(text, start + firstLine.length) : start;

  for (let row = 0; row < size.rows; row++) {
    if (labelled) at = afterLabel(text, at, row);
    if (at < 0 || ((labelled || bordered) && text[at++] !== separator)) return undefined;
    for (let column = 0; column < size.columns; column++) {
      if (column > 0 && separator !== '' && text[at++] !== separator) return undefined;
      offsets.push(at);
      const next = text[at] ?? '\n';
      const mark = mayBeEmpty && (next === separator || next === '\n' || next === '\r') ? ' ' : text[at++];
      if (mark === water) cells.push('');
      else if (mark === undefined || !isMark(mark)) return undefined;
      else if (!WATER.includes(mark)) cells.push(mark);
      else if (water !== '') return undefined;
      else [water, cells[cells.length]] = [mark, ''];
    }
    if (bordered && text[at++] !== separator) return undefined;
    if (text[at] === ' ') at++;
    at = afterLine(text, at);
  }
  return at === text.length && water !== '' && water !== separator ? { cells, offsets } : undefined;
}

const WATER = ' .~_-0oO';

function isMark(mark: string): boolean {
  const isWordCharacter =
    (mark >= 'A' && mark <= 'Z') || (mark >= 'a' && mark <= 'z') || (mark >= '0' && mark <= '9');
  return isWordCharacter || mark === '#' || mark === '*' || WATER.includes(mark);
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
  if (text[at] === '\n') return at + 1;
  return text.startsWith('\r\n', at) ? at + 2 : -1;
}

/** Where a row's label ends, if it is the row's letter or its number from 1, or else -1. */
function afterLabel(text: string, from: number, row: number): number {
  const at = text[from] === ' ' ? from + 1 : from;
  const label = text[at]! > '9' ? columnName(row) : String(row + 1);
  return text.startsWith(label, at) ? at + label.length : -1;
}

function locationOf(text: string, offset: number): Location {
  const start = offset === 0 ? 0 : text.lastIndexOf('\n', offset - 1) + 1;
  return {
    line: text.slice(0, start).split('\n').length,
    column: offset - start + 1,
    excerpt: lineAt(text, start),
  };
}
