export function percent(fraction: number): string {
  if (fraction > 0 && fraction < 0.0005) return '<0.1%';
  return `${(100 * fraction).toFixed(1)}%`;
}

/** To four places, but a possible cell never to 0. */
export function roundedChance(chance: number): number {
  return chance && Math.max(1, Math.round(chance * 1e4)) / 1e4;
}

/** A figure for JSON: to four places, and `null` where there is none. */
export function rounded(value: number | undefined): number | null {
  return value === undefined ? null : Number(value.toFixed(4));
}
