// What `admiral` believes about where a player puts ships. It holds several explanations, such as "places at
// random" or "reuses a fleet". Each forecasts the next fleet, and is weighted by Bayes' rule on how well it
// forecast the earlier ones.

import { symmetriesOf } from '../../engine/grid.ts';
import { sum } from '../../engine/numbers.ts';
import type { Rules } from '../../engine/rules.ts';
import { movedShip } from '../../engine/ship.ts';
import { type Position, positionsOf } from '../positions.ts';
import { type Counts, leaningFrom, type Trait } from './habits.ts';
import {
  chanceUse,
  evenLeaning,
  type Forecast,
  fitOf,
  type Leaning,
  leaningBy,
  normalised,
  peoplesLeaning,
  STYLES,
} from './leaning.ts';

interface Candidate {
  readonly explanation: Explanation;
  /** The chance that it is the true one. */
  readonly weight: number;
}

export interface Belief {
  /** The explanations that are always considered. `prior` is the chance of each for a new opponent. */
  readonly standing: readonly (Candidate & { readonly prior: number })[];
  /**
   * "Has had habits since game n", for several n. One is added after each game, and only the best are kept.
   * The one that starts when the player last changed forecasts best.
   */
  readonly habits: readonly Candidate[];
}

/**
 * The chance that a player changes its ways between two games. Because of it no explanation is ever ruled
 * out, and one surprising fleet is enough to drop a habit.
 */
const CHANGE_CHANCE = 0.01;
/** The chance that a new opponent has habits which no standing explanation covers. */
const HABIT_PRIOR = 0.15;
const HABITS_KEPT = 3;
/** For a player with a style, the appeal of a position that breaks it. One that suits it has 1. */
const OFF_STYLE_APPEAL = 0.03;
/** A forecast with less weight is not worth the time it takes. */
const NEGLIGIBLE = 3e-4;

/** The belief about a new opponent, who is most likely to place ships as people in general do. */
export function firstBelief(rules: Rules, traits: readonly Trait[]): Belief {
  const uniform = evenLeaning(rules);
  const people = peoplesLeaning(rules);
  const styles = STYLES.map(({ suits }) =>
    leaningBy(rules, ({ ship }) => (suits(rules.size, ship) ? 1 : OFF_STYLE_APPEAL)),
  );
  // These weights count as games seen, so one real game outweighs them.
  const ways = [...styles.map((leaning) => ({ leaning, weight: 0.04 })), { leaning: people, weight: 0.2 }];
  const priors: [Explanation, number][] = [
    [always(people), 0.55],
    [always(uniform), 0.08],
    [choosingAmong(ways), 0.1],
    [reusing(rules, people), 0.1],
    [mirroring(rules, [people]), 0.02],
  ];
  return {
    standing: priors.map(([explanation, prior]) => ({ explanation, prior, weight: prior })),
    habits: [{ explanation: habitual(rules, traits), weight: HABIT_PRIOR }],
  };
}

/** Applies Bayes' rule to a revealed fleet, and then allows for a change of ways before the next game. */
export function revisedBelief(
  rules: Rules,
  belief: Belief,
  fleet: readonly Position[],
  traits: readonly Trait[],
): Belief {
  const score = ({ explanation, weight }: Candidate): number =>
    weight * sum(explanation.forecasts, (forecast) => forecast.weight * fitOf(forecast.leaning, fleet));
  const habits = belief.habits.toSorted((a, b) => score(b) - score(a)).slice(0, HABITS_KEPT);
  const total = sum([...belief.standing, ...habits], score);
  const next = (candidate: Candidate, prior = 0): Candidate => ({
    explanation: candidate.explanation.after(fleet, traits),
    weight: ((1 - CHANGE_CHANCE) * score(candidate)) / total + CHANGE_CHANCE * prior,
  });
  return {
    standing: belief.standing.map((each) => ({ ...each, ...next(each, each.prior) })),
    habits: [
      ...habits.map((each) => next(each)),
      { explanation: habitual(rules, traits), weight: CHANGE_CHANCE * HABIT_PRIOR },
    ],
  };
}

/** Every way in which the next fleet may be placed, with its chance. */
export function forecastsOf({ standing, habits }: Belief): Forecast[] {
  const weights = new Map<Leaning, number>();
  for (const { explanation, weight } of [...standing, ...habits]) {
    for (const forecast of explanation.forecasts) {
      weights.set(forecast.leaning, (weights.get(forecast.leaning) ?? 0) + weight * forecast.weight);
    }
  }
  const forecasts = [...weights].map(([leaning, weight]) => ({ leaning, weight }));
  return normalised(forecasts.filter(({ weight }) => weight > NEGLIGIBLE));
}

interface Explanation {
  /** Their weights add up to 1. */
  readonly forecasts: readonly Forecast[];
  /** The explanation once it has seen a fleet. The traits are those of the game to come. */
  after(fleet: readonly Position[], traits: readonly Trait[]): Explanation;
}

/** The share of a reused fleet's ships that are moved all the same. */
const MOVED_SHARE = 0.03;
const FLEETS_REMEMBERED = 16;
/** With each new game, the count of the styles seen earlier is multiplied by this. */
const STYLE_MEMORY = 0.9;

/** The player always places in this way. */
function always(leaning: Leaning): Explanation {
  const explanation: Explanation = { forecasts: [{ leaning, weight: 1 }], after: () => explanation };
  return explanation;
}

/**
 * The player picks one of these ways for each game, and has favourites. `timesSeen` counts the games that
 * showed each way, with older games counting less.
 */
function choosingAmong(usual: readonly Forecast[], timesSeen: readonly number[] = []): Explanation {
  const forecasts = normalised(
    usual.map(({ leaning, weight }, way) => ({ leaning, weight: weight + (timesSeen[way] ?? 0) })),
  );
  return {
    forecasts,
    after(fleet): Explanation {
      const shown = normalised(
        forecasts.map(({ leaning, weight }) => ({ weight: weight * fitOf(leaning, fleet) })),
      );
      return choosingAmong(
        usual,
        shown.map(({ weight }, way) => weight + STYLE_MEMORY * (timesSeen[way] ?? 0)),
      );
    },
  };
}

/** The player has habits. `counts` has, for each trait, the ships seen since this explanation was started. */
function habitual(rules: Rules, traits: readonly Trait[], counts?: readonly Counts[]): Explanation {
  const leaning = counts ? leaningFrom(rules, traits, counts) : evenLeaning(rules);
  return {
    forecasts: [{ leaning, weight: 1 }],
    after(fleet, nextTraits): Explanation {
      const added = traits.map(({ kindOf }, trait) => {
        const seen = counts?.[trait]?.slice() ?? [];
        for (const { id } of fleet) seen[kindOf[id]!] = (seen[kindOf[id]!] ?? 0) + 1;
        return seen;
      });
      return habitual(rules, nextTraits, added);
    },
  };
}

/** The player uses one of its recent fleets again. Until there is one, it places as `atFirst` says. */
function reusing(rules: Rules, atFirst: Leaning, recent: readonly Leaning[] = []): Explanation {
  const choices = recent.length > 0 ? recent : [atFirst];
  return {
    forecasts: choices.map((leaning) => ({ leaning, weight: 1 / choices.length })),
    after(fleet): Explanation {
      const known = recent.find((leaning) => fleet.every(({ id }) => leaning[id]! > 1));
      return reusing(rules, atFirst, [known ?? copyOf(rules, fleet), ...recent].slice(0, FLEETS_REMEMBERED));
    },
  };
}

/** The player turns or mirrors its last fleet. */
function mirroring(rules: Rules, images: readonly Leaning[]): Explanation {
  return {
    forecasts: images.map((leaning) => ({ leaning, weight: 1 / images.length })),
    after: (fleet) =>
      mirroring(
        rules,
        symmetriesOf(rules.size).map((move) => {
          const moved = fleet.map(({ ship }) => movedShip(ship, move));
          return copyOf(rules, positionsOf(rules, moved));
        }),
      ),
  };
}

/** The leaning of a player who means to use this very fleet. */
function copyOf(rules: Rules, fleet: readonly Position[]): Leaning {
  const use = chanceUse(rules);
  const leaning = new Float64Array(use.length).fill(MOVED_SHARE);
  for (const { id } of fleet) leaning[id]! += (1 - MOVED_SHARE) / use[id]!;
  return leaning;
}
