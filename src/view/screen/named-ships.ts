// Which ship of a fleet has which name, as far as the viewer knows it.

import { type Cell, sameCell } from '../../engine/grid.ts';
import { answersOf } from '../../engine/rules.ts';
import { covers, type Ship, shipCells, shipLength } from '../../engine/ship.ts';
import { type ShipKind, shipKinds } from '../../engine/ship-names.ts';
import { cellsNamed, isDestroyed, stateOf, type View } from '../../engine/view.ts';
import type { Sea } from '../cells.ts';

export interface NamedShip extends ShipKind {
  /** Where it lies, if the viewer knows that. */
  readonly ship?: Ship;
  /** The cells that the viewer knows to be its own. If it is not known where it lies, they are all hits. */
  readonly cells: readonly Cell[];
  readonly isSunk: boolean;
}

/**
 * Every ship of the rules, longest first. Unless the answers name them, an enemy's ships of one length are named
 * in the order in which they sink, so that a name tells nothing of where the others are.
 */
export function nameShips({ view, ships = [], own }: Pick<Sea, 'view' | 'ships' | 'own'>): NamedShip[] {
  const kinds = shipKinds(view.rules);
  const keepsOrder = own && ships.length > 0 && answersOf(view.rules) !== 'names';
  const told = keepsOrder ? [] : cellsTold(view, kinds);
  const unnamed = new Set(ships.filter((ship) => !told.flat().some((cell) => covers(ship, cell))));
  return kinds.map((kind, place) => {
    const [first] = told[place] ?? [];
    const ship = first
      ? [...view.sunk, ...ships].find((each) => covers(each, first))
      : [...unnamed].find((each) => shipLength(each) === kind.length);
    if (ship) unnamed.delete(ship);
    // Under `hits` no ship is told to have sunk, until the whole fleet has.
    const isToldSunk = first ? stateOf(view, first) === 'sunk' : view.afloat.length === 0;
    const isSunk = ship ? isDestroyed(view, ship) : isToldSunk;
    return { ...kind, ship, cells: ship ? shipCells(ship) : (told[place] ?? []), isSunk };
  });
}

/** For each ship of the fleet, cells that the answers have given to it. */
function cellsTold(view: View, kinds: readonly ShipKind[]): Cell[][] {
  if (answersOf(view.rules) === 'names') return kinds.map(({ name }) => cellsNamed(view, name));
  const sinkings =
    view.struck?.filter(({ result }) => result === 'sunk') ??
    view.sunk.map((ship) => ({ cell: ship.from, length: shipLength(ship) }));
  return kinds.map(({ length }, place) => {
    const sinking = sinkings.filter((each) => each.length === length)[
      place - view.rules.fleet.indexOf(length)
    ];
    return sinking ? [sinking.cell] : [];
  });
}

/** The name of the ship on this cell, if the viewer knows it. */
export function nameAt(cell: Cell, fleet: readonly NamedShip[]): string | undefined {
  return fleet.find(({ cells }) => cells.some((each) => sameCell(each, cell)))?.name;
}
