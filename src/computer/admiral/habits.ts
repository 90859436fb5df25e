// From counts of where ships lay to a leaning, believing no more than the counts bear out.
import { sum } from '../../engine/numbers.ts';
import type { Rules } from '../../engine/rules.ts';
import { chanceUse, type Leaning, leaningBy } from './leaning.ts';
import type { Kinds } from './traits.ts';

/** For one trait, how many ships were seen of each kind. */
export type Counts = ReadonlyMap<number, number>;

/** The odds that a player has a habit in any one trait, before a fleet is seen. */
const HABIT_ODDS = 0.05;
/** A habit may be strict or slight: as if so many ships a kind had been seen to lie at random. */
const FIRMNESSES = [0.02, 0.3, 3, 20];
const MOST_HABITS = 5;
/** A trait with a smaller chance of being a habit is not worth correcting for. */
const WORTH_HEEDING = 0.1;

interface Habit {
  readonly kinds: Kinds;
  /** The logarithm of the odds that the counts come from a habit and not from chance. */
  readonly evidence: number;
  /** How many times likelier than expected a kind is, with the doubt about the habit taken into account. */
  liking(kind: number): number;
}

/** Corrects for the trait that stands out most, then looks at what is left to explain, and so on. */
export function leaningFrom(rules: Rules, traits: readonly Kinds[], counts: readonly Counts[]): Leaning {
  const use = chanceUse(rules);
  const heeded = new Set<Kinds>();
  let leaning = leaningBy(rules, () => 1);
  while (heeded.size < MOST_HABITS) {
    const last = leaning;
    const shares = last.map((each, id) => (each * use[id]!) / rules.fleet.length);
    const { kinds, evidence, liking } = traits
      .flatMap((each, trait) => (heeded.has(each) ? [] : [habitIn(each, counts[trait]!, shares)]))
      .reduce((best, habit) => (habit.evidence > best.evidence ? habit : best));
    if (evidence < Math.log(WORTH_HEEDING)) break;
    heeded.add(kinds);
    leaning = leaningBy(rules, ({ id }) => last[id]! * liking(kinds[id]!));
  }
  return leaning;
}

/** Sets the counts against each position's expected share of the ships, under a Dirichlet prior. */
function habitIn(kinds: Kinds, counts: Counts, shares: Float64Array): Habit {
  const expected = new Float64Array(kinds.length + 256);
  let variety = 0;
  for (let id = 0; id < kinds.length; id++) {
    if (expected[kinds[id]!] === 0) variety++;
    expected[kinds[id]!]! += shares[id]!;
  }
  // A kind that depends on earlier games may have no position this time.
  const seen = [...counts].filter(([kind]) => expected[kind]! > 0);
  const ships = sum(seen, ([, count]) => count);
  const fits = FIRMNESSES.map((firmness) => {
    const prior = firmness * variety;
    const ofKinds = sum(seen, ([kind, count]) => logGrowth(prior * expected[kind]!, count));
    return { prior, evidence: Math.log(HABIT_ODDS / FIRMNESSES.length) + ofKinds - logGrowth(prior, ships) };
  });
  const evidence = Math.max(...fits.map((fit) => fit.evidence));
  // No habit at all has evidence 0. Odds are taken against the best, so that none overflows.
  const best = Math.max(evidence, 0);
  const odds = fits.map((fit) => ({ prior: fit.prior, weight: Math.exp(fit.evidence - best) }));
  const unseen = Math.exp(-best) + sum(odds, ({ prior, weight }) => (weight * prior) / (ships + prior));
  const perShip = sum(odds, ({ prior, weight }) => weight / (ships + prior));
  return {
    kinds,
    evidence,
    liking: (kind) => unseen + (perShip * (counts.get(kind) ?? 0)) / expected[kind]!,
  };
}

/** The logarithm of start × (start + 1) × ... with so many factors, over start to that power. */
function logGrowth(start: number, factors: number): number {
  if (factors < 2) return 0;
  return logGamma(start + factors) - logGamma(start + 1) - (factors - 1) * Math.log(start);
}

/** Stirling's series, less a constant that cancels out. It is good to three decimals from 1 up. */
function logGamma(x: number): number {
  return (x - 0.5) * Math.log(x) - x + 1 / (12 * x) - 1 / (360 * x ** 3);
}
