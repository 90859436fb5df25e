// One side's waters as a picture, in a frame that holds the labels.

import { cellAt, columnName } from '../../engine/grid.ts';
import { stateOf } from '../../engine/view.ts';
import type { Sea } from '../cells.ts';
import { chanceOutOf } from '../numbers.ts';
import type { Style } from '../style.ts';
import { CellPainter, type PlacedTile } from './cell-painter.ts';
import { drawImpact } from './impact.ts';
import type { Space } from './layout.ts';
import type { Tint } from './palette.ts';
import { Raster } from './raster.ts';
import { PIECES } from './themes.ts';
import { tilesOf } from './tiles.ts';
import {
  BORDER,
  cornerOf,
  extentOf,
  fitViewport,
  isShown,
  markPoint,
  pointOf,
  SCALES,
  type Viewport,
} from './viewport.ts';

/** The narrowest cell that holds a figure. */
const CHANCE_WIDTH = 3;

/** The sea as large as fits. A screen that needs the viewport again calls `fitViewport` and `drawSea`. */
export function fittedSea(sea: Sea, space: Space, style: Style): string[] {
  const framing = { ...style, scales: scalesFor(sea), focus: sea.aim ?? sea.latest?.at(-1) };
  return drawSea(sea, fitViewport(sea.view.rules.size, space, framing), style);
}

/** Every cell, for a page: a sea too wide for the space is cut into bands of columns, one below the other. */
export function bandedSea(sea: Sea, space: Space, style: Style): string[] {
  const least = leastCellWidth(sea, style);
  const scales = scalesFor(sea).map(({ width, height }) => ({ width: Math.max(width, least), height }));
  const viewport = fitViewport(sea.view.rules.size, space, { ...style, scales });
  const { shown, whole } = viewport;
  const bands = Math.ceil(whole.width / shown.width);
  const draw = style.isPiped ? drawEveryFigure : drawSea;
  const startOf = (band: number): number => Math.ceil((band * whole.width) / bands);
  return Array.from({ length: bands }, (_, band) => {
    const first = { x: startOf(band), y: 0 };
    const part = { width: startOf(band + 1) - first.x, height: whole.height };
    return draw(sea, { ...viewport, first, shown: part }, style);
  }).flat();
}

/** A pipe gets every figure, so there a `100` needs a wider cell to stand apart from the next. */
export function leastCellWidth({ chances }: Sea, { isPiped }: Style): number {
  return isPiped && chances?.includes(1) ? CHANCE_WIDTH + 1 : CHANCE_WIDTH;
}

export function scalesFor({ chances }: Sea): readonly Space[] {
  return chances ? SCALES.filter(({ width }) => width >= CHANCE_WIDTH) : SCALES;
}

export function drawSea(sea: Sea, viewport: Viewport, style: Style): string[] {
  const raster = new Raster(extentOf(viewport), 'frame');
  const painter = new CellPainter(raster, viewport.scale, PIECES[style.theme]);
  const tiles: PlacedTile[] = [];
  tilesOf(sea, style).forEach((tile, index) => {
    const cell = cellAt(sea.view.rules.size, index);
    if (isShown(viewport, cell)) tiles.push({ tile, at: cornerOf(viewport, cell) });
  });
  painter.drawTiles(tiles);
  drawImpact(sea, painter, viewport);
  drawFrame(raster, sea, viewport, style);
  // Last, since the brackets of a figure at the edge reach into the frame.
  painter.drawFigures(tiles);
  return raster.lines(style.colors);
}

/** A map of chances for a program to read: a figure in every cell, and nothing else. */
function drawEveryFigure(sea: Sea, viewport: Viewport, style: Style): string[] {
  const raster = new Raster(extentOf(viewport), 'frame');
  const mark = markPoint(viewport.scale);
  drawFrame(raster, sea, viewport, style);
  sea.chances?.forEach((chance, index) => {
    const cell = cellAt(sea.view.rules.size, index);
    if (!isShown(viewport, cell)) return;
    const { x, y } = cornerOf(viewport, cell);
    raster.write(x, y + mark.y, String(chanceOutOf(100, chance)).padStart(mark.x + 1), 'frame');
  });
  return raster.lines(style.colors);
}

/** Whether these are the viewer's own waters, and the latest shots have hit a ship in them. */
export function isUnderFire({ own, view, latest = [] }: Sea): boolean {
  return own === true && latest.some((cell) => ['hit', 'sunk'].includes(stateOf(view, cell)));
}

/** The labels, with those of the crosshair lit, and arrows that point to the cells that are out of view. */
function drawFrame(raster: Raster, sea: Sea, viewport: Viewport, { colors }: Style): void {
  const { scale, first, shown, whole, letteredRows } = viewport;
  const { width, height } = extentOf(viewport);
  const pointed = sea.aim ?? sea.ghost?.ship.from;
  const lit = pointed && pointOf(pointed, letteredRows);
  const isAlarmed = isUnderFire(sea);
  const frame: Tint = isAlarmed ? 'alarm' : 'frame';

  for (let line = 0; line < height; line++) {
    // Some terminals trim a coloured blank at the end of a line, so the edge is a `|` whose ink matches its background.
    if (isAlarmed) raster.write(width - 1, line, '!', frame);
    else raster.write(width - 1, line, colors.isColorSupported ? '|' : ' ', 'frameEdge');
  }
  raster.write(0, 0, (first.x > 0 ? '<' : isAlarmed ? '!!' : '').padEnd(BORDER.left), frame);
  for (let x = first.x; x < first.x + shown.width; x++) {
    const isLit = x === lit?.x;
    raster.write(
      BORDER.left + (x - first.x) * scale.width,
      0,
      topLabel(x, viewport, isLit),
      isLit ? 'litFrame' : frame,
    );
  }
  for (let y = first.y; y < first.y + shown.height; y++) {
    const label = letteredRows ? columnName(y) : String(y + 1);
    for (let line = 0; line < scale.height; line++) {
      const text = `${line === markPoint(scale).y ? label : ''} `.padStart(BORDER.left);
      raster.write(
        0,
        BORDER.top + (y - first.y) * scale.height + line,
        text,
        y === lit?.y ? 'litFrame' : frame,
      );
    }
  }
  if (first.x + shown.width < whole.width) raster.write(width - 1, 0, '>', frame);
  if (first.y + shown.height < whole.height) raster.write(width - 1, height - 1, 'v', frame);
  if (first.y > 0) raster.write(width - 1, BORDER.top, '^', frame);
}

/** Numbers of two digits would run together over the narrowest cells, so every other one is left out. */
function topLabel(x: number, { scale, whole, letteredRows }: Viewport, isLit: boolean): string {
  const label = letteredRows ? String(x + 1) : columnName(x);
  const isCrowded = letteredRows && String(x + 2).length === scale.width && whole.width > 9;
  const isLeftOut = isCrowded && x % 2 === 0 && !isLit;
  return (isLeftOut ? '' : label).padStart(markPoint(scale).x + 1).padEnd(scale.width);
}
