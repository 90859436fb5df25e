// The shapes that a grid takes in JSON and YAML.

import type { Size } from '../../../engine/grid.ts';
import { countEach } from '../../../engine/numbers.ts';
import { MAX_SIDE } from '../../../engine/rules.ts';
import { locates, roleOf } from '../../titles.ts';
import type { Fault, Role } from '../../tokens.ts';
import { readDrawing, WATER } from '../grid/drawing.ts';
import type { Context, Reading } from '../reading.ts';
import { namesCell } from '../text/captions.ts';
import { readText } from '../text/shapes.ts';
import { isText, type Node } from './nodes.ts';

const ROW_KEY = /^(?:row ?_?)?(?:[a-z]|\d+)$/i;
const RANGE = /^[a-z]\d+-[a-z]\d+$/i;
const THREE_ALIKE = /(.)\W?\1\W?\1/;
const NOT_A_MARK = /^(?:id|key|index|name)$|hit|shot|miss|sunk|reveal|attack|guess|visi/i;

/** Reads a matrix, a flat list, a list of drawn lines, or a map with a key a row, if the node is one of them. */
export function gridIn(node: Node, context: Context): Reading | undefined {
  const { size } = context.rules;
  const items = node.children.map(unwrapped);
  if (items.length < 2 || (node.kind === 'map' && !node.children.every(({ key }) => ROW_KEY.test(key))))
    return undefined;
  if (items.slice(0, 2).every(({ text }) => RANGE.test(text))) return undefined;
  const rowKeys =
    node.kind === 'map' ? node.children.map(({ key }) => key.replace(/^row ?_?(?=.)/i, '')) : undefined;
  const isWide = (width: number): boolean => width >= Math.min(size.columns, 5);
  const isFlat =
    (items.length > MAX_SIDE || items.length === size.columns * size.rows) && items.every(isCell);
  if (!isFlat && isText(items[0]!)) {
    const isDrawn = ({ text }: Node): boolean =>
      isWide(text.length) && (size.columns < 4 || THREE_ALIKE.test(text));
    const areLines =
      isWide(items.length) &&
      items.every(isText) &&
      items.filter(({ text }) => namesCell(text)).length * 2 < items.length;
    return areLines && items.some(isDrawn) ? readText(items, { ...context, rowKeys }) : undefined;
  }
  const isMatrix = items.every(({ kind, children }) => kind === 'list' && children.every(isCell));
  if (!isFlat && !(isMatrix && items.some(({ children }) => isWide(children.length)))) return undefined;
  const table = inReadingOrder(isFlat ? [items] : items.map(({ children }) => children));
  const rows = table.map((cells) => ({
    marks: cells.map(markOf),
    offsetOf: (column: number) => (cells[column] ?? cells.at(-1) ?? node).offset,
  }));
  return looksDrawn(rows, size)
    ? readDrawing({ rows, fault: misplacedCell(table) }, { ...context, rowKeys })
    : undefined;
}

/** A row may be written as `{"cells": [0, 1, 1]}`. */
function unwrapped(row: Node): Node {
  return row.kind === 'map' && row.children.length === 1 && row.children[0]!.kind === 'list'
    ? row.children[0]!
    : row;
}

function isCell({ kind }: Node): boolean {
  return kind !== 'list';
}

/** In a drawing one mark prevails, unless it is full. In a list of numbers or of cells, none does. */
function looksDrawn(rows: readonly { marks: string[] }[], size: Size): boolean {
  const marks = rows.flatMap((row) => row.marks);
  if (marks.length === size.columns * size.rows && !marks.some(namesCell)) return true;
  return marks.length > 2 * size.columns && Math.max(...countEach([marks]).values()) * 2 > marks.length;
}

/** A cell such as `{"x": 1, "y": 2, "ship": "Carrier", "hit": false}` is marked with what it says of its ship. */
function markOf(cell: Node): string {
  if (isText(cell)) return cell.text.trim();
  const members = cell.children.filter(({ key }) => !locates(roleOf(key)) && !NOT_A_MARK.test(key));
  const values = members.map((member) =>
    isText(member) ? member.text.trim() : (member.children.find(isText)?.text ?? ''),
  );
  return values.filter((value) => !WATER.test(value) && !/^(?:0|-1)$/.test(value)).join(' ');
}

/** A row or a column as a number, whether it is written as one or as a letter. */
function rankOf({ children }: Node, axis: Role): number {
  const { text = '' } = children.find(({ key }) => roleOf(key) === axis) ?? {};
  return Number.parseInt(text, /^\d/.test(text) ? 10 : 36);
}

/** Cells that know their row and column go there, however they are nested. */
function inReadingOrder(table: Node[][]): Node[][] {
  const cells = table
    .flat()
    .map((cell) => ({ cell, row: rankOf(cell, 'row'), column: rankOf(cell, 'column') }));
  if (cells.some(({ row, column }) => Number.isNaN(row + column))) return table;
  cells.sort((a, b) => a.column - b.column);
  const rows = [...new Set(cells.map(({ row }) => row))].sort((a, b) => a - b);
  return rows.map((row) => cells.filter((each) => each.row === row).map(({ cell }) => cell));
}

/** A cell that knows its column, but stands in another, since one before it is missing or given twice. */
function misplacedCell(table: readonly Node[][]): Fault | undefined {
  const [corner] = table.flat();
  if (!corner || Number.isNaN(rankOf(corner, 'row') + rankOf(corner, 'column'))) return undefined;
  for (const cells of table) {
    const stray = cells.find((cell, column) => rankOf(cell, 'column') !== rankOf(corner, 'column') + column);
    if (stray)
      return {
        code: 'grid-size',
        message: 'this cell is out of place: give each cell of the grid once',
        offset: stray.offset,
      };
  }
  return undefined;
}
