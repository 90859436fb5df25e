// A ship's picture, a cell at a time, from the pieces of a theme.

import type { Cell } from '../../engine/grid.ts';
import { type Ship, shipLength } from '../../engine/ship.ts';
import type { Space } from './layout.ts';
import type { Fitting, ShipPieces, SideView, Strip, TopView } from './themes.ts';
import { markPoint } from './viewport.ts';

/** Which cell of its ship a cell is. */
export interface HullPart {
  /** Counted from 0, at the left or the top. */
  readonly index: number;
  readonly length: number;
  /** Whether the ship lies across the screen. A ship of one cell does. */
  readonly isAcross: boolean;
}

/** A line of a cell. From `solidFrom` up to `solidTo` it has the ship's colour behind it. */
export interface HullLine {
  readonly text: string;
  readonly solidFrom: number;
  readonly solidTo: number;
}

export function partOf(ship: Ship, cell: Cell, letteredRows: boolean): HullPart {
  const { from, to } = ship;
  return {
    index: cell.column - from.column + cell.row - from.row,
    length: shipLength(ship),
    isAcross: letteredRows ? from.column === to.column : from.row === to.row,
  };
}

/** The line of a cell that has the hull's mark. In a cell of two lines, the upper one is for what stands on deck. */
export function hullMarkLine({ height }: Space): number {
  return height >> 1;
}

export function hullLines(part: HullPart, scale: Space, { across, down }: ShipPieces): HullLine[] {
  return Array.from({ length: scale.height }, (_, line) =>
    part.isAcross ? fromTheSide(part, line, scale, across) : fromAbove(part, line, scale, down),
  );
}

function fromTheSide(part: HullPart, line: number, scale: Space, view: SideView): HullLine {
  const { index, length } = part;
  const { width, height } = scale;
  const stretch = (strip: Strip): HullLine => {
    const left = index === 0 ? strip.left : '';
    const right = index === length - 1 ? strip.right : '';
    return stretched({ ...strip, left, right }, width);
  };
  const aboveHull = hullMarkLine(scale) - line;
  if (aboveHull < 0) return stretch(view.keel);
  if (aboveHull === 0) {
    const hull = stretch(height === 1 ? view.flat : view.hull);
    return view.crack && isAmidships(part)
      ? { ...hull, text: view.crack + hull.text.slice(1), solidFrom: 1 }
      : hull;
  }
  const [upper, lower] = fittingOf(part, view);
  const fitting = aboveHull === 1 ? lower : upper;
  return { text: centred(fitting, scale, aboveHull === 1 ? view.rail : ' '), solidFrom: 0, solidTo: 0 };
}

/** Whether this cell starts the second half of its ship. */
function isAmidships({ index, length }: HullPart): boolean {
  return index > 0 && index === length >> 1;
}

/** Guns at the ends, the bridge behind the first gun, and funnels between. A small ship has its bridge first. */
function fittingOf({ index, length }: HullPart, { fittings }: SideView): Fitting {
  if (index === (length > 2 ? 1 : 0)) return fittings.bridge;
  if (index === 0) return fittings.foreGun;
  return index === length - 1 ? fittings.aftGun : fittings.funnel;
}

/** The widths of a ship that is seen from above. Both are odd, so that its marks lie on its middle. */
const BEAM = { narrow: 3, wide: 5 };

function fromAbove(part: HullPart, line: number, scale: Space, view: TopView): HullLine {
  const beam = scale.width < BEAM.wide ? BEAM.narrow : BEAM.wide;
  const strip = stripFromAbove(part, line, scale, view);
  const { text, solidFrom, solidTo } = stretched(strip, beam);
  const left = markPoint(scale).x - (beam >> 1);
  return { text: centred(text, scale, ' '), solidFrom: left + solidFrom, solidTo: left + solidTo };
}

function stripFromAbove(part: HullPart, line: number, { height }: Space, view: TopView): Strip {
  const { index, length } = part;
  if (height > 1 && line === 0)
    return index === 0 ? view.tip : (isAmidships(part) && view.crack) || view.seam;
  if (index === 0 && line <= 1) return view.bow;
  return index === length - 1 && line === height - 1 ? view.stern : view.side;
}

/** The line has at least one character of fill, and so may come out longer than asked. */
function stretched({ left, fill, right, solid }: Strip, width: number): HullLine {
  const filled = Math.max(1, width - left.length - right.length);
  const text = left + fill.repeat(filled) + right;
  if (solid === 'all') return { text, solidFrom: 0, solidTo: text.length };
  return { text, solidFrom: left.length, solidTo: left.length + (solid === 'fill' ? filled : 0) };
}

/** A cell's line with the text's middle on the mark's column. What does not fit is cut off. */
function centred(text: string, scale: Space, filler: string): string {
  const left = markPoint(scale).x - (text.length >> 1);
  const line = left < 0 ? text.slice(-left) : filler.repeat(left) + text;
  return line.padEnd(scale.width, filler).slice(0, scale.width);
}
