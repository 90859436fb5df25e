// Where `admiral` puts its ships: where this opponent has lately fired last. A hiding place that is found
// early loses its appeal within a few games, sooner than a learner can come to count on it.
import type { Rules } from '../../engine/rules.ts';
import { type Appeal, appealOfQuiet } from '../hiding.ts';
import { allPositions } from '../positions.ts';
import { blended, type Exposure } from './exposure.ts';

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
