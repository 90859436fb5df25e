// How `hard` shoots. A cell's score adds its worth for finishing the wounded ships to its worth for the hunt,
// which is the search for the ships that have not been hit.

import { type Cell, cellAt, type Size } from '../engine/grid.ts';
import { peak, sum } from '../engine/numbers.ts';
import type { Random } from '../engine/random.ts';
import type { Rules } from '../engine/rules.ts';
import type { View } from '../engine/view.ts';
import { chooseVolley } from './basic-levels.ts';
import { oddsOf } from './odds.ts';
import { crossesAny, hitsOn, isAlongEdge, type Weighted, weightByCell } from './positions.ts';

/** What the best hunting shot is worth: as much as a 22% chance of hitting a wounded 3-ship. */
const HUNTING_WEIGHT = 0.22 / 3;
/** Of two ways to finish a ship, this favours the cell that the hunt would have had to try anyway. */
const USEFUL_MISS_BONUS = 0.8;
/** The share of its weight that a wounded ship's position keeps once the volley has a shot on it. */
const SECOND_SHOT_SHARE = 0.2;
/**
 * Where ships may not touch, a miss beside a hit is wasted, since the wreck would have shown that water. So a shot two
 * cells off often scores a little better, but looks like a blunder. This bonus avoids most of those at no measurable cost.
 */
const CLOSE_BONUS = 0.4;

export function shootHard(view: View, count: number, random: Random): Cell[] {
  return shootByOdds(view, oddsOf(view), count, random);
}

/** Fires where finishing the wounded ships and finding the others, taken together, gain the most. */
export function shootByOdds(view: View, odds: readonly Weighted[], count: number, random: Random): Cell[] {
  const wounded: Weighted[] = [];
  const unfound: Weighted[] = [];
  for (const each of odds) (hitsOn(view, each.position) > 0 ? wounded : unfound).push(each);
  const hunt = planHunt(view.rules, unfound, random);
  // The hunt counts for less if the hits may already account for every ship.
  const shipsUnfound = sum(unfound, ({ weight }) => weight);
  const huntShare = Math.min(shipsUnfound, 1);
  return chooseVolley(view, count, random, (chosen) => {
    const hunting = hunt(chosen);
    return finishingGain(view, wounded, chosen).map((gain, cell) => {
      const isClose = gain > 0 && !view.rules.touch && isBesideHit(view, cell);
      const forHunt = huntShare * hunting[cell]! * (HUNTING_WEIGHT + USEFUL_MISS_BONUS * gain);
      return gain * (isClose ? 1 + CLOSE_BONUS : 1) + forHunt;
    });
  });
}

function isBesideHit({ rules, cells }: View, cell: number): boolean {
  const { columns } = rules.size;
  const column = cell % columns;
  return (
    cells[cell - columns] === 'hit' ||
    cells[cell + columns] === 'hit' ||
    (column > 0 && cells[cell - 1] === 'hit') ||
    (column < columns - 1 && cells[cell + 1] === 'hit')
  );
}

/** For each cell, the share of a wounded ship that a shot there can expect to take. */
function finishingGain(view: View, wounded: readonly Weighted[], chosen: readonly number[]): number[] {
  const shares = wounded.map(({ position, weight }) => ({
    position,
    weight: (weight / position.length) * (crossesAny(position, chosen) ? SECOND_SHOT_SHARE : 1),
  }));
  return weightByCell(view.rules, shares);
}

/**
 * A position's chance is divided by its length to this power. A game lasts until its last ship is found, and
 * that is usually the shortest, so the likeliest cell is not always the best one.
 */
const SHORT_SHIP_POWER = 2.7;
/** No plan helps to find a one-cell ship, so it waits until the others are found. */
const ONE_CELL_URGENCY = 1e-4;
/** Players hide ships along the edge. A bonus this small costs almost nothing when they have not. */
const EDGE_BONUS = 0.1;
/** How strongly the hunt prefers the cells of each pattern: see `patternFor`. */
const CHECKERBOARD_BONUS = 0.35;
const DIAGONAL_BONUS = 0.2;
/** The assumed chance that the best cell is fired at soon: see `discountShared`. */
const FIRED_SOON_CHANCE = 0.35;
const DISCOUNT_ROUNDS = 2;

/** Gives each cell's worth for the hunt, from 0 to 1, given the cells already chosen for this volley. */
type Hunt = (chosen: readonly number[]) => number[];

/**
 * `odds` are those of the positions with no hit on them. A cell starts with the weight of the positions that
 * cross it, gains if it is on the search pattern, and loses if other good cells would find the same ships.
 */
function planHunt(rules: Rules, odds: readonly Weighted[], random: Random): Hunt {
  const targets = huntTargets(rules, odds);
  const { checkerboard, diagonals } = patternFor(rules, odds, random);
  return (chosen) => {
    const left = targets.filter(({ position }) => !crossesAny(position, chosen));
    const worth = weightByCell(rules, left);
    for (const cell of checkerboard) worth[cell]! *= 1 + CHECKERBOARD_BONUS;
    for (const cell of diagonals) worth[cell]! *= 1 + DIAGONAL_BONUS;
    normalise(worth);
    for (let round = 0; round < DISCOUNT_ROUNDS; round++) discountShared(worth, left);
    return worth;
  };
}

/** Weighs each position by how much it matters to cover it now. */
function huntTargets(rules: Rules, odds: readonly Weighted[]): Weighted[] {
  const urgency: number[] = [];
  for (const length of rules.fleet)
    urgency[length] = length === 1 ? ONE_CELL_URGENCY : length ** -SHORT_SHIP_POWER;
  const chance = weightByCell(rules, odds);
  return odds.map(({ position, weight }) => {
    // The quick odds overlook that, where ships may not touch, no other ship may lie in the moat.
    const moatIsClear = rules.touch ? 1 : Math.exp(-sum(position.moat, (cell) => chance[cell]!));
    const edgeFactor = isAlongEdge(rules.size, position.ship) ? 1 + EDGE_BONUS : 1;
    return { position, weight: weight * urgency[position.length]! * moatIsClear * edgeFactor };
  });
}

/**
 * The search pattern while a 2-ship is unfound: the checkerboard colour with fewer cells left, which is
 * enough to find it, and within that colour every fourth diagonal, which finds the long ships on the way.
 */
function patternFor(
  rules: Rules,
  odds: readonly Weighted[],
  random: Random,
): Record<'checkerboard' | 'diagonals', number[]> {
  const cellsOpenTo = (isWanted: (length: number) => boolean): boolean[] => {
    const wanted = odds.filter(({ position }) => isWanted(position.length));
    return weightByCell(rules, wanted).map((chance) => chance > 0);
  };
  const [short, long] = [cellsOpenTo((length) => length === 2), cellsOpenTo((length) => length > 2)];
  const forShort = [...short.keys()].filter((cell) => short[cell]);
  const checkerboard = cheapestLattice(rules.size, forShort, 2, random);
  const forLong = checkerboard.filter((cell) => long[cell]);
  const diagonals = cheapestLattice(rules.size, forLong, 4, random);
  return { checkerboard, diagonals };
}

/**
 * Recomputes each cell's worth. A position counts less for a cell if another of its cells is likely to be
 * fired at soon, since that shot would find the ship anyway.
 */
function discountShared(worth: number[], targets: readonly Weighted[]): void {
  // Each cell's chance of not being fired at soon. The fourth power singles out the very best cells.
  const spared = worth.map((each) => 1 - FIRED_SOON_CHANCE * (each * each) * (each * each));
  worth.fill(0);
  for (const { position, weight } of targets) {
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

/**
 * A ship of length n always crosses one of every n-th diagonal, so firing along those is enough to find it.
 * Of all such sets of diagonals, this takes the one with the fewest of `cells`, and returns those cells.
 */
function cheapestLattice(size: Size, cells: readonly number[], period: number, random: Random): number[] {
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
