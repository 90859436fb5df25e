// What a shot is worth in the search for ships that have not been hit.
import type { Random } from '../engine/random.ts';
import type { Rules } from '../engine/rules.ts';
import { cheapestLattice } from './lattice.ts';
import { peak } from './numbers.ts';
import { heatOf, type Weighted } from './positions.ts';

/** A game lasts until its last ship is found, and that is mostly a short one. */
const SHORT_SHIP_POWER = 2.3;
const LATTICE_BONUS = 0.2;
const INNER_LATTICE_BONUS = 0.1;
/** How sure the best cell is taken to be of getting a shot soon, and how fast that falls for lesser cells. */
const SOON = 0.4;
const SOON_POWER = 8;
const ROUNDS = 4;

/** Each cell's worth, from 0 to 1 for the best, given the odds of the positions with no hit on them. */
export function huntingWorth(rules: Rules, odds: readonly Weighted[], random: Random): number[] {
  const prizes = odds.map(({ position, weight }) => ({
    position,
    weight: weight / position.length ** SHORT_SHIP_POWER,
  }));
  const favour = latticeFavour(rules, odds, random);
  const favoured = (heat: readonly number[]): number[] =>
    scaled(heat.map((each, cell) => each * favour[cell]!));
  let worth = favoured(heatOf(rules, prizes));
  let spared = worth.map(() => 1);
  for (let round = 0; round < ROUNDS; round++) {
    spared = spared.map((before, cell) => (before + 1 - SOON * worth[cell]! ** SOON_POWER) / 2);
    worth = favoured(heatOf(rules, discounted(prizes, spared)).map((heat, cell) => heat / spared[cell]!));
  }
  return worth;
}

function discounted(prizes: readonly Weighted[], spared: readonly number[]): Weighted[] {
  return prizes.map(({ position, weight }) => {
    for (const cell of position.cells) weight *= spared[cell]!;
    return { position, weight };
  });
}

function latticeFavour(rules: Rules, odds: readonly Weighted[], random: Random): number[] {
  const shortest = odds.reduce((least, { position }) => Math.min(least, position.length), 26);
  const heat = heatOf(
    rules,
    odds.filter(({ position }) => position.length === shortest),
  );
  const lattice = cheapestLattice(
    rules.size,
    [...heat.keys()].filter((cell) => heat[cell]! > 0),
    shortest,
    random,
  );
  const favour = heat.map(() => 1);
  for (const cell of lattice) favour[cell]! += LATTICE_BONUS;
  return favour;
}

function scaled(values: readonly number[]): number[] {
  const top = peak(values) || 1;
  return values.map((value) => value / top);
}
