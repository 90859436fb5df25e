// Which part of a grid is drawn, and how large. A `Point` counts cells, unless it is said to be a character.

import type { Cell, Size } from '../../engine/grid.ts';
import { clamp } from '../../engine/numbers.ts';
import type { Point, Space } from './layout.ts';

/** The sizes of a cell in characters, largest first. A character is about twice as tall as it is wide. */
export const SCALES: readonly Space[] = [
  { width: 9, height: 4 },
  { width: 7, height: 3 },
  { width: 6, height: 3 },
  { width: 5, height: 2 },
  { width: 4, height: 2 },
  { width: 3, height: 1 },
  { width: 2, height: 1 },
];

/** What lies around the cells, and holds the labels. */
export const BORDER = { left: 3, right: 1, top: 1 };

export interface Viewport {
  readonly scale: Space;
  readonly letteredRows: boolean;
  /** The top left cell that is shown. */
  readonly first: Point;
  /** How many cells are shown, and how many there are. */
  readonly shown: Space;
  readonly whole: Space;
}

export interface ViewportRequest {
  readonly letteredRows: boolean;
  /** The scales to choose from, largest first. */
  readonly scales?: readonly Space[];
  /** The cell to keep in view. */
  readonly focus?: Cell;
  /** The viewport that was drawn last. The new one moves from there only as far as the focus needs. */
  readonly previous?: Viewport;
}

export function pointOf({ column, row }: Cell, letteredRows: boolean): Point {
  return letteredRows ? { x: row, y: column } : { x: column, y: row };
}

function cellOfPoint({ x, y }: Point, letteredRows: boolean): Cell {
  return letteredRows ? { column: y, row: x } : { column: x, row: y };
}

/** The whole grid at the largest scale that fits, or else at the smallest, the part around the focus. */
export function fitViewport(size: Size, space: Space, request: ViewportRequest): Viewport {
  const { letteredRows, scales = SCALES, focus = { column: 0, row: 0 }, previous } = request;
  const { x: width, y: height } = pointOf({ column: size.columns, row: size.rows }, letteredRows);
  const fitting = (scale: Space): Space => ({
    width: clamp(Math.floor((space.width - BORDER.left - BORDER.right) / scale.width), 1, width),
    height: clamp(Math.floor((space.height - BORDER.top) / scale.height), 1, height),
  });
  const scale =
    scales.find((each) => fitting(each).width === width && fitting(each).height === height) ?? scales.at(-1)!;
  const shown = fitting(scale);
  const { x, y } = pointOf(focus, letteredRows);
  const first = {
    x: scrolled(previous?.first.x ?? x - (shown.width >> 1), x, shown.width, width),
    y: scrolled(previous?.first.y ?? y - (shown.height >> 1), y, shown.height, height),
  };
  return { scale, letteredRows, first, shown, whole: { width, height } };
}

function scrolled(first: number, focus: number, shown: number, whole: number): number {
  return clamp(clamp(first, focus - shown + 1, focus), 0, whole - shown);
}

export function isWhole({ shown, whole }: Viewport): boolean {
  return shown.width === whole.width && shown.height === whole.height;
}

/** The characters that the picture takes, with its border. */
export function extentOf({ scale, shown }: Viewport): Space {
  return {
    width: BORDER.left + shown.width * scale.width + BORDER.right,
    height: BORDER.top + shown.height * scale.height,
  };
}

export function isShown({ first, shown, letteredRows }: Viewport, cell: Cell): boolean {
  const { x, y } = pointOf(cell, letteredRows);
  return x >= first.x && x < first.x + shown.width && y >= first.y && y < first.y + shown.height;
}

/** A cell's top left character, which is counted from the picture's top left corner. */
export function cornerOf({ scale, first, letteredRows }: Viewport, cell: Cell): Point {
  const { x, y } = pointOf(cell, letteredRows);
  return { x: BORDER.left + (x - first.x) * scale.width, y: BORDER.top + (y - first.y) * scale.height };
}

/** Which character of a cell is its mark. It is never on a tall cell's last line, which parts the rows. */
export function markPoint({ width, height }: Space): Point {
  return { x: width >> 1, y: (height - 1) >> 1 };
}

/** The cell under a character, which is counted from the picture's top left corner. */
export function cellUnder({ scale, first, shown, letteredRows }: Viewport, at: Point): Cell | undefined {
  const x = Math.floor((at.x - BORDER.left) / scale.width);
  const y = Math.floor((at.y - BORDER.top) / scale.height);
  const isInside = x >= 0 && y >= 0 && x < shown.width && y < shown.height;
  return isInside ? cellOfPoint({ x: first.x + x, y: first.y + y }, letteredRows) : undefined;
}

const ARROWS: Record<string, Point> = {
  left: { x: -1, y: 0 },
  right: { x: 1, y: 0 },
  up: { x: 0, y: -1 },
  down: { x: 0, y: 1 },
};

/** Where an arrow key leads from a cell. Over an edge it comes in at the opposite one. Any other key gives nothing. */
export function cellAfterArrow(from: Cell, key: string, size: Size, letteredRows: boolean): Cell | undefined {
  const arrow = ARROWS[key];
  if (!arrow) return undefined;
  const step = cellOfPoint(arrow, letteredRows);
  return {
    column: (from.column + step.column + size.columns) % size.columns,
    row: (from.row + step.row + size.rows) % size.rows,
  };
}
