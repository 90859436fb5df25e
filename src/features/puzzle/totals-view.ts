// The totals of a puzzle's lines, along the right and the bottom of its picture.

import type { Margins } from '../../view/grids.ts';
import type { FleetScene } from '../../view/screen/fleet.ts';
import type { Point } from '../../view/screen/layout.ts';
import { type Tint, tinted } from '../../view/screen/palette.ts';
import { cellIn, type Picture } from '../../view/screen/picture.ts';
import { BORDER, extentOf, markPoint, type Viewport } from '../../view/screen/viewport.ts';
import type { Colors, Style } from '../../view/style.ts';
import { type GridLine, totalOf } from './logic/puzzle.ts';
import { writeTotal } from './notation/grid.ts';
import type { Paper, TotalState } from './paper.ts';

const TOTALS_WIDTH = 4;
const TOTAL_TINTS: Record<TotalState, Tint> = { open: 'frame', met: 'good', broken: 'alarm' };
const TOTAL_COLORS = { open: 'bold', met: 'green', broken: 'red' } as const;

/** The line of the puzzle that runs across the screen at this place, or down it. */
function lineAt(runs: 'across' | 'down', index: number, letteredRows: boolean): GridLine {
  return { axis: (runs === 'across') === letteredRows ? 'column' : 'row', index };
}

/** Its state shows without colour too. */
function totalText(paper: Paper, line: GridLine): string {
  const total = writeTotal(totalOf(paper.puzzle, line));
  return { open: ` ${total} `, met: `(${total})`, broken: ` ${total}!` }[paper.stateOf(line)];
}

/** For a plain grid, whose cells have this width. */
export function totalMargins(paper: Paper, cellWidth: number, { colors, letteredRows }: Style): Margins {
  const total =
    (runs: 'across' | 'down') =>
    (index: number): string => {
      const line = lineAt(runs, index, letteredRows);
      return colors[TOTAL_COLORS[paper.stateOf(line)]](totalText(paper, line).padStart(cellWidth + 1));
    };
  return { right: total('across'), bottom: total('down') };
}

/** For the full screen. */
export function totalsRim(paper: Paper, style: Style): FleetScene['rim'] {
  const height = totalsHeight(paper, style.letteredRows);
  return {
    width: TOTALS_WIDTH,
    height,
    draw: (waters, viewport) => withTotals(waters, paper, viewport, style),
  };
}

function withTotals(
  waters: readonly string[],
  paper: Paper,
  viewport: Viewport,
  { colors }: Style,
): string[] {
  const { scale, first, shown, letteredRows } = viewport;
  const mark = markPoint(scale);
  const paint = (text: string, line?: GridLine): string =>
    tinted(text, TOTAL_TINTS[line ? paper.stateOf(line) : 'open'], colors);
  const rows = waters.map((text, y) => {
    const [row, within] = [Math.floor((y - BORDER.top) / scale.height), (y - BORDER.top) % scale.height];
    const line =
      y >= BORDER.top && within === mark.y ? lineAt('across', first.y + row, letteredRows) : undefined;
    const total = line ? totalText(paper, line) : '';
    return text + paint(total, line) + paint(' '.repeat(TOTALS_WIDTH - total.length));
  });
  const bottom = Array.from({ length: totalsHeight(paper, letteredRows) }, (_, y) => {
    const totals = Array.from({ length: shown.width }, (_, column) => {
      const line = lineAt('down', first.x + column, letteredRows);
      const total = totalBelow(paper, line, scale.width, colors)[y] ?? '';
      const left = Math.min(scale.width - total.length, Math.max(0, mark.x - (total.length >> 1)));
      return (
        paint(' '.repeat(left)) + paint(total, line) + paint(' '.repeat(scale.width - left - total.length))
      );
    });
    return paint(' '.repeat(BORDER.left)) + totals.join('') + paint(' '.repeat(BORDER.right + TOTALS_WIDTH));
  });
  return [...rows, ...bottom];
}

/** Under the narrowest cells, a total of two digits is written downward, or it would run into the next. */
function totalBelow(paper: Paper, line: GridLine, width: number, colors: Colors): string[] {
  const text = totalText(paper, line);
  if (text.length <= width) return [text];
  const state = paper.stateOf(line);
  if (state === 'met' && !colors.isColorSupported) return ['='];
  const signed = (state === 'broken' ? '!' : ' ') + writeTotal(totalOf(paper.puzzle, line));
  return signed.length <= width ? [signed] : [signed.slice(0, -1), ` ${signed.at(-1)}`];
}

function totalsHeight({ puzzle }: Paper, letteredRows: boolean): number {
  return (letteredRows ? puzzle.rowTotals : puzzle.columnTotals).some(hasTwoDigits) ? 2 : 1;
}

export function hasTwoDigits(total: number | null): boolean {
  return writeTotal(total).length > 1;
}

/** The line whose total is at this point of the screen, if one is. */
export function totalAt(picture: Picture, { x, y }: Point): GridLine | undefined {
  const { origin, viewport } = picture;
  const { width, height } = extentOf(viewport);
  const [beyond, below] = [x - origin.x - width, y - origin.y - height];
  const runs = below === 0 ? 'down' : beyond >= 0 && beyond < TOTALS_WIDTH ? 'across' : undefined;
  const cell = runs && cellIn(picture, runs === 'down' ? { x, y: y - 1 } : { x: origin.x + BORDER.left, y });
  if (!runs || !cell) return undefined;
  const { axis } = lineAt(runs, 0, viewport.letteredRows);
  return { axis, index: cell[axis] };
}
