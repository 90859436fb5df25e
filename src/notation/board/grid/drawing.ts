// A table as a drawing: checks its size, and works out which mark is water.

import { type Cell, type Size, sizeName } from '../../../engine/grid.ts';
import { type Marks, patchesOf } from '../../../engine/layouts/split.ts';
import { countEach, sum } from '../../../engine/numbers.ts';
import type { ProblemCode } from '../../../engine/problem.ts';
import { fleetCells, MAX_SIDE, MIN_SIDE, type Rules } from '../../../engine/rules.ts';
import { plural } from '../../../engine/words.ts';
import { quoted } from '../../text.ts';
import type { Fault } from '../../tokens.ts';
import { type Context, type Fit, isLegal, type Reading } from '../reading.ts';
import type { Cut, Picture, Row } from './cuts.ts';
import { gridWithin } from './frames.ts';
import { areLetters } from './labels.ts';
import { type ReadFleet, readMarks } from './marks.ts';

/** Marks that never draw a ship. */
export const WATER = /^(?:[.~_·]*|water|empty|sea|none|null|false)$/i;
/** Marks that are more often water than not. */
const LIKELY_WATER = /^(?:-+|0+|o|w|-1)$/i;
const SHOT = /^(?:[xom*0]|miss|hit)$/i;

type Labels = Pick<Picture, 'rowLabels' | 'fault'>;

/** `labels` are what stood around the table. */
export function readDrawing(table: Cut, context: Context, labels: Labels = {}, shape = 'a grid'): Reading {
  const { rules, letters } = context;
  const { isPadded } = table;
  const { fault = table.fault, rowLabels = context.rowKeys } = labels;
  const isTurned = letters === 'rows' && areLetters(rowLabels);
  const wanted = isTurned ? transposed(rules.size) : rules.size;
  const rows = gridWithin(table.rows, wanted);
  const size = { columns: usualWidth(rows, wanted.columns), rows: rows.length };
  const counts = countEach(rows.map(({ marks }) => marks));
  const isRightSize = size.columns === wanted.columns && size.rows === wanted.rows;
  const water = waterMarks(counts, size.columns * size.rows - (isRightSize ? fleetCells(rules.fleet) : 0));
  const misfits = fault ? [fault] : sizeFaults(rows, size, wanted, water.includes('') && !isPadded);
  const drawing = { rows, size, counts, water, isPadded, isRightSize };
  const drawn = isPossible(size) ? marksOf(drawing) : undefined;
  const marks = drawn && isTurned ? turned(drawn) : drawn;
  const offsetOf = ({ column, row }: Cell): number =>
    isTurned ? rows[column]!.offsetOf(row) : rows[row]!.offsetOf(column);
  const fleet = marks && !fault ? fleetIn(drawing, marks, rules, offsetOf) : undefined;
  return {
    shape,
    fit: fitOf(drawing, rules),
    ships: fleet?.ships ?? [],
    faults: marks ? misfits.concat(fleet?.faults ?? []) : misfits.slice(0, 1),
    assumed: assumptionsOf(water, rowLabels, isTurned).concat(table.assumed ?? [], fleet?.assumed ?? []),
    passed: [],
    taken: () =>
      Array.from(counts.keys(), (text) => ({ text, meaning: water.includes(text) ? 'water' : 'a ship' })),
    marks,
  };
}

interface Drawing {
  readonly rows: readonly Row[];
  readonly size: Size;
  readonly isRightSize: boolean;
  readonly isPadded?: boolean;
  /** How often each mark occurs. */
  readonly counts: ReadonlyMap<string, number>;
  readonly water: readonly string[];
}

/**
 * It is a grid if most of its rows are equally wide, and water takes half of it, or all that a crowded fleet leaves.
 * It is surely one if it also has the right size, but for one row at most, and has a usual mark for water.
 */
function fitOf(drawing: Drawing, rules: Rules): Fit {
  const { rows, size, counts, water, isPadded, isRightSize } = drawing;
  const all = sum(rows, ({ marks }) => marks.length);
  const marked = all - sum(water, (mark) => counts.get(mark) ?? 0);
  const wanted = fleetCells(rules.fleet);
  const ragged = rows.filter(({ marks }) => marks.length !== size.columns).length;
  const isDrawn = water.some(isUsualWater);
  if (
    ragged * 2 >= rows.length ||
    (all < 2 * rules.size.columns && !isPossible(size)) ||
    (marked === 0 && !isDrawn)
  )
    return 'poor';
  if (marked > Math.max(all / 2, isRightSize ? wanted : 0))
    return isRightSize && !isPadded ? 'likely' : 'poor';
  if (isRightSize && ragged <= 1 && isDrawn && !isPadded) return 'sure';
  // Any text can be padded to a grid, and a few columns of numbers look like a narrow one. But in a drawing most
  // marks have a like neighbour, and there are about as many as the fleet has cells.
  const isNarrow = size.columns * 2 <= rules.size.columns && counts.size - water.length > 2;
  if (!isPadded && !isNarrow) return 'likely';
  const lone = patchesOf(marksOf(drawing)).filter(({ length }) => length === 1).length;
  return lone * 2 > marked || marked > 2 * wanted ? 'poor' : 'likely';
}

function isUsualWater(mark: string): boolean {
  return WATER.test(mark) || LIKELY_WATER.test(mark);
}

function assumptionsOf(
  water: readonly string[],
  rowLabels: readonly string[] | undefined,
  isTurned: boolean,
): string[] {
  const assumed: string[] = [];
  if (water.length > 0 && !water.some(isUsualWater))
    assumed.push(`${quoted(water[0]!)} is water, since that leaves room for the fleet`);
  if (areLetters(rowLabels) && !isTurned)
    assumed.push(
      'letters are columns, though the labels letter the rows; --letters rows names cells by the labels',
    );
  if (rowLabels && !/^(?:0?[01]|a)$/i.test(rowLabels[0]!) && /^(?:0?[01]|a)$/i.test(rowLabels.at(-1)!))
    assumed.push('the top row is the first, though the labels count from the bottom');
  return assumed;
}

function marksOf({ rows, size, counts, water }: Drawing): Marks {
  // Ships drawn like <==> are made of several marks, which therefore tell none from another.
  const hasBows = (counts.has('<') && counts.has('>')) || (counts.has('^') && counts.has('v'));
  const cells: string[] = [];
  for (const { marks } of rows) {
    for (let column = 0; column < size.columns; column++) {
      const mark = marks[column] ?? '';
      cells.push(water.includes(mark) ? '' : hasBows && mark ? 'ship' : mark);
    }
  }
  return { size, cells };
}

export function transposed({ columns, rows }: Size): Size {
  return { columns: rows, rows: columns };
}

/** Rows become columns, and so a ship drawn with `-` becomes one drawn with `|`. */
function turned({ size, cells }: Marks): Marks {
  const markAt = (index: number): string =>
    cells[(index % size.rows) * size.columns + Math.floor(index / size.rows)]!;
  const bars = new Map([
    ['-', '|'],
    ['|', '-'],
  ]);
  return { size: transposed(size), cells: cells.map((_, index) => bars.get(markAt(index)) ?? markAt(index)) };
}

function fleetIn(drawing: Drawing, marks: Marks, rules: Rules, offsetOf: (cell: Cell) => number): ReadFleet {
  const { rows, counts, water } = drawing;
  const refusing = (code: ProblemCode, message: string, offset: number): ReadFleet => ({
    ships: [],
    faults: [{ code, message, offset }],
  });
  if (!marks.cells.some(Boolean))
    return refusing(
      'fleet',
      `this grid has no ships: draw the fleet ${rules.fleet.join(',')}`,
      rows[0]!.offsetOf(0),
    );
  const fleet = readMarks(marks, rules, offsetOf);
  const isSound = drawing.isRightSize && isLegal(fleet);
  const marked = isSound ? [] : [...counts].filter(([mark]) => !water.includes(mark));
  const [shot, count = 0] = shotMark(marked, fleetCells(rules.fleet)) ?? [];
  if (!shot) return fleet;
  const row = rows.find((each) => each.marks.includes(shot))!;
  const doubt = `this grid seems to hold shots of a game in progress (${quoted(shot)} is in ${plural(count, 'cell')})`;
  const message = `${doubt}: draw only the fleet, and water as ${quoted(water[0] || '.')}`;
  return refusing('syntax', message, row.offsetOf(row.marks.indexOf(shot)));
}

function isPossible({ columns, rows }: Size): boolean {
  return Math.min(columns, rows) >= MIN_SIDE && Math.max(columns, rows) <= MAX_SIDE;
}

function usualWidth(rows: readonly Row[], expected: number): number {
  const widths = rows.map(({ marks }) => marks.length);
  const count = (width: number): number => widths.filter((each) => each === width).length;
  if (count(expected) * 2 >= rows.length) return expected;
  return [...new Set(widths)].reduce((best, width) => (count(width) > count(best) ? width : best));
}

function sizeFaults(rows: readonly Row[], size: Size, wanted: Size, isSpreadsheet: boolean): Fault[] {
  const faults: Fault[] = [];
  if (size.columns !== wanted.columns || size.rows !== wanted.rows) {
    const mayBeCropped = isSpreadsheet && size.columns <= wanted.columns && size.rows <= wanted.rows;
    const advice = mayBeCropped
      ? 'its edges may be missing, since a spreadsheet leaves out empty last rows and columns; keep them by writing "." for water, or by labelling the rows and columns'
      : `redraw it${isPossible(size) ? `, or state "size ${sizeName(size)}" or --size ${sizeName(size)}` : ''}`;
    const drawn = `${plural(size.columns, 'column')} and ${plural(size.rows, 'row')}`;
    const message = `this grid has ${drawn}, but the rules say ${sizeName(wanted)}: ${advice}`;
    faults.push({ code: 'grid-size', message, offset: (rows[wanted.rows] ?? rows[0]!).offsetOf(0) });
  }
  rows.forEach(({ marks: { length }, offsetOf }, index) => {
    if (length === size.columns) return;
    const advice = `${length < size.columns ? 'add' : 'remove'} ${Math.abs(size.columns - length)}`;
    const message = `row ${index + 1} has ${plural(length, 'cell')}, not ${size.columns}: ${advice}`;
    faults.push({ code: 'grid-size', message, offset: offsetOf(Math.min(length, size.columns)) });
  });
  return faults;
}

/** No list of water marks is complete, so failing a sure one, it is the mark that leaves room for the fleet. */
function waterMarks(counts: ReadonlyMap<string, number>, expected: number): string[] {
  const marks = [...counts.keys()];
  const sure = marks.filter((mark) => WATER.test(mark));
  if (sure.length > 0 || marks.length === 0) return sure;
  const cases = (mark: string): string[] => [...new Set([mark, mark.toLowerCase(), mark.toUpperCase()])];
  const misfit = (mark: string): number =>
    Math.abs(sum(cases(mark), (each) => counts.get(each) ?? 0) - expected) -
    (LIKELY_WATER.test(mark) ? 0.5 : 0);
  const best = marks.reduce((a, b) => (misfit(b) < misfit(a) ? b : a));
  const isFull = expected === 0 && !(marks.length === 1 && LIKELY_WATER.test(best));
  return isFull ? [] : cases(best);
}

/** A mark beside the ships' that is too common for any, a usual one for shots and spare, or a digit among letters. */
function shotMark(marked: readonly [string, number][], wanted: number): [string, number] | undefined {
  if (new Set(marked.map(([mark]) => mark.toLowerCase())).size < 2) return undefined;
  const spare = sum(marked, ([, count]) => count) - wanted;
  const isLettered = marked.every(([mark]) => /^[a-z01]$/i.test(mark)) && marked.some(([mark]) => mark > '9');
  return marked.find(
    ([mark, count]) =>
      count > 2 * wanted || (SHOT.test(mark) && count <= spare) || (isLettered && mark <= '1'),
  );
}
