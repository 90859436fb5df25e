// Finds a player's habits. A trait sorts the positions into kinds: the trait "direction" has the kinds
// "across" and "upright". A habit is a liking for some kinds of a trait, and shows in the counts of the ships
// of each kind.

import type { Size } from '../../engine/grid.ts';
import { sum } from '../../engine/numbers.ts';
import type { Rules } from '../../engine/rules.ts';
import { distance, liesAcross, type Ship } from '../../engine/ship.ts';
import { allPositions, edgeGap, isAlongEdge, oncePerRules, type Position } from '../positions.ts';
import type { Exposure } from './exposure.ts';
import { chanceUse, evenLeaning, type Leaning, leaningBy } from './leaning.ts';

export interface Trait {
  /** By a position's id, the number of its kind. */
  readonly kindOf: Uint16Array;
  /** The kinds are numbered from 0 up to, but not including, this. */
  readonly kinds: number;
}

/** What an opponent may react to when it places its next fleet. */
interface EarlierGames {
  readonly lastFleet: readonly Position[];
  /** Each position's exposure to `admiral`'s shots in the last game. */
  readonly lastExposure: Exposure;
  /** By cell, how early `admiral` has fired there on average. */
  readonly usualEarliness: Float64Array;
}

/** Gives a position's kind. */
type Sorter = (position: Position, size: Size) => number;

const middleOf = ({ from, to }: Ship): [number, number] => [
  (from.column + to.column + 1) / 2,
  (from.row + to.row + 1) / 2,
];
/** 0 if wholly in the first half of a side, 1 if astride its middle, and 2 if wholly in the second half. */
const half = (first: number, last: number, side: number): number =>
  Number(last >= side / 2) + Number(first + 1 > side / 2);

/** 0 along an edge, 1 with only an end at an edge, and 2 to 4 further in. */
const ring: Sorter = ({ ship }, size) => (isAlongEdge(size, ship) ? 0 : 1 + Math.min(edgeGap(size, ship), 3));
const line: Sorter = ({ ship }, { rows }) => (liesAcross(ship) ? ship.from.row : rows + ship.from.column);
const cornerGap: Sorter = ({ ship: { from, to } }, { columns, rows }) =>
  Math.min(from.column, columns - 1 - to.column) + Math.min(from.row, rows - 1 - to.row);

/** The block that a ship's middle is in, with the grid cut into so many blocks each way. */
function zone(blocks: number): Sorter {
  return ({ ship }, { columns, rows }) => {
    const [across, down] = middleOf(ship);
    return Math.floor((blocks * across) / columns) + blocks * Math.floor((blocks * down) / rows);
  };
}

/** A trait in which each length of ship has a habit of its own. */
function byLength(sorter: Sorter, kinds: number): Sorter {
  return (position, size) => position.length * kinds + sorter(position, size);
}

/** Edges and corners, regions, direction, and last the very position. */
const FIXED_SORTERS: readonly Sorter[] = [
  ring,
  byLength(ring, 5),
  cornerGap,
  ({ ship: { from, to } }, { columns }) => half(from.column, to.column, columns),
  ({ ship: { from, to } }, { rows }) => half(from.row, to.row, rows),
  ({ ship }) => ship.from.column,
  ({ ship }) => ship.to.column,
  ({ ship }) => ship.from.row,
  ({ ship }) => ship.to.row,
  zone(3),
  zone(5),
  byLength(zone(3), 9),
  ({ ship }) => Number(liesAcross(ship)),
  byLength(({ ship }) => Number(liesAcross(ship)), 2),
  line,
  ({ ship: { from } }) => (from.column % 2) + 2 * (from.row % 2),
  ({ id }) => id,
];

const EXPOSURE_STEPS = 6;

const fixedTraits = oncePerRules((rules) => FIXED_SORTERS.map((sorter) => traitBy(rules, sorter)));

/**
 * The traits for the next game: where a position is, how near to the last fleet, and how early `admiral`
 * fired there, both in the last game and on average.
 */
export function traitsAfter(
  rules: Rules,
  { lastFleet, lastExposure, usualEarliness }: EarlierGames,
): Trait[] {
  const nearLastFleet: Sorter = ({ id, ship }) =>
    lastFleet.reduce((gap, last) => Math.min(gap, last.id === id ? 0 : 1 + distance(last.ship, ship)), 3);
  return [
    ...fixedTraits(rules),
    traitBy(rules, nearLastFleet),
    traitBy(rules, ({ id }) => Math.ceil(lastExposure[id]! * (EXPOSURE_STEPS - 1))),
    ranksOf(
      rules,
      allPositions(rules).map(({ cells }) => sum(cells, (cell) => usualEarliness[cell]!)),
    ),
  ];
}

function traitBy(rules: Rules, sorter: Sorter): Trait {
  const kindOf = new Uint16Array(allPositions(rules).length);
  let kinds = 0;
  for (const position of allPositions(rules)) {
    kindOf[position.id] = sorter(position, rules.size);
    kinds = Math.max(kinds, kindOf[position.id]! + 1);
  }
  return { kindOf, kinds };
}

/** Sorts the positions of each length into equal bands, from the least danger to the most. */
function ranksOf(rules: Rules, danger: readonly number[]): Trait {
  const [least, most]: [number[], number[]] = [[], []];
  for (const { id, length } of allPositions(rules)) {
    least[length] = Math.min(least[length] ?? Infinity, danger[id]!);
    most[length] = Math.max(most[length] ?? 0, danger[id]!);
  }
  return traitBy(rules, ({ id, length }) =>
    Math.round(((danger[id]! - least[length]!) / (most[length]! - least[length]! || 1)) * EXPOSURE_STEPS),
  );
}

/** For one trait, how many ships were seen of each kind. */
export type Counts = readonly number[];

/** The odds that a player has a habit in any one trait, before a fleet is seen. */
const HABIT_ODDS = 0.05;
/**
 * The strengths of the priors that are tried, in imagined random ships for each kind. A weak prior fits a
 * strict habit, and a strong one a slight habit.
 */
const PRIOR_STRENGTHS = [0.02, 0.3, 3, 20];
/** A trait with smaller odds of being a habit is not worth correcting for. */
const LEAST_ODDS = 0.1;

interface Habit {
  readonly trait: Trait;
  readonly counts: Counts;
  /** The logarithm of the odds that the counts come from a habit and not from chance. */
  readonly evidence: number;
  /** How much likelier than expected a kind is, with the doubt about the habit taken into account. */
  liking(kind: number): number;
}

/**
 * Turns counts into a leaning. It corrects for the trait that stands out most, as far as the counts justify,
 * then sees which of the others still stand out, and so on. So a habit that shows in several traits counts
 * once.
 */
export function leaningFrom(rules: Rules, traits: readonly Trait[], counts: readonly Counts[]): Leaning {
  const use = chanceUse(rules);
  let leaning = evenLeaning(rules);
  let suspects = traits.map((trait, index) => ({ trait, counts: counts[index]! }));
  for (;;) {
    const last = leaning;
    const [habit, ...others] = suspects
      .map(({ trait, counts }) => habitIn(trait, counts, sharesOf(trait, last, use, rules.fleet.length)))
      .filter(({ evidence }) => evidence > Math.log(LEAST_ODDS))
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

/**
 * Compares how likely the counts are with a habit (a Dirichlet prior around the expected shares) and without
 * one (the shares alone).
 */
function habitIn(trait: Trait, counts: Counts, shares: readonly number[]): Habit {
  const variety = shares.filter((share) => share > 0).length;
  // A kind that depends on earlier games may have no position this time.
  const seen = [...shares.keys()].filter((kind) => counts[kind]! > 0 && shares[kind]! > 0);
  const ships = sum(seen, (kind) => counts[kind]!);
  const priors = PRIOR_STRENGTHS.map((strength) => strength * variety);
  const fits = priors.map(
    (prior) =>
      Math.log(HABIT_ODDS / priors.length) +
      sum(seen, (kind) => logGrowth(prior * shares[kind]!, counts[kind]!)) -
      logGrowth(prior, ships),
  );
  const evidence = Math.max(...fits);
  // Having no habit has a fit of 0. Subtracting the best fit keeps `Math.exp` from overflowing.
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

/** log(start × (start + 1) × ... / start ** factors), where the product has `factors` factors. */
function logGrowth(start: number, factors: number): number {
  if (factors < 2) return 0;
  return logGamma(start + factors) - logGamma(start + 1) - (factors - 1) * Math.log(start);
}

/** Stirling's series, less a constant that cancels out. It is good to three decimals from 1 up. */
function logGamma(x: number): number {
  return (x - 0.5) * Math.log(x) - x + 1 / (12 * x) - 1 / (360 * x * x * x);
}
