// The line that tops a screen or a sea.
import type { Colors } from '../colors.ts';
import { padded } from '../lines.ts';
import { widthOf } from '../width.ts';
import { clipped } from './layout.ts';
import { tinted } from './palette.ts';

/** One text at either end of a line. The right one is left out if both do not fit. */
export function spread(left: string, right: string, width: number): string {
  return fitTogether(left, right, width)
    ? padded(left, width - widthOf(right)) + right
    : padded(clipped(left, width), width);
}

export function fitTogether(left: string, right: string, width: number): boolean {
  return widthOf(left) + 2 + widthOf(right) <= width;
}

/** It ends in a character, since some terminals trim a line's last blanks whatever their colour. */
export function titleBar(left: string, right: string, width: number, colors: Colors): string {
  return tinted(`* ${spread(left, right, width - 4)} *`, 'bar', colors);
}
