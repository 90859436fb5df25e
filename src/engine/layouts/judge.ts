// The one judge of layouts, for files, prompts and bots alike.

import { cellName, edgeCrossed, isCell, isOnGrid, type Size } from '../grid.ts';
import { offBoardProblem, type Problem, ProblemError, problem } from '../problem.ts';
import { type Rules, withoutLengths } from '../rules.ts';
import { distance, isStraight, type Ship, shipLength, shipName } from '../ship.ts';
import { listed, listedBriefly } from '../words.ts';

interface LayoutProblem extends Problem {
  /** The index of the ship at fault; absent when ships are missing. */
  readonly ship?: number;
}

/** Everything that keeps these ships from being a complete, legal fleet. */
export function judgeLayout(rules: Rules, ships: readonly Ship[]): LayoutProblem[] {
  const problems: LayoutProblem[] = [];
  const placed: Ship[] = [];
  for (const ship of ships) {
    for (const found of positionProblems(rules, placed, ship))
      problems.push({ ...found, ship: placed.length });
    placed.push(ship);
  }
  return hasLengthsOf(rules.fleet, ships) ? problems : [...problems, ...fleetProblems(rules, ships)];
}

/** A fast check for the usual case, so that `fleetProblems` runs only if it may have something to report. */
function hasLengthsOf(fleet: readonly number[], ships: readonly Ship[]): boolean {
  const left = fleet.slice();
  for (const ship of ships) {
    const place = left.indexOf(shipLength(ship));
    if (place < 0) return false;
    left[place] = 0;
  }
  return ships.length === fleet.length;
}

export function assertLayout(rules: Rules, ships: readonly Ship[]): void {
  const problems = judgeLayout(rules, ships);
  if (problems.length > 0) throw new ProblemError(problems);
}

export function missingLengths(rules: Rules, ships: readonly Ship[]): number[] {
  return withoutLengths(rules.fleet, ships.map(shipLength));
}

/** What is wrong with where a ship lies, given the ships placed before it. */
export function positionProblems(rules: Rules, placed: readonly Ship[], ship: Ship): Problem[] {
  const misshapen = shapeProblem(ship);
  if (misshapen) return [misshapen];
  const problems = edgeProblems(rules.size, ship);
  for (const other of placed) {
    const apart = distance(ship, other);
    if (apart > (rules.touch ? 0 : 1) || shapeProblem(other)) continue;
    problems.push(apart === 0 ? overlap(ship, other) : touching(ship, other));
  }
  return problems;
}

function shapeProblem(ship: Ship): Problem | undefined {
  const { from, to } = ship;
  if (!isCell(from) || !isCell(to)) {
    return problem('syntax', "a ship's ends must be cells, whose columns and rows are whole numbers");
  }
  if (!isStraight(ship)) {
    return problem(
      'not-straight',
      `${shipName(ship)} is not straight: its ends must share a row or a column`,
    );
  }
  if (from.column > to.column || from.row > to.row) {
    return problem('syntax', `${shipName(ship)} has its ends reversed: the top or left one comes first`);
  }
  return undefined;
}

function edgeProblems(size: Size, ship: Ship): Problem[] {
  const outside = [ship.from, ship.to].find((end) => !isOnGrid(size, end));
  if (!outside) return [];
  return [
    offBoardProblem((letteredRows) => {
      const { name, limit } = edgeCrossed(size, outside, letteredRows)!;
      const noZero =
        outside.row === -1 && outside.column >= 0
          ? `there is no ${letteredRows ? 'column' : 'row'} 0, so `
          : '';
      return `${describe(ship)} runs over ${name} (${limit}): ${noZero}move it onto the grid`;
    }),
  ];
}

function overlap(ship: Ship, other: Ship): Problem {
  const shared = cellName({
    column: Math.max(ship.from.column, other.from.column),
    row: Math.max(ship.from.row, other.from.row),
  });
  return problem('overlap', `${describe(ship)} overlaps ${describe(other)} at ${shared}: move one of them`);
}

function touching(ship: Ship, other: Ship): Problem {
  const rule = 'leave water between them, also at the corners';
  return problem('touching', `${describe(ship)} touches ${describe(other)}: ${rule}`);
}

/** An end before A0 or after column Z has no name, so such a ship goes by its other end. */
function describe(ship: Ship): string {
  const { from, to } = ship;
  if (from.column < 0 || from.row < -1) return `the ${shipLength(ship)}-ship at ${cellName(to)}`;
  return to.column > 25 ? `the ${shipLength(ship)}-ship at ${cellName(from)}` : shipName(ship);
}

function fleetProblems(rules: Rules, ships: readonly Ship[]): LayoutProblem[] {
  const missing = [...rules.fleet];
  const extra: Ship[] = [];
  const sound = ships.filter((ship) => !shapeProblem(ship));
  for (const ship of sound) {
    const place = missing.indexOf(shipLength(ship));
    if (place < 0) extra.push(ship);
    else missing.splice(place, 1);
  }
  // A misshapen ship is reported already, and has no length: it stands for one that is missing.
  const misshapen = ships.length - sound.length;
  const faults: string[] = [];
  if (missing.length > misshapen) {
    faults.push(`missing ${missing.length > 1 ? 'ships' : 'a ship'} of length ${listed(missing)}`);
  }
  if (extra.length > 0) {
    faults.push(
      `extra: ${listedBriefly(extra.map((ship) => `${describe(ship)} (length ${shipLength(ship)})`))}`,
    );
  }
  if (faults.length === 0) return [];
  const found = problem('fleet', `the fleet must be ${rules.fleet.join(',')}; ${faults.join('; ')}`);
  return [extra[0] ? { ...found, ship: ships.indexOf(extra[0]) } : found];
}
