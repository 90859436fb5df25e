// What a shooter knows of the enemy's fleet, in words. How much that is depends on the rule `answers`.

import { type Cell, cellName } from '../engine/grid.ts';
import type { Rules } from '../engine/rules.ts';
import { answersOf, fleetCells } from '../engine/rules.ts';
import { shipName } from '../engine/ship.ts';
import { shipKinds } from '../engine/ship-names.ts';
import type { View } from '../engine/view.ts';
import { cellsIn, cellsNamed } from '../engine/view.ts';
import { listed, plural } from '../engine/words.ts';
import { unlocatedSinkings } from '../engine/wrecks.ts';

export function cellNames(cells: readonly Cell[]): string {
  return cells.map(cellName).join(', ') || 'none';
}

/** The ship cells that have not been hit. */
export function cellsLeft(view: View): number {
  return fleetCells(view.rules.fleet) - cellsIn(view, 'hit').length - cellsIn(view, 'sunk').length;
}

/** The sunk ships by their ends. One that may lie in several places is "length 3 at B8". */
export function sunkShips(view: View): string[] {
  const unlocated = unlocatedSinkings(view).map(
    ({ cell, length }) => `length ${length} at ${cellName(cell)}`,
  );
  return [...view.sunk.map(shipName), ...unlocated];
}

/** Under `names`, each ship afloat that has been hit, as in "Cruiser at B7 B8". */
export function damagedShips(view: View): string[] {
  return shipKinds(view.rules).flatMap(({ name, length }) => {
    const hits = cellsNamed(view, name).map(cellName);
    return hits.length > 0 && hits.length < length ? `${name} at ${hits.join(' ')}` : [];
  });
}

/** Such as "these lengths are afloat: 5, 3". */
export function describeLeft(view: View): string {
  if (answersOf(view.rules) !== 'hits') return `these lengths are afloat: ${view.afloat.join(', ')}`;
  return `the fleet of ${view.rules.fleet.join(', ')} has ${plural(cellsLeft(view), 'cell')} not yet hit`;
}

/** All that a chart shows. */
export function describeChart(view: View, sunkHeading = 'Sunk'): string[] {
  const rule = answersOf(view.rules);
  const list = (names: readonly string[]): string => names.join(', ') || 'none';
  const hits = cellNames(cellsIn(view, 'hit'));
  const misses = `Misses: ${cellNames(cellsIn(view, 'miss'))}.`;
  if (rule === 'hits') return [`Hits: ${cellNames(view.struck!.map(({ cell }) => cell))}.`, misses];
  const sunk = `${sunkHeading}: ${list(sunkShips(view))}.`;
  if (unlocatedSinkings(view).length > 0)
    return [sunk, `Hits, some of them on those ships: ${hits}.`, misses];
  return [sunk, `Hits on ships afloat: ${rule === 'names' ? list(damagedShips(view)) : hits}.`, misses];
}

/** Such as "Carrier (5), Battleship (4) and Destroyer (2)". */
export function describeKinds(rules: Rules): string {
  return listed(shipKinds(rules).map(({ name, length }) => `${name} (${length})`));
}
