// Where one ship could lie, judged alone.
import { cellIndex } from '../engine/grid.ts';
import { type Berth, berthOf } from '../engine/harbour.ts';
import type { Rules } from '../engine/rules.ts';
import { placements, type Ship, shipCells } from '../engine/ship.ts';
import type { View } from '../engine/view.ts';

export interface Position extends Berth {
  /** Its place among all the positions of these rules. */
  readonly id: number;
  readonly length: number;
  /** Indices into a view's cells. */
  readonly cells: readonly number[];
  /** The cells around it that must be water: none where ships may touch. */
  readonly moat: readonly number[];
}

const known = new WeakMap<Rules, readonly Position[]>();

/** Every position on an empty grid, for each length in the fleet. */
export function allPositions(rules: Rules): readonly Position[] {
  if (!known.has(rules)) {
    const ships = [...new Set(rules.fleet)].flatMap((length) => placements(rules.size, length));
    known.set(
      rules,
      ships.map((ship, id) => positionOf(rules, ship, id)),
    );
  }
  return known.get(rules)!;
}

/** The positions that a ship still afloat could have. */
export function openPositions({ rules, cells, afloat }: View): Position[] {
  const isUntried = (cell: number): boolean => cells[cell] === 'untried';
  const mayBeAfloat = (cell: number): boolean => isUntried(cell) || cells[cell] === 'hit';
  const mayBeWater = (cell: number): boolean => isUntried(cell) || cells[cell] === 'miss';
  return allPositions(rules).filter(
    (position) =>
      afloat.includes(position.length) &&
      position.cells.every(mayBeAfloat) &&
      // A ship that was hit everywhere would have sunk.
      position.cells.some(isUntried) &&
      position.moat.every(mayBeWater),
  );
}

export function hitsOn(view: View, position: Position): number {
  let hits = 0;
  for (const cell of position.cells) if (view.cells[cell] === 'hit') hits++;
  return hits;
}

/** For each cell, the sum of the weights of the positions that cross it. */
export function heatOf(
  view: View,
  positions: readonly Position[],
  weigh: (position: Position) => number,
): Float64Array {
  const heat = new Float64Array(view.cells.length);
  for (const position of positions) {
    const weight = weigh(position);
    for (const cell of position.cells) heat[cell]! += weight;
  }
  return heat;
}

function positionOf(rules: Rules, ship: Ship, id: number): Position {
  const indices = (area: Ship): number[] => shipCells(area).map((cell) => cellIndex(rules.size, cell));
  const cells = indices(ship);
  const moat = rules.touch ? [] : indices(widened(rules, ship)).filter((cell) => !cells.includes(cell));
  const { top, bottom, columns } = berthOf(rules, ship);
  return { ship, top, bottom, columns, id, length: cells.length, cells, moat };
}

function widened({ size }: Rules, { from, to }: Ship): Ship {
  return {
    from: { column: Math.max(from.column - 1, 0), row: Math.max(from.row - 1, 0) },
    to: { column: Math.min(to.column + 1, size.columns - 1), row: Math.min(to.row + 1, size.rows - 1) },
  };
}
