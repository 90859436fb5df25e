// Fast collision tests, for the searches that try millions of placements.
import { MAX_SIDE, type Rules } from '../rules.ts';
import type { Ship } from '../ship.ts';

/**
 * The rectangle that a ship claims. Where ships may not touch it reaches one cell further right and
 * down, so that under any rules a layout is legal exactly when no two footprints overlap.
 */
export interface Footprint {
  readonly ship: Ship;
  readonly top: number;
  readonly bottom: number;
  /** A bit for each column claimed. */
  readonly columns: number;
}

/** The cells of water that must lie between two ships. */
export function requiredGap(rules: Rules): number {
  return rules.touch ? 0 : 1;
}

export function footprintOf(rules: Rules, ship: Ship): Footprint {
  const { from, to } = ship;
  const width = to.column - from.column + 1 + requiredGap(rules);
  return {
    ship,
    top: from.row,
    bottom: to.row + requiredGap(rules),
    columns: ((1 << width) - 1) << from.column,
  };
}

/** Whether the rules forbid having ships in both places. */
export function clash(a: Footprint, b: Footprint): boolean {
  return (a.columns & b.columns) !== 0 && a.top <= b.bottom && b.top <= a.bottom;
}

/** The cells that footprints have claimed, as a bit mask a row. */
export class Occupancy {
  readonly #rows = new Int32Array(MAX_SIDE + 1);

  isClaimed(column: number, row: number): boolean {
    return (this.#rows[row]! & (1 << column)) !== 0;
  }

  isFree({ top, bottom, columns }: Footprint): boolean {
    for (let row = top; row <= bottom; row++) if (this.#rows[row]! & columns) return false;
    return true;
  }

  claim({ top, bottom, columns }: Footprint): void {
    for (let row = top; row <= bottom; row++) this.#rows[row]! |= columns;
  }

  release({ top, bottom, columns }: Footprint): void {
    for (let row = top; row <= bottom; row++) this.#rows[row]! &= ~columns;
  }
}
