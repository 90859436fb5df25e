import { assertOnGrid, type Cell, cellAt, cellIndex, cellName } from './grid.ts';
import { sum } from './numbers.ts';
import { fail } from './problem.ts';
import { answersOf, fleetCells, type Rules } from './rules.ts';
import { type Ship, shipCells, shipName } from './ship.ts';

export const RESULTS = ['miss', 'hit', 'sunk'] as const;
export type Result = (typeof RESULTS)[number];

/** What a shooter is told about a shot. The rule `answers` says which of the details come with it. */
export interface Answer {
  readonly cell: Cell;
  readonly result: Result;
  /** Under `cells`, where the ship that sank lay. */
  readonly ship?: Ship;
  /** Under `names`, the ship that was hit or sunk. */
  readonly name?: string;
  /** Comes with every name, and under `lengths` with a sinking. */
  readonly length?: number;
}

/** All that a player knows of the enemy's waters. It has no hidden ships in it. */
export interface View {
  readonly rules: Rules;
  /** Row by row. A hit is `sunk` once the answers prove that its ship has sunk. */
  readonly cells: readonly (Result | 'untried')[];
  /** The sunk ships whose cells are all known. */
  readonly sunk: readonly Ship[];
  /** The lengths of the ships not known to have sunk, longest first. */
  readonly afloat: readonly number[];
  /** The answers that were no miss, in their order. Under `cells` they are left out, since they add nothing. */
  readonly struck?: readonly Answer[];
}

export function stateOf(view: View, cell: Cell): Result | 'untried' {
  return view.cells[cellIndex(view.rules.size, cell)]!;
}

/** Throws unless the cell is on the grid, and no shot has fallen on it. */
export function assertUntried(view: View, cell: Cell): void {
  assertOnGrid(view.rules.size, cell);
  const state = stateOf(view, cell);
  if (state !== 'untried') {
    fail('repeat-shot', `${cellName(cell)} was already fired at (${state}): choose another cell`);
  }
}

/** Whether no shot has fallen on any cell of this ship. */
export function isUntried(view: View, ship: Ship): boolean {
  return shipCells(ship).every((cell) => stateOf(view, cell) === 'untried');
}

/** Whether shots have fallen on all cells of this ship. Only one who sees the ship may know that it has sunk. */
export function isDestroyed(view: View, ship: Ship): boolean {
  return shipCells(ship).every((cell) => stateOf(view, cell) !== 'untried');
}

/** Whether these answers to new shots sink every ship that is still afloat. */
export function sinksAll({ rules, afloat, struck = [] }: View, answers: readonly Answer[]): boolean {
  if (answersOf(rules) !== 'hits')
    return sum(answers, ({ result }) => Number(result === 'sunk')) === afloat.length;
  return struck.length + sum(answers, ({ result }) => Number(result === 'hit')) === fleetCells(rules.fleet);
}

/** Under `names`, where the ship of this name is known to have been hit. */
export function cellsNamed({ struck = [] }: Pick<View, 'struck'>, name: string): Cell[] {
  return struck.filter((answer) => answer.name === name).map(({ cell }) => cell);
}

/** Such as `miss`, `sunk B6-B7`, `hit Cruiser` or `sunk length 3`. */
export function answerName({ result, ship, name, length }: Omit<Answer, 'cell'>): string {
  const detail = ship ? shipName(ship) : (name ?? (length && `length ${length}`));
  return detail ? `${result} ${detail}` : result;
}

export function cellsIn(view: View, state: Result | 'untried'): Cell[] {
  const cells: Cell[] = [];
  view.cells.forEach((each, index) => {
    if (each === state) cells.push(cellAt(view.rules.size, index));
  });
  return cells;
}
