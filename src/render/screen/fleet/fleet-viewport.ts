// How large a lone sea is drawn, and which part of it.
import type { Space } from '../layout.ts';
import type { Sea } from '../sea/tiles.ts';
import { fitViewport, SCALES, type Viewport } from '../sea/viewport.ts';
import type { ScreenStyle } from '../style.ts';

/** Cells are taller than a line only within `roomy`, and otherwise as wide as `width` lets them be. */
export function scaleFor({ view }: Sea, roomy: Space, width: number, { letteredRows }: ScreenStyle): Space {
  const { size } = view.rules;
  const { scale } = fitViewport(size, roomy, { letteredRows });
  if (scale.height > 1) return scale;
  const scales = SCALES.filter((each) => each.height === 1);
  return fitViewport(size, { width, height: Number.POSITIVE_INFINITY }, { letteredRows, scales }).scale;
}

/** Scrolling to a ghost's far end, and then to its start, shows as much of it as fits. */
export function follow(
  { view, aim, ghost }: Sea,
  space: Space,
  scale: Space,
  style: ScreenStyle,
  previous?: Viewport,
): Viewport {
  const framing = { letteredRows: style.letteredRows, scales: [scale], previous };
  const far = fitViewport(view.rules.size, space, { ...framing, focus: ghost?.ship.to ?? aim });
  return ghost
    ? fitViewport(view.rules.size, space, { ...framing, focus: ghost.ship.from, previous: far })
    : far;
}
