// Both sides of a game as one block: beside each other where they fit, and otherwise one above the other.

import type { Cell, Size } from '../../engine/grid.ts';
import { clamp } from '../../engine/numbers.ts';
import type { Player } from '../../engine/players.ts';
import { clipped, sideBySide, widthOf } from '../lines.ts';
import type { Style } from '../style.ts';
import { fitTogether, spread } from './bars.ts';
import { drawFleetPanel } from './fleet-panel.ts';
import { indented, margin, type Space } from './layout.ts';
import { tinted } from './palette.ts';
import type { Picture } from './picture.ts';
import { drawSea, isUnderFire, scalesFor } from './sea.ts';
import type { Side } from './sides.ts';
import { extentOf, fitViewport, isWhole, SCALES, type Viewport } from './viewport.ts';

/** The side that matters most, and where in it to look. */
export interface MainSide {
  readonly owner: Player;
  readonly focus?: Cell;
  /** Its viewport in the last picture, so that it scrolls no further than it must. */
  readonly previous?: Viewport;
}

/** The lines that each side gets. */
export interface SideRoom {
  readonly heading: boolean;
  readonly sea: number;
  readonly panel: number;
  /** What there is of the other side, when it cannot stand beside the target. */
  readonly other?: 'summary' | 'stacked';
}

const MOST_PANEL_LINES = 5;

export class Seas {
  readonly #main: Side;
  readonly #other?: Side;
  readonly #columns: Columns;

  /** `space.height` is what a sea may take if its cells are to be taller than a line. */
  constructor(
    private readonly sides: readonly Side[],
    private readonly target: MainSide,
    space: Space,
    private readonly style: Style,
  ) {
    this.#main = sides.find(({ owner }) => owner === target.owner)!;
    this.#other = sides.find(({ owner }) => owner !== target.owner);
    const { sea } = this.#main;
    this.#columns = columnsFor(sea.view.rules.size, space, style.letteredRows, scalesFor(sea), !this.#other);
  }

  get areSideBySide(): boolean {
    return this.#columns.other !== undefined;
  }

  get areStacked(): boolean {
    return this.#other !== undefined && !this.areSideBySide;
  }

  get width(): number {
    const { main, gap, other } = this.#columns;
    return main.width + gap + (other?.width ?? 0);
  }

  /** The lines of a sea with all its rows. */
  get seaLines(): number {
    return extentOf(this.#viewportOf(this.#main)).height;
  }

  /** The lines of the taller fleet panel, with its names. */
  get panelLines(): number {
    return Math.max(...this.sides.map((side) => this.#panelOf(side, MOST_PANEL_LINES).length));
  }

  get fitsTargetWidth(): boolean {
    return isWhole(this.#viewportOf(this.#main));
  }

  draw(room: SideRoom): Picture {
    const main = this.#drawSide(this.#main, room);
    const viewport = this.#viewportOf(this.#main, room.sea);
    const x = margin(this.#columns.main.width, extentOf(viewport).width);
    const y = Number(room.heading);
    if (!this.#other) return { lines: main, viewport, origin: { x, y } };
    const other = this.#drawSide(this.#other, room);
    if (this.areSideBySide) {
      const offset = this.#columnOf(this.sides[0]!).width + this.#columns.gap;
      return this.#main === this.sides[0]
        ? { lines: sideBySide(main, other, offset), viewport, origin: { x, y } }
        : { lines: sideBySide(other, main, offset), viewport, origin: { x: x + offset, y } };
    }
    const before = room.other === 'stacked' ? [...other, ''] : [];
    const after = room.other === 'summary' ? [this.#drawSummary(this.#other)] : [];
    return { lines: [...before, ...main, ...after], viewport, origin: { x, y: y + before.length } };
  }

  #drawSide(side: Side, room: SideRoom): string[] {
    const { colors } = this.style;
    const { width } = this.#columnOf(side);
    const viewport = this.#viewportOf(side, room.sea);
    const sea = room.sea > 1 ? drawSea(side.sea, viewport, this.style) : [];
    return [
      ...(room.heading
        ? [spread(colors.bold(side.title), colors.dim(side.score[this.#scoreForm]), width)]
        : []),
      ...indented(sea, margin(width, extentOf(viewport).width)),
      ...this.#panelOf(side, room.panel),
    ];
  }

  #drawSummary(other: Side): string {
    const label = `${clipped(other.label, this.width >> 1)}: `;
    const space = { width: this.width - widthOf(label), height: 1 };
    const { colors } = this.style;
    const { sea } = other;
    const lead = isUnderFire(sea) ? tinted(label, 'alarm', colors) : colors.bold(label);
    return lead + drawFleetPanel(sea, space, this.style)[0];
  }

  /** One form for both sides, so that their scores can be compared. */
  get #scoreForm(): keyof Side['score'] {
    const hasRoom = (side: Side): boolean =>
      fitTogether(side.title, side.score.long, this.#columnOf(side).width);
    return this.sides.every(hasRoom) ? 'long' : 'short';
  }

  #panelOf(side: Side, height: number): string[] {
    return drawFleetPanel(side.sea, { width: this.#columnOf(side).width, height }, this.style);
  }

  #columnOf(side: Side): Column {
    return (side === this.#other && this.#columns.other) || this.#columns.main;
  }

  /** Where nothing is aimed at, the view follows the latest shot. */
  #viewportOf(side: Side, height = Number.POSITIVE_INFINITY): Viewport {
    const { width, scale } = this.#columnOf(side);
    const { focus = side.sea.latest?.at(-1), previous }: Partial<MainSide> =
      side === this.#main ? this.target : {};
    const framing = { letteredRows: this.style.letteredRows, scales: [scale], focus, previous };
    return fitViewport(side.sea.view.rules.size, { width, height }, framing);
  }
}

const GAP = { least: 2, most: 8 };
/** What a heading and a fleet panel need, beside a small sea. */
const USUAL_WIDTH = 34;
/** Less than this of the second sea is not worth showing. */
const LEAST_WIDTH = 20;

interface Column {
  readonly width: number;
  readonly scale: Space;
}

interface Columns {
  /** For the sea that matters most. */
  readonly main: Column;
  /** For the other, if there is room beside it. */
  readonly other?: Column;
  readonly gap: number;
}

/** `space.height` is what a sea may take if its cells are to be taller than a line. */
function columnsFor(
  size: Size,
  space: Space,
  letteredRows: boolean,
  mainScales: readonly Space[],
  isAlone: boolean,
): Columns {
  const fit = (width: number, from: readonly Space[]): Column & { isWhole: boolean } => {
    const tall = (scale: Space): number =>
      fitAt(size, Number.POSITIVE_INFINITY, [scale], letteredRows).extent.height;
    const scales = from.filter((scale) => scale.height === 1 || tall(scale) <= space.height);
    const { extent, ...rest } = fitAt(size, width, scales, letteredRows);
    return { ...rest, width: clamp(width, extent.width, USUAL_WIDTH) };
  };
  const beside = (main: Column, other: Column): Columns => ({
    main,
    other,
    gap: Math.min(GAP.most, space.width - main.width - other.width),
  });

  if (isAlone) return { main: fit(space.width, mainScales), gap: 0 };
  const half = fit((space.width - GAP.least) >> 1, mainScales);
  if (half.isWhole) return beside(half, half);
  const smallest = fit(space.width, mainScales.slice(-1));
  const rest = space.width - GAP.least - smallest.width;
  if (rest >= LEAST_WIDTH) return beside(smallest, fit(rest, SCALES.slice(-1)));
  return { main: fit(space.width, mainScales), gap: 0 };
}

function fitAt(
  size: Size,
  width: number,
  scales: readonly Space[],
  letteredRows: boolean,
): { scale: Space; extent: Space; isWhole: boolean } {
  const viewport = fitViewport(size, { width, height: Number.POSITIVE_INFINITY }, { letteredRows, scales });
  return { scale: viewport.scale, extent: extentOf(viewport), isWhole: isWhole(viewport) };
}
