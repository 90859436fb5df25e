// A rectangle of tinted characters, which a picture is drawn on in layers.

import type { Colors } from '../style.ts';
import type { Space } from './layout.ts';
import { type Tint, tinted } from './palette.ts';

export class Raster {
  /** UTF-16 units. Every character of a theme is a single one. */
  readonly #characters: number[];
  readonly #tints: Tint[];

  constructor(
    private readonly space: Space,
    tint: Tint,
  ) {
    this.#characters = Array(space.width * space.height).fill(' '.charCodeAt(0));
    this.#tints = Array(space.width * space.height).fill(tint);
  }

  /** What falls outside the raster is left out. */
  write(x: number, y: number, text: string, tint: Tint): void {
    const { width, height } = this.space;
    if (y < 0 || y >= height) return;
    const end = Math.min(x + text.length, width);
    for (let column = Math.max(x, 0); column < end; column++) {
      this.#characters[y * width + column] = text.charCodeAt(column - x);
      this.#tints[y * width + column] = tint;
    }
  }

  /** Neighbours of one tint share their colour codes, which keeps a line short. */
  lines(colors: Colors): string[] {
    const { width, height } = this.space;
    const codes: Partial<Record<Tint, Codes>> = {};
    return Array.from({ length: height }, (_, y) => {
      const row = y * width;
      const text = String.fromCharCode.apply(null, this.#characters.slice(row, row + width));
      let line = '';
      let start = 0;
      for (let x = 1; x <= width; x++) {
        const tint = this.#tints[row + start]!;
        if (x < width && this.#tints[row + x] === tint) continue;
        codes[tint] ??= codesOf(tint, colors);
        line += codes[tint].on + text.slice(start, x) + codes[tint].off;
        start = x;
      }
      return line;
    });
  }
}

interface Codes {
  readonly on: string;
  readonly off: string;
}

/** What `tinted` puts around a text. Asking once for each tint is much quicker than once for each run. */
function codesOf(tint: Tint, colors: Colors): Codes {
  const [on = '', off = ''] = tinted(' ', tint, colors).split(' ');
  return { on, off };
}
