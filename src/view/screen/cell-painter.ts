// Draws tiles on a raster, at one size and in one theme.

import type { Tile } from '../cells.ts';
import { type HullPart, hullLines, hullMarkLine } from './hulls.ts';
import type { Point, Space } from './layout.ts';
import type { Tint } from './palette.ts';
import type { Raster } from './raster.ts';
import { PIECES, type Pieces } from './themes.ts';
import { markPoint } from './viewport.ts';

/** A tile, and its top left corner on the raster. */
export interface PlacedTile {
  readonly tile: Tile;
  readonly at: Point;
}

/**
 * The tint of a hull's outline, which has water behind it. Any other tint, such as a chance's, must show in the
 * whole cell. There the hull is drawn in the thin lines of the ASCII theme.
 */
const OUTLINES: Partial<Record<Tint, Tint>> = {
  hull: 'hullOutline',
  hit: 'hitOutline',
  wreck: 'wreckOutline',
  ghost: 'ghostOutline',
  refused: 'refusedOutline',
};

/** The lines between cells are fainter than the marks. A cell of any other tint stands out without them. */
const RULES: Partial<Record<Tint, Tint>> = {
  sea: 'seaRule',
  litSea: 'litSeaRule',
  shallows: 'shallowsRule',
  litShallows: 'litShallowsRule',
  ruledOut: 'ruledOutRule',
  cold: 'seaRule',
  cool: 'litSeaRule',
  warm: 'litShallowsRule',
  hot: 'hotRule',
  hottest: 'hottestRule',
};

export class CellPainter {
  readonly #mark: Point;

  constructor(
    readonly raster: Raster,
    readonly scale: Space,
    readonly pieces: Pieces,
  ) {
    this.#mark = markPoint(scale);
  }

  drawTiles(tiles: readonly PlacedTile[]): void {
    for (const { tile, at } of tiles) {
      if (tile.hull) this.drawHull(tile, tile.hull, at);
      else this.#drawWater(tile, at);
      if (tile.hull || (!tile.shade && tile.figure === undefined)) this.#drawMark(tile, at);
    }
  }

  /** A ship that is going down is drawn `depth` lines lower, and is cut off at the bottom of its cell. */
  drawHull({ tint, isWreck }: Tile, part: HullPart, { x, y }: Point, depth = 0): void {
    const { raster, scale, pieces } = this;
    const { wrecked, afloat } = OUTLINES[tint] ? pieces : PIECES.ascii;
    const lines = hullLines(part, scale, isWreck ? wrecked : afloat);
    const outline = this.#themed(OUTLINES[tint] ?? tint);
    const solid = this.#themed(tint);
    for (let line = 0; line < scale.height; line++) {
      const { text = '', solidFrom = 0, solidTo = 0 } = lines[line - depth] ?? {};
      raster.write(x, y + line, text.padEnd(scale.width).slice(0, scale.width), outline);
      raster.write(x + solidFrom, y + line, text.slice(solidFrom, solidTo), solid);
    }
  }

  /** Cells of one line have no room for lines between them. Their marks tell them apart. */
  #drawWater({ tint, shade = ' ' }: Tile, { x, y }: Point): void {
    const { raster, pieces } = this;
    const { width, height } = this.scale;
    const ruleTint = height > 1 ? RULES[tint] : undefined;
    const { left, bottom } = ruleTint ? pieces.rules : { left: ' ', bottom: shade };
    for (let line = 0; line < height; line++) {
      const inside = line === height - 1 ? bottom : shade;
      raster.write(x, y + line, left + inside.repeat(width - 1), ruleTint ?? tint);
    }
    if (tint !== 'hit' || height < 3) return;
    const [above, below] = pieces.blast;
    raster.write(x + this.#mark.x - 1, y + this.#mark.y - 1, above, tint);
    raster.write(x + this.#mark.x - 1, y + this.#mark.y + 1, below, tint);
  }

  #drawMark(tile: Tile, at: Point): void {
    const { mark, brackets, hull } = tile;
    // Between lines the dot of an untried cell is as faint as they are, which saves most of a screen's colour codes.
    const isFaint = tile.tint === 'sea' && this.scale.height > 1;
    const tint = isFaint ? 'seaRule' : this.#themed(tile.tint);
    const { x, y } = this.#markOf(tile, at);
    const isNarrow = this.scale.width < 3;
    // In the narrowest cells, an arrow stands for the brackets, and a ship's last mark makes way for its end.
    if (brackets) this.raster.write(x - 1, y, isNarrow ? `>${mark}` : brackets[0] + mark + brackets[1], tint);
    else if (isNarrow && hull?.isAcross && hull.index > 0 && hull.index === hull.length - 1)
      this.raster.write(x - 1, y, mark, tint);
    else this.raster.write(x, y, mark, tint);
  }

  /** A figure that would touch another is left out, as the second of `100100` is. The crosshair's comes first. */
  drawFigures(tiles: readonly PlacedTile[]): void {
    const rank = ({ tile }: PlacedTile): number => (tile.brackets ? Number.MAX_SAFE_INTEGER : tile.figure!);
    const figured = tiles.filter(({ tile }) => tile.figure !== undefined);
    const taken = new Set<string>();
    for (const { tile, at } of figured.sort((a, b) => rank(b) - rank(a))) {
      const { figure, brackets = '', tint } = tile;
      const digits = String(figure);
      const text = brackets ? brackets[0] + digits + brackets[1] : digits;
      const { x, y } = this.#markOf(tile, at);
      const start = x + 2 - Math.max(digits.length, 2) - (brackets ? 1 : 0);
      const places = Array.from(text, (_, index) => start + index);
      if (places.some((column) => taken.has(`${column},${y}`))) continue;
      for (const column of [start - 1, ...places, start + text.length]) taken.add(`${column},${y}`);
      if (!tile.hull) this.#drawWater({ ...tile, shade: undefined }, at);
      this.raster.write(start, y, text, tint);
    }
  }

  #themed(tint: Tint): Tint {
    // Without colour, a hull of thin lines would be lost among the lines between tall cells.
    if (tint === 'hull' && this.scale.height > 1) return 'solidHull';
    return this.pieces.tints[tint] ?? tint;
  }

  #markOf({ hull }: Tile, at: Point): Point {
    return { x: at.x + this.#mark.x, y: at.y + (hull ? hullMarkLine(this.scale) : this.#mark.y) };
  }
}
