// What a shot is worth in the search for the ships that have not been hit.

import { peak, sum } from '../engine/numbers.ts';
import type { Random } from '../engine/random.ts';
import type { Rules } from '../engine/rules.ts';
import { cheapestLattice } from './lattice.ts';
import { crossesAny, heatOf, isAlongEdge, type Weighted } from './positions.ts';

/** A game lasts until its last ship is found, and that is mostly a short one. */
const SHORT_SHIP_POWER = 2.7;
/** No plan helps to find a one-cell ship, so it waits until the others are found. */
const LONE_CELL = 1e-4;
/** Players hide ships along the edge. This much suspicion costs next to nothing when they have not. */
const EDGE_BONUS = 0.1;
const CHECKERBOARD_BONUS = 0.35;
const DIAGONAL_BONUS = 0.2;
/** How likely the best cell is taken to be fired at soon. */
const SOON = 0.35;
const ROUNDS = 2;

/** Each cell's worth, from 0 to 1 for the best, once these cells of a volley are chosen. */
export type Hunt = (chosen: readonly number[]) => number[];

/**
 * Takes the odds of the positions with no hit on them. The worth starts from a pattern, and then each
 * cell yields to the good cells that would cover the same ships.
 */
export function planHunt(rules: Rules, odds: readonly Weighted[], random: Random): Hunt {
  const prizes = prizesOf(rules, odds);
  const { checkerboard, diagonals } = patternFor(rules, odds, random);
  return (chosen) => {
    const left = prizes.filter(({ position }) => !crossesAny(position, chosen));
    const worth = heatOf(rules, left);
    for (const cell of checkerboard) worth[cell]! *= 1 + CHECKERBOARD_BONUS;
    for (const cell of diagonals) worth[cell]! *= 1 + DIAGONAL_BONUS;
    normalise(worth);
    for (let round = 0; round < ROUNDS; round++) discountShared(worth, left);
    return worth;
  };
}

/** Weighs each position by how much it matters to cover it now. */
function prizesOf(rules: Rules, odds: readonly Weighted[]): Weighted[] {
  const urgency: number[] = [];
  for (const length of rules.fleet) urgency[length] = length === 1 ? LONE_CELL : length ** -SHORT_SHIP_POWER;
  const chance = heatOf(rules, odds);
  return odds.map(({ position, weight }) => {
    // The quick odds overlook that, where ships may not touch, no other ship may lie in the moat.
    const moatIsClear = rules.touch ? 1 : Math.exp(-sum(position.moat, (cell) => chance[cell]!));
    const suspicion = isAlongEdge(rules.size, position.ship) ? 1 + EDGE_BONUS : 1;
    return { position, weight: weight * urgency[position.length]! * moatIsClear * suspicion };
  });
}

/** The cells that are enough to find a 2-ship, and the half of them that finds the longer ships first. */
function patternFor(
  rules: Rules,
  odds: readonly Weighted[],
  random: Random,
): Record<'checkerboard' | 'diagonals', number[]> {
  const cellsOpenTo = (isWanted: (length: number) => boolean): boolean[] => {
    const wanted = odds.filter(({ position }) => isWanted(position.length));
    return heatOf(rules, wanted).map((chance) => chance > 0);
  };
  const [short, long] = [cellsOpenTo((length) => length === 2), cellsOpenTo((length) => length > 2)];
  const forShort = [...short.keys()].filter((cell) => short[cell]);
  const checkerboard = cheapestLattice(rules.size, forShort, 2, random);
  const forLong = checkerboard.filter((cell) => long[cell]);
  const diagonals = cheapestLattice(rules.size, forLong, 4, random);
  return { checkerboard, diagonals };
}

/** Credits each cell with a position only so far as no other cell of it is about to be fired at anyway. */
function discountShared(worth: number[], prizes: readonly Weighted[]): void {
  // The fourth power leaves only the cells that are nearly the best.
  const spared = worth.map((each) => 1 - SOON * (each * each) * (each * each));
  worth.fill(0);
  for (const { position, weight } of prizes) {
    let left = weight;
    for (const cell of position.cells) left *= spared[cell]!;
    for (const cell of position.cells) worth[cell]! += left / spared[cell]!;
  }
  normalise(worth);
}

function normalise(worth: number[]): void {
  const best = peak(worth) || 1;
  for (let cell = 0; cell < worth.length; cell++) worth[cell]! /= best;
}
