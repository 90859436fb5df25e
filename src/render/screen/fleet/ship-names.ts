import { type Ship, sameShip, shipLength } from '../../../engine/ship.ts';
import type { Sea } from '../sea/tiles.ts';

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

export interface NamedShip {
  readonly name: string;
  readonly length: number;
  /** Where it lies, if the viewer knows that. */
  readonly ship?: Ship;
  readonly isSunk: boolean;
}

/**
 * Every ship of the rules, longest first. An enemy's ships of one length are named in the order in which
 * they sink, so that a name tells nothing of where the others are.
 */
export function nameShips({ view, ships = [], own }: Pick<Sea, 'view' | 'ships' | 'own'>): NamedShip[] {
  const isSunk = (ship: Ship): boolean => view.sunk.some((other) => sameShip(ship, other));
  const known = own && ships.length > 0 ? ships : [...view.sunk, ...ships.filter((ship) => !isSunk(ship))];
  const { fleet } = view.rules;
  return fleet.map((length, place) => {
    const rank = place - fleet.indexOf(length);
    const ship = known.filter((each) => shipLength(each) === length)[rank];
    const names = NAMES[length] ?? LONGER;
    const round = Math.floor(rank / names.length);
    const name = names[rank % names.length] + (round > 0 ? ` ${round + 1}` : '');
    return { name, length, ship, isSunk: ship !== undefined && isSunk(ship) };
  });
}

/** The name of a ship whose place is known. */
export function nameOfShip(ship: Ship, fleet: readonly NamedShip[]): string {
  return fleet.find((each) => each.ship && sameShip(each.ship, ship))?.name ?? 'ship';
}
