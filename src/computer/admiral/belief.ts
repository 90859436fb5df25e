// What `admiral` believes about where a player puts ships: explanations, weighed by how well they predict.
import { sum } from '../../engine/numbers.ts';
import type { Rules } from '../../engine/rules.ts';
import type { Position } from '../positions.ts';
import { always, type Explanation, habitual, mirroring, oneOf, reusing } from './explanations.ts';
import { evenLeaning, type Forecast, fitOf, type Leaning, leaningBy, normalised } from './leaning.ts';
import { peoplesLeaning } from './people.ts';
import { STYLES } from './styles.ts';
import type { Trait } from './traits.ts';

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
