// The Bradley-Terry model: each player has a strength, and the difference of two is the log of the odds.
// In every table of wins here, `wins[a][b]` is how often a beat b.

import { peak, sum } from '../engine/numbers.ts';
import type { Rating } from './results.ts';

type Vector = readonly number[];
type Matrix = readonly Vector[];

/** So many standard errors to either side hold 95% of a normal distribution. */
export const Z_95 = 1.959964;

const ELO_PER_STRENGTH = 400 / Math.LN10;

/** A fit takes a few dozen rounds at most, unless rounding keeps it from settling. */
const MAX_ROUNDS = 500;

/** The chance to win a game of a player who leads by so much Elo. */
export function winChance(lead: number): number {
  return 1 / (1 + 10 ** (-lead / 400));
}

/** The ratings under which these results are likeliest. They average 0. */
export function ratings(wins: Matrix): Rating[] {
  const reaches = winChains(wins);
  // A player with no chain of wins to another would lie infinitely far below it, so it is given a share
  // of half a win. Results that need no such help are fitted exactly.
  const share = 0.5 / (wins.length - 1);
  const bounded = wins.map((row, a) => row.map((count, b) => (reaches[a]![b] ? count : share)));
  const strengths = fit(bounded);
  const covariance = inverse(information(bounded, strengths));
  const mainGroup = mainGroupWeights(reaches);
  return strengths.map((strength, player) => {
    const leadOnGroup = mainGroup.map((weight, other) => Number(other === player) - weight);
    const variance = dot(leadOnGroup, times(covariance, leadOnGroup));
    return { elo: ELO_PER_STRENGTH * strength, eloError: ELO_PER_STRENGTH * Z_95 * Math.sqrt(variance) };
  });
}

/** The lead of a player over its one opponent. Each of the two lies half of it from their average. */
export function duelRating(wins: number, losses: number): Rating {
  const { elo, eloError } = ratings([
    [0, wins],
    [losses, 0],
  ])[0]!;
  return { elo: 2 * elo, eloError: 2 * eloError };
}

/** `[a][b]` is true if a is b, or beat b, or beat someone who beat b, and so on (Warshall's algorithm). */
function winChains(wins: Matrix): boolean[][] {
  const reaches = wins.map((row, a) => row.map((count, b) => a === b || count > 0));
  for (const [via, onward] of reaches.entries()) {
    for (const row of reaches.filter((each) => each[via])) {
      for (const b of row.keys()) row[b] ||= onward[b]!;
    }
  }
  return reaches;
}

/**
 * Weights for averaging over the main group: the largest in which chains of wins link every two players both
 * ways. Margins of error are measured against that average. Against the average of everyone, one bot that never
 * starts, and so has a very uncertain rating, would widen the margins of all the others.
 */
function mainGroupWeights(reaches: readonly (readonly boolean[])[]): Vector {
  const groupSizes = reaches.map((row, a) => row.filter((leads, b) => leads && reaches[b]![a]).length);
  const members = groupSizes.map((size) => Number(size === peak(groupSizes)));
  return members.map((member) => member / sum(members, Number));
}

/** Newton's method, with steps short enough that it cannot overshoot far where results are lopsided. */
function fit(wins: Matrix): Vector {
  let strengths = wins.map(() => 0);
  for (let round = 0, longest = 1; round < MAX_ROUNDS && longest > 1e-7; round++) {
    const surplus = wins.map((row, a) =>
      sum([...row.keys()], (b) => row[b]! * chance(strengths, b, a) - wins[b]![a]! * chance(strengths, a, b)),
    );
    const steps = times(inverse(information(wins, strengths)), surplus);
    longest = peak(steps.map(Math.abs));
    strengths = strengths.map((strength, a) => strength + steps[a]! / (1 + longest));
  }
  return strengths;
}

/**
 * Fisher's information about the strengths. Games say nothing of their sum, so 1 is added to every entry,
 * which holds the sum at 0 and changes nothing else.
 */
function information(wins: Matrix, strengths: Vector): Matrix {
  const between = (a: number, b: number): number =>
    (wins[a]![b]! + wins[b]![a]!) * chance(strengths, a, b) * chance(strengths, b, a);
  return wins.map((row, a) =>
    row.map((_, b) => 1 + (a === b ? sum([...row.keys()], (other) => between(a, other)) : -between(a, b))),
  );
}

function chance(strengths: Vector, winner: number, loser: number): number {
  return winChance(ELO_PER_STRENGTH * (strengths[winner]! - strengths[loser]!));
}

function dot(a: Vector, b: Vector): number {
  return sum([...a.keys()], (index) => a[index]! * b[index]!);
}

function times(matrix: Matrix, vector: Vector): number[] {
  return matrix.map((row) => dot(row, vector));
}

/** Gauss-Jordan elimination. The matrix must be positive definite, which spares the search for pivots. */
function inverse(matrix: Matrix): Matrix {
  let rows = matrix.map((row, index) => [...row, ...row.map((_, column) => Number(column === index))]);
  for (const index of matrix.keys()) {
    const pivot = rows[index]!.map((value, _, row) => value / row[index]!);
    rows = rows.map((row, other) =>
      other === index ? pivot : row.map((value, column) => value - row[index]! * pivot[column]!),
    );
  }
  return rows.map((row) => row.slice(matrix.length));
}
