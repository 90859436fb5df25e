import { type Cell, cellAt, cellIndex } from './grid.ts';
import { sum } from './numbers.ts';
import type { Rules } from './rules.ts';
import { type Ship, shipCells, shipLength, shipName } from './ship.ts';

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

  static copyOf({ rules, cells, sunk, afloat }: View): Chart {
    return Object.assign(new Chart(rules), { cells: [...cells], sunk: [...sunk], afloat: [...afloat] });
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

/** Whether no shot has fallen on any cell of this ship. */
export function isUntried(view: View, ship: Ship): boolean {
  return shipCells(ship).every((cell) => stateOf(view, cell) === 'untried');
}

/** Whether these answers to new shots sink every ship that is still afloat. */
export function sinksAll(view: View, answers: readonly Answer[]): boolean {
  return sum(answers, ({ result }) => Number(result === 'sunk')) === view.afloat.length;
}

/** `miss`, `hit` or `sunk B6-B7`. */
export function answerName({ result, ship }: Answer): string {
  return ship ? `${result} ${shipName(ship)}` : result;
}

export function cellsIn(view: View, state: Result | 'untried'): Cell[] {
  const cells: Cell[] = [];
  view.cells.forEach((each, index) => {
    if (each === state) cells.push(cellAt(view.rules.size, index));
  });
  return cells;
}
