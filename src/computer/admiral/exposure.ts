// Where a player tends to fire early.
import { type Cell, cellIndex } from '../../engine/grid.ts';
import type { Rules } from '../../engine/rules.ts';
import { allPositions } from '../positions.ts';

/** By a position's id, how soon a ship there is found: 1 with the first shot, 0 never. */
export type Exposure = Float64Array;

/** Each position's exposure to the shots of one game. */
export function exposureTo(rules: Rules, shots: readonly Cell[]): Exposure {
  const early = earliness(rules, shots);
  const exposure = new Float64Array(allPositions(rules).length);
  for (const { id, cells } of allPositions(rules)) {
    for (const cell of cells) exposure[id] = Math.max(exposure[id]!, early[cell]!);
  }
  return exposure;
}

/** Row by row, how early a cell was fired at: 1 with the first shot, 0 never. */
export function earliness({ size }: Rules, shots: readonly Cell[]): Float64Array {
  const early = new Float64Array(size.columns * size.rows);
  shots.forEach((cell, order) => {
    early[cellIndex(size, cell)] = 1 - order / shots.length;
  });
  return early;
}

/** Moves a running mean so far toward the latest game. */
export function blended(usual: Float64Array, latest: Float64Array, share: number): Float64Array {
  return usual.map((each, index) => each + share * (latest[index]! - each));
}
