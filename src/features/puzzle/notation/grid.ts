// Our own notation: `puzzle 1`, the fleet, a line for each row with its total, and a line of the columns' totals.

import type { Cell } from '../../../engine/grid.ts';
import { fail, type Location, locate } from '../../../engine/problem.ts';
import { MAX_SIDE, MIN_SIDE } from '../../../engine/rules.ts';
import { plural } from '../../../engine/words.ts';
import { contentOf, contentStart, type Line, locationIn, quoted } from '../../../notation/text.ts';
import { LENGTHS } from '../../../notation/values.ts';
import type { Given, GridLine, Puzzle } from '../logic/puzzle.ts';

const VERSION = 1;
const UNKNOWN = '.';
const HIDDEN_TOTAL = '?';

export const SYMBOLS: Readonly<Record<Given, string>> = {
  water: '~',
  single: 'o',
  left: '<',
  right: '>',
  top: '^',
  bottom: 'v',
  middle: '+',
  ship: 'S',
};

const GIVENS = new Map<string, Given | null>([
  [UNKNOWN, null],
  ...Object.entries(SYMBOLS).map(([given, symbol]) => [symbol.toLowerCase(), given as Given] as const),
]);

/** A puzzle as it stands in a text. */
export interface WrittenPuzzle {
  readonly puzzle: Puzzle;
  /** Where a cell, or a line's total, is written. */
  locationOf(place: Cell | GridLine): Location;
  /** The lines that follow it. In a saved puzzle, they have the player's marks. */
  readonly rest: readonly Line[];
}

interface Total {
  readonly value: number | null;
  readonly at: Location;
}

export function symbolOf(given: Given | null): string {
  return given ? SYMBOLS[given] : UNKNOWN;
}

export function writeTotal(total: number | null): string {
  return String(total ?? HIDDEN_TOTAL);
}

export function writePuzzle({ size, fleet, rowTotals, columnTotals, givens }: Puzzle): string {
  const width = Math.max(...columnTotals.map((total) => writeTotal(total).length));
  const inColumns = (texts: readonly string[]): string => texts.map((text) => text.padStart(width)).join(' ');
  const rows = rowTotals.map((total, row) => {
    const cells = givens.slice(row * size.columns, (row + 1) * size.columns);
    return `${inColumns(cells.map(symbolOf))}  ${writeTotal(total)}`;
  });
  const lines = [
    `puzzle ${VERSION}`,
    `fleet ${LENGTHS.write(fleet)}`,
    ...rows,
    inColumns(columnTotals.map(writeTotal)),
  ];
  return `${lines.join('\n')}\n`;
}

/** None of the lines is blank. */
export function readGrid(lines: readonly Line[]): WrittenPuzzle {
  const lineAt = (index: number, wanted: string): Line =>
    lines[index] ?? fail('syntax', `the puzzle ends here, before ${wanted}`, contentStart(lines.at(-1)!));
  readHeader(lines[0]!);
  const fleet = readFleet(lineAt(1, 'its fleet'));
  const rows: Row[] = [];
  let line = lineAt(2, 'its first row');
  while (rows.length === 0 || !/^\s*[\d?][\s\d?]*$/.test(contentOf(line))) {
    if (rows.length === MAX_SIDE) failOnSide('rows', contentStart(line));
    rows.push(readRow(line, rows[0]?.givens.length));
    line = lineAt(2 + rows.length, "the line of the columns' totals");
  }
  if (rows.length < MIN_SIDE) failOnSide('rows', contentStart(line));
  const size = { columns: rows[0]!.givens.length, rows: rows.length };
  const totals = { row: rows.map(({ total }) => total), column: readColumnTotals(line, size.columns) };
  return {
    puzzle: {
      size,
      fleet,
      rowTotals: totals.row.map(({ value }) => value),
      columnTotals: totals.column.map(({ value }) => value),
      givens: rows.flatMap(({ givens }) => givens),
    },
    locationOf: (place) =>
      'axis' in place ? totals[place.axis][place.index]!.at : rows[place.row]!.cellAt(place.column),
    rest: lines.slice(3 + rows.length),
  };
}

export function failOnSide(lines: 'rows' | 'columns', at?: Location): never {
  return fail('grid-size', `a puzzle has from ${MIN_SIDE} to ${MAX_SIDE} ${lines}`, at);
}

function readHeader(line: Line): void {
  const version = /^\s*puzzle\s*(\d+)$/i.exec(contentOf(line))?.[1];
  const at = contentStart(line);
  if (!version)
    fail(
      'syntax',
      `a puzzle begins with the line "puzzle ${VERSION}", or is a puzz.link address or a game ID of boats`,
      at,
    );
  if (Number(version) !== VERSION)
    fail('syntax', `this battleship reads "puzzle ${VERSION}", and not version ${quoted(version)}`, at);
}

function readFleet(line: Line): readonly number[] {
  const lengths = /^\s*fleet\s*(\d[\d\s,]*)$/i.exec(contentOf(line))?.[1];
  const at = contentStart(line);
  if (!lengths) fail('syntax', 'the ships\' lengths must come next, as in "fleet 3,2,1"', at);
  return locate(at, () => LENGTHS.read(lengths, 'fleet'));
}

interface Row {
  readonly givens: readonly (Given | null)[];
  readonly total: Total;
  cellAt(column: number): Location;
}

function readRow(line: Line, columns: number | undefined): Row {
  const content = contentOf(line);
  const cellsEnd = content.search(/[\d?]|$/);
  const symbols = [...content.slice(0, cellsEnd).matchAll(/\S/gu)];
  const givens = symbols.map(({ 0: symbol, index }) => {
    const given = GIVENS.get(symbol.toLowerCase());
    if (given !== undefined) return given;
    const known = [UNKNOWN, ...Object.values(SYMBOLS)].join(' ');
    return fail(
      'syntax',
      `${quoted(symbol)} is not a cell of a puzzle: write one of ${known}`,
      locationIn(line, index),
    );
  });
  const at = locationIn(line, cellsEnd);
  const total = content.slice(cellsEnd);
  if (!/^(?:\d+|\?)$/.test(total) || givens.length === 0) {
    fail(
      'syntax',
      `a row is its cells and then one total, which is a number or ${HIDDEN_TOTAL}, and the columns' totals stand alone`,
      at,
    );
  }
  if (columns !== undefined && givens.length !== columns) {
    fail(
      'grid-size',
      `this row has ${plural(givens.length, 'cell')}, but the first has ${columns}`,
      contentStart(line),
    );
  }
  if (givens.length < MIN_SIDE || givens.length > MAX_SIDE) failOnSide('columns', contentStart(line));
  return { givens, total: totalOf(total, at), cellAt: (column) => locationIn(line, symbols[column]!.index) };
}

function readColumnTotals(line: Line, columns: number): Total[] {
  const content = contentOf(line);
  // One word cannot be the totals of several columns, unless each character is one.
  const pattern = /\S\s+\S/.test(content) ? /\d+|\?/g : /\S/g;
  const totals = [...content.matchAll(pattern)];
  if (totals.length !== columns) {
    fail(
      'grid-size',
      `this line has ${plural(totals.length, 'total')}, but the rows have ${columns} cells`,
      contentStart(line),
    );
  }
  return totals.map(({ 0: text, index }) => totalOf(text, locationIn(line, index)));
}

function totalOf(text: string, at: Location): Total {
  if (Number(text) > MAX_SIDE) fail('syntax', `a total is at most ${MAX_SIDE}, not ${quoted(text)}`, at);
  return { value: text === HIDDEN_TOTAL ? null : Number(text), at };
}
