// Shots as they land, drawn over the still picture: a miss splashes, a hit bursts, and a sunk ship goes down.

import type { Cell } from '../../engine/grid.ts';
import { covers, type Ship, shipCells } from '../../engine/ship.ts';
import type { Sea } from '../cells.ts';
import type { CellPainter } from './cell-painter.ts';
import { partOf } from './hulls.ts';
import type { Point } from './layout.ts';
import type { Tint } from './palette.ts';
import type { Animation } from './themes.ts';
import { cornerOf, isShown, markPoint, type Viewport } from './viewport.ts';

/** The share of a sinking that its burst takes. */
const BURST_SHARE = 0.4;
/** How much later than the cell that was hit the ship's farthest cell goes down, as a share of the sinking. */
const LAG = 0.25;
/** The shares of its time for which a cell burns, and then goes under. For the rest, waves cover it. */
const BURN_SHARE = 0.45;
const FLOOD_SHARE = 0.45;

/** It may draw beyond the cells, so the frame is drawn after it. */
export function drawImpact({ view, impact }: Sea, painter: CellPainter, viewport: Viewport): void {
  if (!impact || impact.progress >= 1) return;
  const progress = Math.max(0, impact.progress);
  const { splash, burst } = painter.pieces;
  for (const { cell, result } of impact.shots) {
    // Where the answers do not show the whole ship, only the cell that was hit goes down.
    const ship = view.sunk.find((each) => covers(each, cell)) ?? { from: cell, to: cell };
    if (result === 'sunk') drawSinking(ship, cell, progress, painter, viewport);
  }
  for (const { cell, result } of impact.shots) {
    if (!isShown(viewport, cell)) continue;
    const at = cornerOf(viewport, cell);
    if (result === 'miss') drawSplash(frameAt(splash, progress), at, painter);
    else if (result === 'hit') drawBurst(frameAt(burst, progress), at, painter);
    else if (progress < BURST_SHARE) drawBurst(frameAt(burst, progress / BURST_SHARE), at, painter);
  }
}

function frameAt(frames: Animation, progress: number): readonly string[] {
  return frames[Math.floor(progress * frames.length)]!;
}

/** The cell stays deep water until the splash has settled. */
function drawSplash(frame: readonly string[], at: Point, painter: CellPainter): void {
  const { raster, scale } = painter;
  for (let line = 0; line < scale.height; line++)
    raster.write(at.x, at.y + line, ' '.repeat(scale.width), 'sea');
  stamp(frame, at, 'spray', painter);
}

function drawBurst(frame: readonly string[], at: Point, painter: CellPainter): void {
  stamp(frame, at, 'flash', painter);
}

/** Around a small cell the picture spills over the neighbours, or it would be too small to notice. */
function stamp(frame: readonly string[], at: Point, tint: Tint, { raster, scale }: CellPainter): void {
  const mark = markPoint(scale);
  frame.forEach((text, line) => {
    [...text].forEach((character, column) => {
      const across = column - (text.length >> 1);
      if (character === ' ' || Math.abs(across) > scale.width) return;
      raster.write(at.x + mark.x + across, at.y + mark.y + line - 1, character, tint);
    });
  });
}

/** The whole ship burns. Then it goes under, first where it was hit, and leaves its wreck. */
function drawSinking(
  ship: Ship,
  shot: Cell,
  progress: number,
  painter: CellPainter,
  viewport: Viewport,
): void {
  const { raster, scale, pieces } = painter;
  const hitIndex = partOf(ship, shot, viewport.letteredRows).index;
  for (const cell of shipCells(ship).filter((each) => isShown(viewport, each))) {
    const part = partOf(ship, cell, viewport.letteredRows);
    const delay = (LAG * Math.abs(part.index - hitIndex)) / Math.max(1, hitIndex, part.length - 1 - hitIndex);
    const age = (progress - delay) / (1 - LAG);
    if (age >= 1 && part.length > 1) continue;
    const at = cornerOf(viewport, cell);
    const sunkShare = Math.min(1, (age - BURN_SHARE) / FLOOD_SHARE);
    const flooded = Math.max(0, Math.ceil(sunkShare * scale.height));
    painter.drawHull({ mark: ' ', tint: 'hit' }, part, at, part.isAcross ? Math.max(0, flooded - 1) : 0);
    if (flooded === 0) {
      const flicker = Math.floor(progress * 2 * pieces.flames.length) % pieces.flames.length;
      const flames = pieces.flames.repeat(scale.width).slice(flicker, flicker + Math.max(1, scale.width - 2));
      raster.write(at.x + 1, at.y, flames, 'flame');
    }
    for (let line = scale.height - flooded; line < scale.height; line++) {
      raster.write(at.x, at.y + line, pieces.waves.repeat(scale.width), 'foam');
    }
  }
}
