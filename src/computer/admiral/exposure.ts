// Where a player tends to fire early.

import { type Cell, cellIndex } from '../../engine/grid.ts';
import type { Rules } from '../../engine/rules.ts';
import { type Appeal, appealOfQuiet } from '../hiding.ts';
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

// Where `admiral` puts its ships: where this opponent has lately fired last. A hiding place that is found
// early loses its appeal within a few games, sooner than a learner can come to count on it.

export interface Cover {
  /** To the opponent's recent shots. */
  readonly exposure: Exposure;
  /** The say that `hard`'s hiding still has, from 1 against a stranger down to 0. */
  readonly guesswork: number;
}

/** The latest game's share in the exposure. */
const LATEST_SHARE = 0.06;
/** How strongly exposure is shunned. One late ship wins the game, and the others give less away at random. */
const LAST_SHIP_SHYNESS = 18;
const OTHERS_SHYNESS = 3;

export function strangersCover(rules: Rules): Cover {
  return { exposure: new Float64Array(allPositions(rules).length), guesswork: 1 };
}

export function revisedCover({ exposure, guesswork }: Cover, latest: Exposure): Cover {
  return { exposure: blended(exposure, latest, LATEST_SHARE), guesswork: guesswork * (1 - LATEST_SHARE) };
}

export function appealOfCover(rules: Rules, { exposure, guesswork }: Cover): Appeal {
  const quiet = appealOfQuiet(rules);
  return (position, isLast) =>
    quiet(position, isLast) ** guesswork *
    Math.exp(-exposure[position.id]! * (isLast ? LAST_SHIP_SHYNESS : OTHERS_SHYNESS));
}
