// A position is one place for one ship, judged without regard to the other ships afloat.

import { cellIndex, type Size } from '../engine/grid.ts';
import { type Footprint, footprintOf } from '../engine/layouts/occupancy.ts';
import type { Rules } from '../engine/rules.ts';
import { answersOf, withoutLengths } from '../engine/rules.ts';
import {
  placements,
  type Ship,
  sameShip,
  shipCells,
  covers as shipCovers,
  shipLength,
  surroundings,
} from '../engine/ship.ts';
import type { Answer, View } from '../engine/view.ts';
import { cellsNamed } from '../engine/view.ts';

export interface Position extends Footprint {
  /** Its index in `allPositions`. */
  readonly id: number;
  readonly length: number;
  /** Indices into a view's cells. */
  readonly cells: readonly number[];
  /** The cells around it that must be water: none where ships may touch. */
  readonly moat: readonly number[];
}

export interface Weighted {
  readonly position: Position;
  readonly weight: number;
}

/** Works a table out once for each set of rules: a player needs it for every shot. */
export function oncePerRules<T>(make: (rules: Rules) => T): (rules: Rules) => T {
  const made = new WeakMap<Rules, T>();
  return (rules) => {
    if (!made.has(rules)) made.set(rules, make(rules));
    return made.get(rules)!;
  };
}

/** Every position on an empty grid, for each length in the fleet. */
export const allPositions = oncePerRules((rules): readonly Position[] =>
  [...new Set(rules.fleet)]
    .flatMap((length) => placements(rules.size, length))
    .map((ship, id) => positionOf(rules, ship, id)),
);

const positionsByFirstCell = oncePerRules((rules) => {
  const starting: Position[][] = Array.from({ length: rules.size.columns * rules.size.rows }, () => []);
  for (const position of allPositions(rules)) starting[position.cells[0]!]!.push(position);
  return starting;
});

/** The positions of the ships of a legal fleet. */
export function positionsOf(rules: Rules, ships: readonly Ship[]): Position[] {
  const starting = positionsByFirstCell(rules);
  return ships.map(
    (ship) => starting[cellIndex(rules.size, ship.from)]!.find((each) => sameShip(each.ship, ship))!,
  );
}

/** The lengths of the ships whose cells are not all known: those afloat, and sunk ones that may lie in several places. */
export function unlocated({ rules, sunk, afloat, struck }: View): readonly number[] {
  return struck ? withoutLengths(rules.fleet, sunk.map(shipLength)) : afloat;
}

/** The hits that those ships must cover. */
export function openHits(view: View): number[] {
  if (!view.struck) return indicesOf(view, 'hit');
  return view.struck
    .filter(({ cell }) => !view.sunk.some((ship) => shipCovers(ship, cell)))
    .map(({ cell }) => cellIndex(view.rules.size, cell))
    .sort((a, b) => a - b);
}

/** The positions that those ships could have. Any layout of them that covers the open hits would give this view. */
export function openPositions(view: View): Position[] {
  const lengths = unlocated(view);
  const cells = [...view.cells];
  if (view.struck) for (const hit of openHits(view)) cells[hit] = 'hit';
  const agrees = agreementWith(view);
  return allPositions(view.rules).filter(
    (position) => lengths.includes(position.length) && fitsAmong(cells, position) && agrees(position),
  );
}

/** For an open position. */
export function hitsOn(view: View, position: Position): number {
  let hits = 0;
  for (const cell of position.cells) if (view.cells[cell] !== 'untried') hits++;
  return hits;
}

/** Like `cells.includes`, but as quick for a long ship as for a short one: its cells are evenly spaced. */
export function covers({ cells, length }: Position, cell: number): boolean {
  const first = cells[0]!;
  if (cell < first || cell > cells[length - 1]!) return false;
  return cell === first || (cell - first) % (cells[1]! - first) === 0;
}

export function crossesAny(position: Position, cells: readonly number[]): boolean {
  return cells.length > 0 && position.cells.some((cell) => cells.includes(cell));
}

export function isAlongEdge({ columns, rows }: Size, { from, to }: Ship): boolean {
  return to.row === 0 || to.column === 0 || from.row === rows - 1 || from.column === columns - 1;
}

/** The cells of water between a ship and the nearest edge. */
export function edgeGap({ columns, rows }: Size, { from, to }: Ship): number {
  return Math.min(from.column, from.row, columns - 1 - to.column, rows - 1 - to.row);
}

/** For each cell, the sum of the weights of the positions that cross it. */
export function weightByCell({ size }: Rules, positions: readonly Weighted[]): number[] {
  const heat = Array<number>(size.columns * size.rows).fill(0);
  for (const { position, weight } of positions) for (const cell of position.cells) heat[cell]! += weight;
  return heat;
}

export function indicesOf({ cells }: View, state: 'hit' | 'untried'): number[] {
  const indices: number[] = [];
  for (let cell = 0; cell < cells.length; cell++) if (cells[cell] === state) indices.push(cell);
  return indices;
}

function fitsAmong(cells: View['cells'], position: Position): boolean {
  for (const cell of position.cells) if (cells[cell] !== 'untried' && cells[cell] !== 'hit') return false;
  for (const cell of position.moat) if (cells[cell] === 'hit' || cells[cell] === 'sunk') return false;
  return true;
}

/** Gives the test of whether a ship in a position would have answered the hits on it as they were answered. */
function agreementWith(view: View): (position: Position) => boolean {
  const { rules, struck = [] } = view;
  const isAfloat = (position: Position): boolean => hitsOn(view, position) < position.length;
  const cells = struck.map(({ cell }) => cellIndex(rules.size, cell));
  const answersOn = (position: Position): Answer[] =>
    hitsOn(view, position) > 0 ? struck.filter((_, order) => covers(position, cells[order]!)) : [];
  switch (answersOf(rules)) {
    case 'cells':
      return isAfloat;
    case 'hits':
      return () => true;
    case 'names':
      return (position) => {
        const answers = answersOn(position);
        const { name, length } = answers[0] ?? {};
        if (!name) return true;
        const hasAllItsHits = answers.length === cellsNamed(view, name).length;
        return length === position.length && hasAllItsHits && answers.every((each) => each.name === name);
      };
    case 'lengths':
      return (position) => {
        const answers = answersOn(position);
        const sinking = answers.find(({ result }) => result === 'sunk');
        if (isAfloat(position)) return !sinking;
        return sinking === answers.at(-1) && sinking?.length === position.length;
      };
  }
}

function positionOf(rules: Rules, ship: Ship, id: number): Position {
  const indices = (area: Ship): number[] => shipCells(area).map((cell) => cellIndex(rules.size, cell));
  const cells = indices(ship);
  const moat = rules.touch
    ? []
    : indices(surroundings(rules.size, ship)).filter((cell) => !cells.includes(cell));
  const { top, bottom, columns } = footprintOf(rules, ship);
  return { ship, top, bottom, columns, id, length: cells.length, cells, moat };
}
