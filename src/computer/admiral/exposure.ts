// Where a player tends to fire early.
import { type Cell, cellIndex } from '../../engine/grid.ts';
import type { Rules } from '../../engine/rules.ts';
import { allPositions } from '../positions.ts';

/** By a position's id, how soon a ship there is found: 1 with the first shot, 0 never. */
export type Exposure = Float64Array;

/** Each position's exposure to the shots of one game. */
export function exposureTo(rules: Rules, shots: readonly Cell[]): Exposure {
  const early = new Float64Array(rules.size.columns * rules.size.rows);
  shots.forEach((cell, order) => {
    early[cellIndex(rules.size, cell)] = 1 - order / shots.length;
  });
  const exposure = new Float64Array(allPositions(rules).length);
  for (const { id, cells } of allPositions(rules)) {
    for (const cell of cells) exposure[id] = Math.max(exposure[id]!, early[cell]!);
  }
  return exposure;
}

/** Moves a running mean so far toward the latest game. */
export function blended(usual: Exposure, latest: Exposure, share: number): Exposure {
  return usual.map((each, id) => each + share * (latest[id]! - each));
}
