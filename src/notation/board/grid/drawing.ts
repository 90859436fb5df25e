// A grid whose cells are known: checks its size, and works out which mark is water.

import { type Cell, type Size, sizeName } from '../../../engine/grid.ts';
import { sum } from '../../../engine/numbers.ts';
import { type Location, type Problem, problem } from '../../../engine/problem.ts';
import { fleetCells, MAX_SIDE, MIN_SIDE, type Rules } from '../../../engine/rules.ts';
import { plural } from '../../../engine/words.ts';
import { quoted } from '../../text.ts';
import { type Draft, unreadable } from '../draft.ts';
import { readMarks } from '../marks.ts';

export interface Row {
  /** The text of each cell, trimmed. */
  readonly marks: readonly string[];
  readonly at: (column: number) => Location;
}

/** Marks that never draw a ship. */
const WATER = /^(?:[.~_·]*|water|empty|sea|none|null|false)$/i;
/** Marks that are more often water than not. */
const LIKELY_WATER = /^(?:-+|0+|o|w|-1)$/i;
const SHOT = /^[xom*]$/i;

export function readDrawing(drawn: readonly Row[], rules: Rules): Draft {
  const rows =
    drawn.length === 1
      ? wrapped(drawn[0]!, rules.size)
      : narrowed(withoutFrame(drawn, rules.size), rules.size);
  const size = { columns: usualWidth(rows, rules.size.columns), rows: rows.length };
  const problems = sizeProblems(rows, size, rules.size);
  if (!isPossible(size)) return unreadable(problems[0]!);

  const counts = new Map<string, number>();
  for (const { marks } of rows) for (const mark of marks) counts.set(mark, (counts.get(mark) ?? 0) + 1);
  const shipCells = fleetCells(rules.fleet);
  const water = waterMarks(counts, size.columns * size.rows - shipCells);
  // Ships drawn like <==> are made of several marks, which therefore tell none from another.
  const hasBows = (counts.has('<') && counts.has('>')) || (counts.has('^') && counts.has('v'));
  const cells: string[] = [];
  for (const { marks } of rows) {
    for (let column = 0; column < size.columns; column++) {
      const mark = marks[column] ?? '';
      cells.push(water.includes(mark) ? '' : hasBows ? 'ship' : mark);
    }
  }
  const at = ({ column, row }: Cell): Location => rows[row]!.at(column);
  const marked = [...counts].filter(([mark]) => !water.includes(mark));
  if (marked.length === 0) {
    const message = `this grid has no ships: draw the fleet ${rules.fleet.join(',')}`;
    return { ...unreadable(...problems, problem('fleet', message, rows[0]!.at(0))), size, blank: true };
  }
  const stray = strayMark(marked, rules);
  if (stray) {
    const row = rows.find(({ marks }) => marks.includes(stray[0]))!;
    const doubt = `${quoted(stray[0])} is in ${plural(stray[1], 'cell')}, and could be ships, or shots of a game in progress`;
    const message = `${doubt}: draw only the fleet, and water as ${quoted(water[0]!)}`;
    return unreadable(...problems, problem('syntax', message, row.at(row.marks.indexOf(stray[0]))));
  }
  const draft = readMarks({ size, cells }, rules, at);
  return { ...draft, size, problems: [...problems, ...draft.problems] };
}

function isPossible({ columns, rows }: Size): boolean {
  return Math.min(columns, rows) >= MIN_SIDE && Math.max(columns, rows) <= MAX_SIDE;
}

/** A flat array, or a grid on one line, as rows. */
function wrapped(all: Row, size: Size): readonly Row[] {
  const { length } = all.marks;
  const columns = length === size.columns * size.rows ? size.columns : Math.sqrt(length);
  if (!Number.isInteger(columns) || length <= size.columns) return [all];
  return Array.from({ length: length / columns }, (_, row) => ({
    marks: all.marks.slice(row * columns, (row + 1) * columns),
    at: (column) => all.at(row * columns + column),
  }));
}

/** The inside of a grid that is walled in with a mark of its own, such as `#`. */
function withoutFrame(rows: readonly Row[], size: Size): readonly Row[] {
  if (rows.length !== size.rows + 2) return rows;
  const wall = rows[0]!.marks[0]!;
  const inside = rows.slice(1, -1);
  const ring = [
    ...rows[0]!.marks,
    ...rows.at(-1)!.marks,
    ...inside.flatMap(({ marks }) => [marks[0], marks.at(-1)]),
  ];
  const isFrame =
    ring.every((mark) => mark === wall) && !inside.some(({ marks }) => marks.slice(1, -1).includes(wall));
  return isFrame
    ? inside.map(({ marks, at }) => ({ marks: marks.slice(1, -1), at: (column) => at(column + 1) }))
    : rows;
}

/** Cells drawn two characters wide, to look square, as one each. */
function narrowed(rows: readonly Row[], { columns }: Size): readonly Row[] {
  const isDoubled = ({ marks }: Row): boolean =>
    marks.length === 2 * columns && marks.every((mark, column) => mark === marks[column ^ 1]);
  if (!rows.every(isDoubled)) return rows;
  return rows.map(({ marks, at }) => ({
    marks: marks.filter((_, column) => column % 2 === 0),
    at: (column) => at(2 * column),
  }));
}

function usualWidth(rows: readonly Row[], expected: number): number {
  const widths = rows.map(({ marks }) => marks.length);
  const count = (width: number): number => widths.filter((each) => each === width).length;
  if (count(expected) * 2 >= rows.length) return expected;
  return widths.reduce((best, width) => (count(width) > count(best) ? width : best));
}

function sizeProblems(rows: readonly Row[], size: Size, wanted: Size): Problem[] {
  const problems: Problem[] = [];
  if (size.columns !== wanted.columns || size.rows !== wanted.rows) {
    const drawn = `${plural(size.columns, 'column')} and ${plural(size.rows, 'row')}`;
    const advice = isPossible(size)
      ? `redraw it, or state "size ${sizeName(size)}" or --size ${sizeName(size)}`
      : 'redraw it';
    const message = `this grid has ${drawn}, but the rules say ${sizeName(wanted)}: ${advice}`;
    problems.push(problem('grid-size', message, (rows[wanted.rows] ?? rows[0]!).at(0)));
  }
  rows.forEach(({ marks: { length }, at }, index) => {
    if (length === size.columns) return;
    const advice = `${length < size.columns ? 'add' : 'remove'} ${Math.abs(size.columns - length)}`;
    const message = `row ${index + 1} has ${plural(length, 'cell')}, not ${size.columns}: ${advice}`;
    problems.push(problem('grid-size', message, at(Math.min(length, size.columns))));
  });
  return problems;
}

/** No list of water marks is complete, so failing a sure one, it is the mark that leaves room for the fleet. */
function waterMarks(counts: ReadonlyMap<string, number>, expected: number): string[] {
  const marks = [...counts.keys()];
  const sure = marks.filter((mark) => WATER.test(mark));
  if (sure.length > 0) return sure;
  const cases = (mark: string): string[] => marks.filter((each) => each.toLowerCase() === mark.toLowerCase());
  const misfit = (mark: string): number =>
    Math.abs(sum(cases(mark), (each) => counts.get(each)!) - expected) - (LIKELY_WATER.test(mark) ? 0.5 : 0);
  const best = marks.reduce((a, b) => (misfit(b) < misfit(a) ? b : a));
  const isFull = expected === 0 && !(marks.length === 1 && LIKELY_WATER.test(best));
  return isFull ? [] : cases(best);
}

/** A mark beside the ships' that is too common for any of them, or is the usual one for a shot and is spare. */
function strayMark(marked: readonly [string, number][], { fleet }: Rules): [string, number] | undefined {
  const wanted = fleetCells(fleet);
  const spare = sum(marked, ([, count]) => count) - wanted;
  if (spare <= 0 || new Set(marked.map(([mark]) => mark.toLowerCase())).size < 2) return undefined;
  return marked.find(([mark, count]) => count > 2 * wanted || (SHOT.test(mark) && count <= spare));
}
