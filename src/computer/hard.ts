import { type Cell, cellAt, type Size } from '../engine/grid.ts';
import { peak, sum } from '../engine/numbers.ts';
import type { Random } from '../engine/random.ts';
import type { Rules } from '../engine/rules.ts';
import type { View } from '../engine/view.ts';
import { chooseVolley } from './basic-levels.ts';
import { oddsOf, QUICK } from './odds.ts';
import { crossesAny, heatOf, hitsOn, isAlongEdge, type Weighted } from './positions.ts';

/** The best hunting shot gains about as much as a 22% chance of hitting a wounded 3-ship. */
const HUNTING_WEIGHT = 0.22 / 3;
/** A shot at a wounded ship loses less by missing if the hunt needed that cell anyway. */
const USEFUL_MISS_BONUS = 0.8;
/** Within a volley, what is left of a wounded ship's position once a shot is already aimed at it. */
const SECOND_SHOT = 0.2;

export function shootHard(view: View, count: number, random: Random): Cell[] {
  return shootByOdds(view, oddsOf(view, QUICK), count, random);
}

/** Fires where finishing the wounded ships and finding the others, taken together, gain the most. */
export function shootByOdds(view: View, odds: readonly Weighted[], count: number, random: Random): Cell[] {
  const wounded: Weighted[] = [];
  const unfound: Weighted[] = [];
  for (const each of odds) (hitsOn(view, each.position) > 0 ? wounded : unfound).push(each);
  const hunt = planHunt(view.rules, unfound, random);
  // The hunt counts for less if the hits may already account for every ship.
  const shipsUnfound = sum(unfound, ({ weight }) => weight);
  const stake = Math.min(shipsUnfound, 1);
  return chooseVolley(view, count, random, (chosen) => {
    const hunting = hunt(chosen);
    return finishingGain(view, wounded, chosen).map(
      (gain, cell) => gain + stake * hunting[cell]! * (HUNTING_WEIGHT + USEFUL_MISS_BONUS * gain),
    );
  });
}

/** For each cell, the share of a wounded ship that a shot there can expect to take. */
function finishingGain(view: View, wounded: readonly Weighted[], chosen: readonly number[]): number[] {
  const shares = wounded.map(({ position, weight }) => ({
    position,
    weight: (weight / position.length) * (crossesAny(position, chosen) ? SECOND_SHOT : 1),
  }));
  return heatOf(view.rules, shares);
}

// What a shot is worth in the search for the ships that have not been hit.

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
const DISCOUNT_ROUNDS = 2;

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
    for (let round = 0; round < DISCOUNT_ROUNDS; round++) discountShared(worth, left);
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

// A ship of length n crosses one of every n-th diagonal, so those cells are enough to find it.

/** Those of the cells that lie on every `period`-th diagonal, with the diagonals chosen to take the fewest. */
export function cheapestLattice(
  size: Size,
  cells: readonly number[],
  period: number,
  random: Random,
): number[] {
  const lattices = Array.from({ length: 2 * period }, (): number[] => []);
  for (const cell of cells) {
    const { column, row } = cellAt(size, cell);
    lattices[(row + column) % period]!.push(cell);
    lattices[period + ((row + size.columns - column) % period)]!.push(cell);
  }
  const usable = lattices.filter(({ length }) => length > 0);
  if (usable.length === 0) return [];
  const fewest = Math.min(...usable.map(({ length }) => length));
  return random.pick(usable.filter(({ length }) => length === fewest));
}
