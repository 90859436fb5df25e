// What `admiral` believes about where a player puts ships: explanations, weighed by how well they predict.

import type { Cell } from '../../engine/grid.ts';
import { sum } from '../../engine/numbers.ts';
import type { Rules } from '../../engine/rules.ts';
import { shipBetween } from '../../engine/ship.ts';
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
  /** The explanations that are always considered, each with its chance for a stranger. */
  readonly standing: readonly (Candidate & { readonly prior: number })[];
  /** Habits that began at different games. The one that began at the last change predicts best. */
  readonly habits: readonly Candidate[];
}

/** The chance that a player changes its ways between two games, and so is a stranger again. */
const CHANGE = 0.01;
/** A stranger's chance of having habits that no standing explanation covers. */
const HABIT_PRIOR = 0.15;
const HABITS_KEPT = 3;
/** How much less a player with a style likes a position that does not suit it. */
const LAPSE = 0.03;
/** A forecast with less weight is not worth the time it takes. */
const NEGLIGIBLE = 3e-4;

export function strangerBelief(rules: Rules, traits: readonly Trait[]): Belief {
  const uniform = evenLeaning(rules);
  const people = peoplesLeaning(rules);
  const styles = STYLES.map(({ suits }) =>
    leaningBy(rules, ({ ship }) => (suits(rules.size, ship) ? 1 : LAPSE)),
  );
  // These weights count as games seen, so one real game outweighs them.
  const ways = [...styles.map((leaning) => ({ leaning, weight: 0.04 })), { leaning: people, weight: 0.2 }];
  const priors: [Explanation, number][] = [
    [always(people), 0.55],
    [always(uniform), 0.08],
    [oneOf(ways), 0.1],
    [reusing(rules, people), 0.1],
    [mirroring(rules, [people]), 0.02],
  ];
  return {
    standing: priors.map(([explanation, prior]) => ({ explanation, prior, weight: prior })),
    habits: [{ explanation: habitual(rules, traits), weight: HABIT_PRIOR }],
  };
}

/** Bayes' rule on a revealed fleet, and then allowance for a change before the next. */
export function revised(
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
    weight: ((1 - CHANGE) * score(candidate)) / total + CHANGE * prior,
  });
  return {
    standing: belief.standing.map((each) => ({ ...each, ...next(each, each.prior) })),
    habits: [
      ...habits.map((each) => next(each)),
      { explanation: habitual(rules, traits), weight: CHANGE * HABIT_PRIOR },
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

// Whole accounts of how a player places a fleet. Each forecasts the next one.

export interface Explanation {
  /** Their weights add up to 1. */
  readonly forecasts: readonly Forecast[];
  /** The explanation once it has seen a fleet. The traits are those of the game to come. */
  after(fleet: readonly Position[], traits: readonly Trait[]): Explanation;
}

/** The share of a reused fleet's ships that are moved all the same. */
const MOVED = 0.03;
const FLEETS_REMEMBERED = 16;
/** What is left of a game's say in which styles a player likes, one game later. */
const STYLE_MEMORY = 0.9;

/** The player always places in this way. */
export function always(leaning: Leaning): Explanation {
  const explanation: Explanation = { forecasts: [{ leaning, weight: 1 }], after: () => explanation };
  return explanation;
}

/** The player picks one of these ways for each game, and has favourites. */
export function oneOf(usual: readonly Forecast[], credit: readonly number[] = []): Explanation {
  const forecasts = normalised(
    usual.map(({ leaning, weight }, way) => ({ leaning, weight: weight + (credit[way] ?? 0) })),
  );
  return {
    forecasts,
    after(fleet): Explanation {
      const shown = normalised(
        forecasts.map(({ leaning, weight }) => ({ weight: weight * fitOf(leaning, fleet) })),
      );
      return oneOf(
        usual,
        shown.map(({ weight }, way) => weight + STYLE_MEMORY * (credit[way] ?? 0)),
      );
    },
  };
}

/** The player has habits, which show in the fleets from now on. */
export function habitual(rules: Rules, traits: readonly Trait[], counts?: readonly Counts[]): Explanation {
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
export function reusing(rules: Rules, atFirst: Leaning, recent: readonly Leaning[] = []): Explanation {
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
export function mirroring(rules: Rules, images: readonly Leaning[]): Explanation {
  return {
    forecasts: images.map((leaning) => ({ leaning, weight: 1 / images.length })),
    after: (fleet) =>
      mirroring(
        rules,
        symmetriesOf(rules).map((move) => {
          const moved = fleet.map(({ ship }) => shipBetween(move(ship.from), move(ship.to)));
          return copyOf(rules, positionsOf(rules, moved));
        }),
      ),
  };
}

function copyOf(rules: Rules, fleet: readonly Position[]): Leaning {
  const use = chanceUse(rules);
  const leaning = new Float64Array(use.length).fill(MOVED);
  for (const { id } of fleet) leaning[id]! += (1 - MOVED) / use[id]!;
  return leaning;
}

function symmetriesOf({ size: { columns, rows } }: Rules): ((cell: Cell) => Cell)[] {
  return Array.from({ length: columns === rows ? 8 : 4 }, (_, choice) => (cell) => {
    const column = choice & 1 ? columns - 1 - cell.column : cell.column;
    const row = choice & 2 ? rows - 1 - cell.row : cell.row;
    return choice & 4 ? { column: row, row: column } : { column, row };
  });
}
