// The shapes that a grid takes in JSON.
import type { Size } from '../../../engine/grid.ts';
import { MAX_SIDE, type Rules } from '../../../engine/rules.ts';
import type { Draft, Passage } from '../draft.ts';
import { type Row, readDrawing } from '../grid/drawing.ts';
import { readGrid } from '../grid/read.ts';
import { namesShip } from '../wording.ts';
import { isScalar, itemsOf, membersOf, type Node, passageOf, type Tree, textOf } from './tree.ts';

/** The rows of a matrix, of a flat array, of an array of drawn lines, or of an object with a key a row. */
export function gridRows(node: Node, size: Size): readonly Node[] | undefined {
  const members = membersOf(node);
  const rows =
    members.length > 0 && members.every(([key]) => /^(?:[a-z]|\d+)$/i.test(key))
      ? members.map(([, row]) => row)
      : itemsOf(node);
  if (rows.length < 2) return undefined;
  // A ship names a cell, but so may a mark such as S1: in a grid, those repeat.
  const isDrawn = (cells: readonly Node[]): boolean => {
    const texts = cells.map(textOf);
    return !texts.some(namesShip) || new Set(texts).size * 3 < texts.length;
  };
  const isWide = (width: number): boolean => width >= Math.min(size.columns, 5);
  if (rows.every(isScalar)) {
    const isFlat = rows.length > MAX_SIDE || rows.length === size.columns * size.rows;
    if (isFlat) return isDrawn(rows) ? [node] : undefined;
    const areLines = rows.every(({ type }) => type === 'string') && !rows.map(textOf).some(namesShip);
    return areLines && isWide(rows.length) && rows.some((row) => /(.)\W?\1\W?\1|^..$/.test(textOf(row)))
      ? rows
      : undefined;
  }
  const cells = rows.flatMap(itemsOf);
  const isMatrix = rows.every(({ type }) => type === 'array') && cells.every(isScalar);
  return isMatrix && isWide(cells.length / rows.length) && isDrawn(cells) ? rows : undefined;
}

/** Reads what `gridRows` found. */
export function readRows(tree: Tree, rows: readonly Node[], rules: Rules): Draft {
  const lineOf = (row: Node): Passage => passageOf(tree, row);
  const rowOf = (row: Node): Row => ({
    marks: itemsOf(row).map((cell) => textOf(cell).trim()),
    at: (column) => tree.at((itemsOf(row)[column] ?? row).offset),
  });
  return isScalar(rows[0]!) ? readGrid(rows.map(lineOf), rules) : readDrawing(rows.map(rowOf), rules);
}
