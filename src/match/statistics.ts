import { sum } from '../engine/numbers.ts';
import type { ShotStatistics } from './results.ts';

/** So many standard errors to either side hold 95% of a normal distribution. */
export const Z_95 = 1.959964;

/** The 95% Wilson interval of a share, which stays sensible at no wins and at all wins. */
export function wilsonInterval(successes: number, trials: number): [number, number] {
  if (trials === 0) return [0, 1];
  const z = Z_95;
  const centre = (successes + z ** 2 / 2) / (trials + z ** 2);
  const spread =
    (z * Math.sqrt((successes * (trials - successes)) / trials + z ** 2 / 4)) / (trials + z ** 2);
  return [Math.max(0, centre - spread), Math.min(1, centre + spread)];
}

/** `histogram` has how many games took each number of shots. */
export function shotStatistics(histogram: ReadonlyMap<number, number>): ShotStatistics | undefined {
  const bins = [...histogram].sort(([a], [b]) => a - b);
  const total = (value: (shots: number) => number): number =>
    sum(bins, ([shots, games]) => games * value(shots));
  const count = total(() => 1);
  if (count === 0) return undefined;
  const mean = total((shots) => shots) / count;
  const variance = total((shots) => (shots - mean) ** 2) / (count - 1);
  const ranked = (rank: number): number =>
    bins.find(([limit]) => total((shots) => Number(shots <= limit)) > rank)![0];
  return {
    mean,
    error: count > 1 ? Math.sqrt(variance / count) : undefined,
    median: (ranked((count - 1) >> 1) + ranked(count >> 1)) / 2,
    least: bins[0]![0],
    most: bins.at(-1)![0],
    bins,
  };
}
