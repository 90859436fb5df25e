// One side's waters as a picture, in a frame that holds the labels.

import { cellIndex, columnName } from '../../engine/grid.ts';
import type { Ship } from '../../engine/ship.ts';
import type { Sea } from '../cells.ts';
import type { Colors, Style } from '../style.ts';
import type { Point, Space } from './layout.ts';
import { type Tint, tinted } from './palette.ts';
import { type Tile, tilesOf } from './tiles.ts';
import { cellOfPoint, FRAME, fitViewport, pointOf, SCALES, type Viewport } from './viewport.ts';

type Piece = readonly [text: string, tint: Tint];

/** The narrowest cell that holds a figure. */
export const CHANCE_WIDTH = 3;

const BURST = ['\\|/', '', '/|\\'];

/** The sea as large as fits. A screen that needs the viewport again calls `fitViewport` and `drawSea`. */
export function fittedSea(sea: Sea, space: Space, style: Style): string[] {
  const framing = { ...style, scales: scalesFor(sea), focus: sea.aim ?? sea.latest?.at(-1) };
  return drawSea(sea, fitViewport(sea.view.rules.size, space, framing), style);
}

/** Every cell, for a page: a sea too wide for the space is cut into bands of columns, one below the other. */
export function bandedSea(sea: Sea, space: Space, style: Style): string[] {
  const viewport = fitViewport(sea.view.rules.size, space, { ...style, scales: scalesFor(sea) });
  const { shown, whole } = viewport;
  const bands = Math.ceil(whole.width / shown.width);
  const startOf = (band: number): number => Math.ceil((band * whole.width) / bands);
  return Array.from({ length: bands }, (_, band) => {
    const first = { x: startOf(band), y: 0 };
    const part = { width: startOf(band + 1) - first.x, height: whole.height };
    return drawSea(sea, { ...viewport, first, shown: part }, style);
  }).flat();
}

export function scalesFor({ chances }: Sea): readonly Space[] {
  return chances ? SCALES.filter(({ width }) => width >= CHANCE_WIDTH) : SCALES;
}

export function drawSea(sea: Sea, viewport: Viewport, style: Style): string[] {
  const { scale, first, shown, whole, letteredRows } = viewport;
  const tiles = tilesOf(sea, style);
  const pointed = sea.aim ?? sea.ghost?.ship.from;
  const lit = pointed && pointOf(pointed, letteredRows);
  const xs = Array.from({ length: shown.width }, (_, index) => first.x + index);
  const ys = Array.from({ length: shown.height }, (_, index) => first.y + index);
  const frame = (isLit: boolean): Tint => (isLit ? 'litFrame' : 'frame');
  // Some terminals trim a coloured blank at the end of a line, so the edge is a `|` whose ink matches its background.
  const edge: Piece = style.colors.isColorSupported ? ['|', 'solid'] : [' ', 'frame'];
  const rightFrame = (arrow: string | false): Piece => (arrow ? [arrow, 'frame'] : edge);

  // Arrows in the frame point to the cells that are out of view.
  const header: Piece[] = [
    [(first.x > 0 ? '<' : '').padEnd(FRAME.left), 'frame'],
    ...xs.map((x): Piece => [topLabel(x, viewport, x === lit?.x), frame(x === lit?.x)]),
    rightFrame(first.x + shown.width < whole.width && '>'),
  ];
  const rows = ys.flatMap((y) => {
    const arrow = y === first.y && y > 0 ? '^' : y === ys.at(-1) && y < whole.height - 1 && 'v';
    const label = letteredRows ? columnName(y) : String(y + 1);
    return Array.from({ length: scale.height }, (_, line): Piece[] => [
      [`${line === markLine(scale) ? label : ''} `.padStart(FRAME.left), frame(y === lit?.y)],
      ...xs.map((x): Piece => {
        const tile = tiles[cellIndex(sea.view.rules.size, cellOfPoint({ x, y }, letteredRows))]!;
        return [drawTile(tile, { x, y }, line, viewport), tile.tint];
      }),
      rightFrame(arrow),
    ]);
  });
  return [header, ...rows].map((pieces) => paint(pieces, style.colors));
}

const markColumn = ({ width }: Space): number => width >> 1;
const markLine = ({ height }: Space): number => (height - 1) >> 1;

/** Numbers of two digits would run together over the narrowest cells, so every other one is left out. */
function topLabel(x: number, { scale, whole, letteredRows }: Viewport, isLit: boolean): string {
  const label = letteredRows ? String(x + 1) : columnName(x);
  const isCrowded = letteredRows && String(x + 2).length === scale.width && whole.width > 9;
  const isLeftOut = isCrowded && x % 2 === 0 && !isLit;
  return (isLeftOut ? '' : label).padStart(markColumn(scale) + 1).padEnd(scale.width);
}

/** One line of a cell: the hull or water, and in the middle what is on it. */
function drawTile(tile: Tile, cell: Point, line: number, viewport: Viewport): string {
  const { scale } = viewport;
  const { hull, tint } = tile;
  const [text, start] = inscription(tile, line, scale);
  if (!hull) return (' '.repeat(Math.max(0, start)) + text).padEnd(scale.width).slice(0, scale.width);
  let drawn = '';
  for (let column = 0; column < scale.width; column++) {
    const at = { x: cell.x * scale.width + column, y: cell.y * scale.height + line };
    drawn += text[column - start] ?? outline(hull, at, viewport);
  }
  // The `=` of a hull would make a wreck's `-` marks hard to see.
  return tint === 'wreck' ? drawn.replaceAll('=', ' ') : drawn;
}

/** The text on a line of a cell, and the column where it starts. In a tall cell a hit on an unseen ship is a burst. */
function inscription({ mark, tint, hull, brackets }: Tile, line: number, scale: Space): [string, number] {
  const middle = markColumn(scale);
  if (line !== markLine(scale)) {
    const burst =
      tint === 'hit' && !hull && scale.height >= 3 ? BURST[line - markLine(scale) + 1] : undefined;
    return [burst ?? '', middle - 1];
  }
  const start = Math.max(0, middle + 1 - mark.length);
  if (!brackets) return [mark, start];
  const bracketed = brackets[0] + mark + brackets[1];
  if (bracketed.length <= scale.width) return [bracketed, Math.max(0, start - 1)];
  // Without room for both brackets, an arrow points at the mark from whichever side is free.
  return [start > 0 ? `>${mark}` : `${mark}<`, 0];
}

/** The character of a ship's outline at a place in the whole picture: `<===>` on one line, a hull on more. */
function outline({ from, to }: Ship, { x, y }: Point, { scale, letteredRows }: Viewport): string {
  const [start, end] = [pointOf(from, letteredRows), pointOf(to, letteredRows)];
  const isTop = y === start.y * scale.height;
  const isBottom = y === (end.y + 1) * scale.height - 1;
  const [left, middle, right] = isTop ? (isBottom ? '<=>' : '/ \\') : isBottom ? '\\_/' : '| |';
  if (x === start.x * scale.width) return left!;
  return x === (end.x + 1) * scale.width - 1 ? right! : middle!;
}

/** Neighbours of one tint share their colour codes, which keeps a line short. */
function paint(pieces: readonly Piece[], colors: Colors): string {
  let line = '';
  let run = '';
  pieces.forEach(([text, tint], index) => {
    run += text;
    if (pieces[index + 1]?.[1] === tint) return;
    line += tinted(run, tint, colors);
    run = '';
  });
  return line;
}
