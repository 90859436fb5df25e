// All that `admiral` knows of one opponent, on one grid with one fleet.
import { assertLayout } from '../../engine/layouts/judge.ts';
import type { Rules } from '../../engine/rules.ts';
import { sortedFleet } from '../../engine/ship.ts';
import { oncePerRules, type Position, positionsOf } from '../positions.ts';
import type { PastGame } from '../strategy.ts';
import { type Belief, firstBelief, forecastsOf, revisedBelief } from './belief.ts';
import {
  blended,
  earliness,
  exposureTo,
  firstHidingPlan,
  type HidingPlan,
  revisedHidingPlan,
} from './exposure.ts';
import { traitsAfter } from './habits.ts';
import { type Forecast, fitOf } from './leaning.ts';
import { FIRST_SPACING_BELIEF, revisedSpacing, type SpacingBelief } from './spacing.ts';

export interface Dossier {
  readonly rules: Rules;
  readonly games: number;
  /** Latest first. */
  readonly latestFleets: readonly (readonly Position[])[];
  readonly belief: Belief;
  readonly forecasts: readonly Forecast[];
  readonly spacing: SpacingBelief;
  /** By cell, how early `admiral` fires there on average. An opponent may learn to avoid the early cells. */
  readonly usualEarliness: Float64Array;
  readonly hidingPlan: HidingPlan;
}

const FLEETS_REMARKED_ON = 8;

export const emptyDossier = oncePerRules((rules): Dossier => {
  const usualEarliness = earliness(rules, []);
  const traits = traitsAfter(rules, { lastFleet: [], lastExposure: exposureTo(rules, []), usualEarliness });
  const belief = firstBelief(rules, traits);
  return {
    rules,
    games: 0,
    latestFleets: [],
    belief,
    forecasts: forecastsOf(belief),
    spacing: FIRST_SPACING_BELIEF,
    usualEarliness,
    hidingPlan: firstHidingPlan(rules),
  };
});

/** Throws unless the game's fleet is legal. */
export function withGame(dossier: Dossier, game: PastGame): Dossier {
  const { rules } = dossier;
  assertLayout(game.rules, game.fleet);
  const games = dossier.games + 1;
  const fleet = positionsOf(rules, sortedFleet(game.fleet));
  const lastExposure = exposureTo(rules, game.fired);
  const usualEarliness = blended(dossier.usualEarliness, earliness(rules, game.fired), 1 / games);
  const traits = traitsAfter(rules, { lastFleet: fleet, lastExposure, usualEarliness });
  const belief = revisedBelief(rules, dossier.belief, fleet, traits);
  const support = ({ leaning, weight }: Forecast): number => weight * fitOf(leaning, fleet);
  const bestForecast = dossier.forecasts.reduce((best, each) =>
    support(each) > support(best) ? each : best,
  );
  return {
    ...dossier,
    games,
    latestFleets: [fleet, ...dossier.latestFleets].slice(0, FLEETS_REMARKED_ON),
    belief,
    forecasts: forecastsOf(belief),
    // Keeping ships apart is no habit where the rules demand it.
    spacing: game.rules.touch ? revisedSpacing(rules, dossier.spacing, fleet, bestForecast) : dossier.spacing,
    usualEarliness,
    hidingPlan: revisedHidingPlan(dossier.hidingPlan, exposureTo(rules, game.incoming)),
  };
}
