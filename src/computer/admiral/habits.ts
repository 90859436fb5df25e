// From counts of where ships lay to a leaning, believing no more than the counts bear out.
import { sum } from '../../engine/numbers.ts';
import type { Rules } from '../../engine/rules.ts';
import { chanceUse, evenLeaning, type Leaning, leaningBy } from './leaning.ts';
import type { Trait } from './traits.ts';

/** For one trait, how many ships were seen of each kind. */
export type Counts = readonly number[];

/** The odds that a player has a habit in any one trait, before a fleet is seen. */
const HABIT_ODDS = 0.05;
/** A habit may be strict or slight: as if so many ships a kind had been seen to lie at random. */
const FIRMNESSES = [0.02, 0.3, 3, 20];
/** A trait with smaller odds of being a habit is not worth correcting for. */
const WORTH_HEEDING = 0.1;

interface Habit {
  readonly trait: Trait;
  readonly counts: Counts;
  /** The logarithm of the odds that the counts come from a habit and not from chance. */
  readonly evidence: number;
  /** How much likelier than expected a kind is, with the doubt about the habit taken into account. */
  liking(kind: number): number;
}

/** Corrects for the trait that stands out most, then sees which of the others still do, and so on. */
export function leaningFrom(rules: Rules, traits: readonly Trait[], counts: readonly Counts[]): Leaning {
  const use = chanceUse(rules);
  let leaning = evenLeaning(rules);
  let suspects = traits.map((trait, index) => ({ trait, counts: counts[index]! }));
  for (;;) {
    const last = leaning;
    const [habit, ...others] = suspects
      .map(({ trait, counts }) => habitIn(trait, counts, sharesOf(trait, last, use, rules.fleet.length)))
      .filter(({ evidence }) => evidence > Math.log(WORTH_HEEDING))
      .sort((a, b) => b.evidence - a.evidence);
    if (!habit) return leaning;
    leaning = leaningBy(rules, ({ id }) => last[id]! * habit.liking(habit.trait.kindOf[id]!));
    suspects = others;
  }
}

/** The share of all ships that each kind is expected to have. */
function sharesOf({ kindOf, kinds }: Trait, leaning: Leaning, use: Float64Array, ships: number): number[] {
  const shares = Array<number>(kinds).fill(0);
  for (let id = 0; id < kindOf.length; id++) shares[kindOf[id]!]! += (leaning[id]! * use[id]!) / ships;
  return shares;
}

/** Weighs the counts under Dirichlet priors around the expected shares, and under the shares alone. */
function habitIn(trait: Trait, counts: Counts, shares: readonly number[]): Habit {
  const variety = shares.filter((share) => share > 0).length;
  // A kind that depends on earlier games may have no position this time.
  const seen = [...shares.keys()].filter((kind) => counts[kind]! > 0 && shares[kind]! > 0);
  const ships = sum(seen, (kind) => counts[kind]!);
  const priors = FIRMNESSES.map((firmness) => firmness * variety);
  const fits = priors.map(
    (prior) =>
      Math.log(HABIT_ODDS / priors.length) +
      sum(seen, (kind) => logGrowth(prior * shares[kind]!, counts[kind]!)) -
      logGrowth(prior, ships),
  );
  const evidence = Math.max(...fits);
  // No habit at all has a fit of 0. Odds are taken against the best, so that none overflows.
  const best = Math.max(evidence, 0);
  let [unseen, perShip] = [Math.exp(-best), 0];
  priors.forEach((prior, index) => {
    const odds = Math.exp(fits[index]! - best) / (ships + prior);
    unseen += odds * prior;
    perShip += odds;
  });
  return {
    trait,
    counts,
    evidence,
    liking: (kind) => unseen + (perShip * (counts[kind] ?? 0)) / shares[kind]!,
  };
}

/** The logarithm of start × (start + 1) × ... with so many factors, over start to that power. */
function logGrowth(start: number, factors: number): number {
  if (factors < 2) return 0;
  return logGamma(start + factors) - logGamma(start + 1) - (factors - 1) * Math.log(start);
}

/** Stirling's series, less a constant that cancels out. It is good to three decimals from 1 up. */
function logGamma(x: number): number {
  return (x - 0.5) * Math.log(x) - x + 1 / (12 * x) - 1 / (360 * x * x * x);
}
