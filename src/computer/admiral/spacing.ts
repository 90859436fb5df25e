// How near to each other a player puts ships. It is weighed apart from where they are.
import { sum } from '../../engine/numbers.ts';
import type { Rules } from '../../engine/rules.ts';
import { distance, type Ship } from '../../engine/ship.ts';
import { allPositions, type Position } from '../positions.ts';
import { type Forecast, normalised } from './leaning.ts';

/** A position's appeal by its nearest neighbour: side by side, corner to corner, 1, 2, or more cells away. */
export type Spacing = readonly number[];

export type SpacingBelief = readonly { readonly spacing: Spacing; readonly weight: number }[];

/** The last index of a `Spacing`. */
const FAR = 4;
const OVERLAP = -1;
/** The chance that a player changes its spacing between two games. */
const CHANGE_CHANCE = 0.01;

/** The spacings that a new opponent may have: no preference, four ways to keep apart, and two to cluster. */
export const FIRST_SPACING_BELIEF: SpacingBelief = [
  { spacing: [1, 1, 1, 1, 1], weight: 0.5 },
  { spacing: [0.3, 0.5, 1, 1, 1], weight: 0.15 },
  { spacing: [0.02, 0.02, 1, 1, 1], weight: 0.15 },
  { spacing: [0.02, 1, 1, 1, 1], weight: 0.08 },
  { spacing: [0.02, 0.02, 0.1, 1, 1.5], weight: 0.04 },
  { spacing: [2, 2, 1.2, 0.6, 0.3], weight: 0.05 },
  { spacing: [4, 2, 0.3, 0.1, 0.03], weight: 0.03 },
];

/** The index into a `Spacing` for the gap between two ships. */
export function gapBetween(a: Ship, b: Ship): number {
  const steps = distance(a, b);
  if (steps !== 1) return steps === 0 ? OVERLAP : Math.min(steps, FAR);
  const sharesRow = a.from.row <= b.to.row && b.from.row <= a.to.row;
  const sharesColumn = a.from.column <= b.to.column && b.from.column <= a.to.column;
  return sharesRow || sharesColumn ? 0 : 1;
}

export function nearestGap(ship: Ship, others: readonly Ship[]): number {
  let nearest = FAR;
  for (const other of others) nearest = Math.min(nearest, gapBetween(ship, other));
  return nearest;
}

export function expectedSpacing(belief: SpacingBelief): Spacing {
  return belief[0]!.spacing.map((_, gap) => sum(belief, ({ spacing, weight }) => weight * spacing[gap]!));
}

/**
 * Applies Bayes' rule to a revealed fleet: each ship's gap from the ships before it is compared with the gaps
 * that it could have had. Those are weighted by the forecast of where it would lie, since ships that keep to
 * one corner are close together without the player meaning them to be.
 */
export function revisedSpacing(
  rules: Rules,
  belief: SpacingBelief,
  fleet: readonly Position[],
  { leaning }: Forecast,
): SpacingBelief {
  const choices = fleet.slice(1).map(({ ship, length }, index) => {
    const earlier = fleet.slice(0, index + 1).map((each) => each.ship);
    const offered = Array<number>(FAR + 1).fill(0);
    for (const position of allPositions(rules)) {
      const gap = position.length === length ? nearestGap(position.ship, earlier) : OVERLAP;
      if (gap !== OVERLAP) offered[gap]! += leaning[position.id]!;
    }
    return { taken: nearestGap(ship, earlier), offered };
  });
  const fitOf = (spacing: Spacing): number =>
    choices.reduce(
      (fit, { taken, offered }) =>
        (fit * spacing[taken]! * sum(offered, (each) => each)) /
        sum([...offered.keys()], (gap) => offered[gap]! * spacing[gap]!),
      1,
    );
  return normalised(belief.map(({ spacing, weight }) => ({ spacing, weight: weight * fitOf(spacing) }))).map(
    ({ spacing, weight }, index) => ({
      spacing,
      weight: (1 - CHANGE_CHANCE) * weight + CHANGE_CHANCE * FIRST_SPACING_BELIEF[index]!.weight,
    }),
  );
}
