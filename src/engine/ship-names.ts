// What the ships of a fleet are called.

import { countOf } from './numbers.ts';
import type { Rules } from './rules.ts';

/** By length. Where a board file may name a ship instead of giving its length, these agree with it. */
const NAMES: Record<number, readonly string[]> = {
  1: ['Launch', 'Skiff', 'Tug', 'Dinghy'],
  2: ['Destroyer', 'Patrol Boat', 'Corvette'],
  3: ['Cruiser', 'Submarine', 'Frigate'],
  4: ['Battleship', 'Monitor'],
  5: ['Carrier', 'Flagship'],
  6: ['Dreadnought'],
};
const LONGER = ['Leviathan'];

export const ALL_SHIP_NAMES: readonly string[] = [...Object.values(NAMES).flat(), ...LONGER];

export interface ShipKind {
  readonly name: string;
  readonly length: number;
}

/** In the order of the fleet. A name that comes again gets a number, as in "Launch 2". */
export function shipKinds({ fleet }: Rules): ShipKind[] {
  const used: string[] = [];
  return fleet.map((length, place) => {
    const names = NAMES[length] ?? LONGER;
    const name = names[(place - fleet.indexOf(length)) % names.length]!;
    used.push(name);
    const count = countOf(used, name);
    return { name: count > 1 ? `${name} ${count}` : name, length };
  });
}

/** The ship of this fleet that has the name, in any letter case. */
export function kindNamed(rules: Rules, name: string): ShipKind | undefined {
  return shipKinds(rules).find((kind) => kind.name.toLowerCase() === name.toLowerCase());
}
