// Lines with a sea in them, and their place on a whole screen. A `Point` here counts characters.

import type { Cell } from '../../engine/grid.ts';
import { blankLines, indented, margin, type Point, type Space } from './layout.ts';
import { cellUnder, type Viewport } from './viewport.ts';

/** Some lines, and where in them lies the sea that can be pointed at. */
export interface Picture {
  readonly lines: readonly string[];
  readonly viewport: Viewport;
  readonly origin: Point;
}

export function cellIn({ viewport, origin }: Picture, { x, y }: Point): Cell | undefined {
  return cellUnder(viewport, { x: x - origin.x, y: y - origin.y });
}

/** What stands above and below a picture, and the widths of both. */
export interface Surround {
  readonly head: readonly string[];
  readonly foot: readonly string[];
  readonly textWidth: number;
  readonly pictureWidth: number;
}

/** A whole screen: the picture between its head and its foot, all in the middle. */
export function surrounded(
  picture: Picture,
  { head, foot, textWidth, pictureWidth }: Surround,
  space: Space,
): Picture {
  const [textLeft, left] = [margin(space.width, textWidth), margin(space.width, pictureWidth)];
  const top = margin(space.height, head.length + picture.lines.length + foot.length);
  return {
    lines: [
      ...blankLines(top),
      ...indented(head, textLeft),
      ...indented(picture.lines, left),
      ...indented(foot, textLeft),
    ],
    viewport: picture.viewport,
    origin: { x: left + picture.origin.x, y: top + head.length + picture.origin.y },
  };
}
