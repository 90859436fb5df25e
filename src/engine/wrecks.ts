// Where sunk ships lie, when a sinking tells only the ship's length. The reasoning is a person's: it looks at the
// hits around each sinking, and never marks a cell that it has not proved.

import { type Cell, cellIndex, isOnGrid, sameCell } from './grid.ts';
import { covers, type Ship, shipCells, shipsThrough, surroundings } from './ship.ts';
import { type Answer, cellsIn, stateOf, type View } from './view.ts';

/** The sinkings whose ships are not yet among `view.sunk`. */
export function unlocatedSinkings({ struck = [], sunk }: View): Answer[] {
  return struck.filter(({ cell, result }) => result === 'sunk' && !sunk.some((ship) => covers(ship, cell)));
}

/** Where the ship may lie that this answer sank: on hits that came before it, and clear of the other sunk ships. */
export function placesOfSinking(view: View, sinking: Answer): Ship[] {
  const { struck = [], sunk } = view;
  const earlier = struck.includes(sinking) ? struck.slice(0, struck.indexOf(sinking)) : struck;
  const isFree = (cell: Cell): boolean =>
    sameCell(cell, sinking.cell) ||
    (earlier.some((each) => each.result === 'hit' && sameCell(each.cell, cell)) &&
      !sunk.some((ship) => covers(ship, cell)));
  return shipsThrough(sinking.cell, sinking.length!).filter(
    (ship) => shipCells(ship).every(isFree) && !touchesHit(view, ship),
  );
}

/** The sunk ships that can now be located, and the cells of the others that are certain to be part of one. */
export function provedWrecks(view: View): { ships: Ship[]; cells: Cell[] } {
  let places = unlocatedSinkings(view).map((sinking) => placesOfSinking(view, sinking));
  if (places.length === 0) return { ships: [], cells: [] };
  for (;;) {
    const cells = certainCells(view, places);
    const narrowed = places.map((own, index) => narrow(own, places.toSpliced(index, 1), cells));
    if (narrowed.flat().length === places.flat().length) {
      return { ships: places.filter(({ length }) => length === 1).flat(), cells };
    }
    places = narrowed;
  }
}

/** Besides the cells that are known already, those that a sunk ship takes anyway, and the hits that no ship afloat can have. */
function certainCells(view: View, places: readonly Ship[][]): Cell[] {
  const taken = [...cellsIn(view, 'sunk'), ...places.flatMap(sharedCells)];
  const isOpen = (cell: Cell): boolean =>
    isOnGrid(view.rules.size, cell) &&
    stateOf(view, cell) !== 'miss' &&
    !taken.some((each) => sameCell(each, cell));
  const mayFloat = (ship: Ship): boolean =>
    shipCells(ship).every(isOpen) && shipCells(ship).some((cell) => stateOf(view, cell) === 'untried');
  const lengths = [...new Set(view.afloat)];
  const stranded = cellsIn(view, 'hit').filter(
    (hit) =>
      places.flat().some((ship) => covers(ship, hit)) &&
      !lengths.some((length) => shipsThrough(hit, length).some(mayFloat)),
  );
  return [...taken, ...stranded];
}

/** A sunk ship leaves room for each of the others, and takes the certain cells that none of them can reach. */
function narrow(own: readonly Ship[], others: readonly Ship[][], certain: readonly Cell[]): Ship[] {
  const reaches = (ships: readonly Ship[], cell: Cell): boolean => ships.some((ship) => covers(ship, cell));
  const needed = certain.filter((cell) => reaches(own, cell) && !reaches(others.flat(), cell));
  const leavesRoom = (ship: Ship): boolean =>
    others.every((places) => places.some((other) => !shipCells(other).some((cell) => covers(ship, cell))));
  return own.filter((ship) => needed.every((cell) => covers(ship, cell)) && leavesRoom(ship));
}

function sharedCells([first, ...rest]: readonly Ship[]): Cell[] {
  return first ? shipCells(first).filter((cell) => rest.every((ship) => covers(ship, cell))) : [];
}

/** Whether a hit lies beside the ship, where the rules allow none. */
function touchesHit({ rules, cells }: View, ship: Ship): boolean {
  if (rules.touch) return false;
  return shipCells(surroundings(rules.size, ship)).some(
    (cell) => !covers(ship, cell) && ['hit', 'sunk'].includes(cells[cellIndex(rules.size, cell)]!),
  );
}
