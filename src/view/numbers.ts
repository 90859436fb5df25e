import { clamp } from '../engine/numbers.ts';

export function percent(fraction: number): string {
  if (fraction > 0 && fraction < 0.0005) return '<0.1%';
  if (fraction < 1 && fraction > 0.999) return '>99.9%';
  return `${(100 * fraction).toFixed(1)}%`;
}

/** A chance as a whole number out of so many. None and all are kept for what is certain. */
export function chanceOutOf(whole: number, chance: number): number {
  if (chance === 0 || chance === 1) return chance * whole;
  return clamp(Math.round(chance * whole), 1, whole - 1);
}

/** To four places, for JSON. */
export function roundedChance(chance: number): number {
  return chanceOutOf(1e4, chance) / 1e4;
}

/** A figure for JSON: to four places, and `null` where there is none. */
export function rounded(value: number | undefined): number | null {
  return value === undefined ? null : Number(value.toFixed(4));
}
