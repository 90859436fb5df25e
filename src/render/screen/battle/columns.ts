// How two seas share the width of a window.
import type { Size } from '../../../engine/grid.ts';
import type { Space } from '../layout.ts';
import { extentOf, fitViewport, isWhole, SCALES } from '../sea/viewport.ts';

const GAP = { least: 2, most: 8 };
/** What a heading and a fleet panel need, beside a small sea. */
const USUAL_WIDTH = 34;
/** Less than this of the second sea is not worth showing. */
const LEAST_WIDTH = 20;

export interface Column {
  readonly width: number;
  readonly scale: Space;
}

export interface Columns {
  /** For the sea that matters most. */
  readonly main: Column;
  /** For the other, if there is room beside it. */
  readonly other?: Column;
  readonly gap: number;
}

/** `space.height` is what a sea may take if its cells are to be taller than a line. */
export function columnsFor(size: Size, space: Space, letteredRows: boolean, mainScales = SCALES): Columns {
  const fit = (width: number, from: readonly Space[]): Column & { isWhole: boolean } => {
    const tall = (scale: Space): number =>
      fitAt(size, Number.POSITIVE_INFINITY, [scale], letteredRows).extent.height;
    const scales = from.filter((scale) => scale.height === 1 || tall(scale) <= space.height);
    const { extent, ...rest } = fitAt(size, width, scales, letteredRows);
    return { ...rest, width: Math.max(extent.width, Math.min(width, USUAL_WIDTH)) };
  };
  const beside = (main: Column, other: Column): Columns => ({
    main,
    other,
    gap: Math.min(GAP.most, space.width - main.width - other.width),
  });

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
