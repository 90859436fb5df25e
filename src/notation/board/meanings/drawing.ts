// A table as a drawing: checks its size, and works out which mark is water.

import { type Size, sizeName } from '../../../engine/grid.ts';
import { patchesOf } from '../../../engine/layouts/split.ts';
import { sum } from '../../../engine/numbers.ts';
import { fleetCells, MAX_SIDE, MIN_SIDE, type Rules } from '../../../engine/rules.ts';
import { plural } from '../../../engine/words.ts';
import { quoted } from '../../text.ts';
import type { Fault } from '../../tokens.ts';
import { isLegal, type Proposal } from '../judge.ts';
import type { Row, Table } from '../syntax/cuts.ts';
import { gridWithin } from '../trims/frames.ts';
import { readMarks } from './marks.ts';

/** Marks that never draw a ship. */
export const WATER = /^(?:[.~_·]*|water|empty|sea|none|null|false)$/i;
/** Marks that are more often water than not. */
const LIKELY_WATER = /^(?:-+|0+|o|w|-1)$/i;
const SHOT = /^(?:[xom*0]|miss|hit)$/i;

export function readDrawing({ rows: all, isPadded, fault }: Table, rules: Rules): Proposal {
  const rows = gridWithin(all, rules.size);
  const size = { columns: usualWidth(rows, rules.size.columns), rows: rows.length };
  const counts = tally(rows);
  const [area, wanted] = [size.columns * size.rows, fleetCells(rules.fleet)];
  const isRightSize = size.columns === rules.size.columns && size.rows === rules.size.rows;
  const water = waterMarks(counts, isRightSize ? area - wanted : area);
  const marked = [...counts].filter(([mark]) => !water.includes(mark));
  const [shipCells, allCells] = [sum(marked, ([, count]) => count), sum(rows, ({ marks }) => marks.length)];
  const regularity = rows.filter(({ marks }) => marks.length === size.columns).length / rows.length;
  const waterShare = 1 - shipCells / allCells;
  const usualShare = Math.min(0.5, 1 - wanted / (rules.size.columns * rules.size.rows));
  let explained =
    (isRightSize ? 1 : 0.8) * regularity * (waterShare >= usualShare ? 1 : waterShare / usualShare);

  const misfits = fault ? [fault] : sizeFaults(rows, size, rules.size, water.includes('') && !isPadded);
  if (!isPossible(size)) return { ships: [], faults: misfits.slice(0, 1), explained: explained / 2 };
  // Ships drawn like <==> are made of several marks, which therefore tell none from another.
  const hasBows = (counts.has('<') && counts.has('>')) || (counts.has('^') && counts.has('v'));
  const cells: string[] = [];
  for (const { marks } of rows) {
    for (let column = 0; column < size.columns; column++) {
      const mark = marks[column] ?? '';
      cells.push(water.includes(mark) ? '' : hasBows && mark ? 'ship' : mark);
    }
  }
  const marks = { size, cells };
  // Padded text and a few columns of numbers can be mostly water too, but only in a drawing do equal marks hang together.
  const isNarrow = size.columns * 2 <= rules.size.columns && marked.length > 2;
  if ((isPadded || isNarrow) && shipCells > 0)
    explained *= (1 - patchesOf(marks).length / shipCells) * Math.min(1, (1.5 * wanted) / shipCells);
  if (shipCells === 0 && !water.some((mark) => WATER.test(mark) || LIKELY_WATER.test(mark))) explained /= 4;
  const refused = (...faults: Fault[]): Proposal => ({
    ships: [],
    faults: [...misfits, ...faults],
    explained,
    marks,
  });
  if (fault) return refused();
  if (!cells.some(Boolean)) {
    const message = `this grid has no ships: draw the fleet ${rules.fleet.join(',')}`;
    return refused({ code: 'fleet', message, offset: rows[0]!.offsetOf(0) });
  }
  const { ships, faults } = readMarks(marks, rules, ({ column, row }) => rows[row]!.offsetOf(column));
  const proposal = { ships, faults: [...misfits, ...faults], explained, marks };
  const [shot, count = 0] = (!isLegal(proposal) && shotMark(marked, shipCells - wanted, wanted)) || [];
  if (!shot) return proposal;
  const row = rows.find((each) => each.marks.includes(shot))!;
  const doubt = `this grid seems to hold shots of a game in progress (${quoted(shot)} is in ${plural(count, 'cell')})`;
  const message = `${doubt}: draw only the fleet, and water as ${quoted(water[0] || '.')}`;
  return refused({ code: 'syntax', message, offset: row.offsetOf(row.marks.indexOf(shot)) });
}

/** How often each mark occurs. Most come in runs, which are counted at once. */
export function tally(rows: readonly Pick<Row, 'marks'>[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const { marks } of rows) {
    for (let start = 0, end = 1; start < marks.length; start = end++) {
      while (end < marks.length && marks[end] === marks[start]) end++;
      counts.set(marks[start]!, (counts.get(marks[start]!) ?? 0) + end - start);
    }
  }
  return counts;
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
function shotMark(
  marked: readonly [string, number][],
  spare: number,
  wanted: number,
): [string, number] | undefined {
  if (new Set(marked.map(([mark]) => mark.toLowerCase())).size < 2) return undefined;
  const isLettered = marked.every(([mark]) => /^[a-z01]$/i.test(mark)) && marked.some(([mark]) => mark > '9');
  return marked.find(
    ([mark, count]) =>
      count > 2 * wanted || (SHOT.test(mark) && count <= spare) || (isLettered && mark <= '1'),
  );
}
