// All that `admiral` knows of one opponent, on one grid with one fleet.
import type { Rules } from '../../engine/rules.ts';
import { sortedFleet } from '../../engine/ship.ts';
import type { PastGame } from '../past-game.ts';
import { allPositions, oncePerRules, type Position, positionsOf } from '../positions.ts';
import { type Belief, forecastsOf, revised, strangerBelief } from './belief.ts';
import { type Cover, revisedCover, strangersCover } from './cover.ts';
import { blended, type Exposure, exposureTo } from './exposure.ts';
import { type Forecast, fitOf } from './leaning.ts';
import { revisedSpacing, type SpacingBelief, STRANGERS_SPACING } from './spacing.ts';
import { traitsAfter } from './traits.ts';

export interface Dossier {
  readonly rules: Rules;
  readonly games: number;
  /** Latest first. */
  readonly latestFleets: readonly (readonly Position[])[];
  readonly belief: Belief;
  readonly forecasts: readonly Forecast[];
  readonly spacing: SpacingBelief;
  /** To our own shots: an opponent who studies them hides from this. */
  readonly usualExposure: Exposure;
  readonly cover: Cover;
}

/** The least share that the latest game has in our usual shots. */
const LATEST_SHARE = 0.01;
const FLEETS_REMARKED_ON = 10;

export const emptyDossier = oncePerRules((rules): Dossier => {
  const none = new Float64Array(allPositions(rules).length);
  const traits = traitsAfter(rules, { lastFleet: [], lastExposure: none, usualExposure: none });
  const belief = strangerBelief(rules, traits);
  return {
    rules,
    games: 0,
    latestFleets: [],
    belief,
    forecasts: forecastsOf(belief),
    spacing: STRANGERS_SPACING,
    usualExposure: none,
    cover: strangersCover(rules),
  };
});

export function withGame(dossier: Dossier, game: PastGame): Dossier {
  const { rules } = dossier;
  const games = dossier.games + 1;
  const fleet = positionsOf(rules, sortedFleet(game.fleet));
  const lastExposure = exposureTo(rules, game.fired);
  const usualExposure = blended(dossier.usualExposure, lastExposure, Math.max(1 / games, LATEST_SHARE));
  const traits = traitsAfter(rules, { lastFleet: fleet, lastExposure, usualExposure });
  const belief = revised(rules, dossier.belief, fleet, traits);
  const support = ({ leaning, weight }: Forecast): number => weight * fitOf(leaning, fleet);
  const borneOut = dossier.forecasts.reduce((best, each) => (support(each) > support(best) ? each : best));
  return {
    ...dossier,
    games,
    latestFleets: [fleet, ...dossier.latestFleets].slice(0, FLEETS_REMARKED_ON),
    belief,
    forecasts: forecastsOf(belief),
    // Keeping ships apart is no habit where the rules demand it.
    spacing: game.rules.touch ? revisedSpacing(rules, dossier.spacing, fleet, borneOut) : dossier.spacing,
    usualExposure,
    cover: revisedCover(dossier.cover, exposureTo(rules, game.incoming)),
  };
}
