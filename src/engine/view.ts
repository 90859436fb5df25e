import { type Cell, cellAt, cellIndex } from './grid.ts';
import type { Rules } from './rules.ts';
import { type Ship, shipCells, shipLength } from './ship.ts';

export const RESULTS = ['miss', 'hit', 'sunk'] as const;
export type Result = (typeof RESULTS)[number];

/** What a shooter is told about a shot. Sinking a ship shows its cells. */
export interface Answer {
  readonly cell: Cell;
  readonly result: Result;
  readonly ship?: Ship;
}

/** All that a player knows of the enemy's waters. It has no hidden ships in it. */
export interface View {
  readonly rules: Rules;
  /** Row by row. A `hit` belongs to a ship still afloat. */
  readonly cells: readonly (Result | 'untried')[];
  readonly sunk: readonly Ship[];
  /** The lengths of the ships not yet sunk, longest first. */
  readonly afloat: readonly number[];
}

/** A view that is kept up to date from the answers. */
export class Chart implements View {
  readonly cells: (Result | 'untried')[];
  readonly sunk: Ship[] = [];
  readonly afloat: number[];

  constructor(readonly rules: Rules) {
    this.cells = Array(rules.size.columns * rules.size.rows).fill('untried');
    this.afloat = [...rules.fleet];
  }

  mark({ cell, result, ship }: Answer): void {
    this.cells[cellIndex(this.rules.size, cell)] = result;
    if (!ship) return;
    for (const part of shipCells(ship)) this.cells[cellIndex(this.rules.size, part)] = 'sunk';
    this.sunk.push(ship);
    this.afloat.splice(this.afloat.indexOf(shipLength(ship)), 1);
  }
}

export function stateOf(view: View, cell: Cell): Result | 'untried' {
  return view.cells[cellIndex(view.rules.size, cell)]!;
}

export function cellsIn(view: View, state: Result | 'untried'): Cell[] {
  const cells: Cell[] = [];
  view.cells.forEach((each, index) => {
    if (each === state) cells.push(cellAt(view.rules.size, index));
  });
  return cells;
}
