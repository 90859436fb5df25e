// Whether a puzzle that was read is fair: it has exactly one solution. If not, why.

import { type Cell, cellAt, cellName } from '../../engine/grid.ts';
import { fail, type Problem, problem } from '../../engine/problem.ts';
import type { Rules } from '../../engine/rules.ts';
import { disagreement, ruleValue } from '../../notation/rules.ts';
import { contentStart } from '../../notation/text.ts';
import { Coach } from './logic/coach.ts';
import type { Fault } from './logic/faults.ts';
import { type GridLine, layoutRules, markOfGiven, partsOf } from './logic/puzzle.ts';
import { Sheet } from './logic/sheet.ts';
import { caseLimit, type Solutions } from './logic/solver.ts';
import type { ReadPuzzle } from './notation/read.ts';

/** Of the rules that the flags state, only the size and the fleet concern a puzzle. */
export function assertAgrees({ puzzle, start }: ReadPuzzle, stated: Partial<Rules>): void {
  const rules = layoutRules(puzzle);
  const name = disagreement(rules, stated, ['size', 'fleet']);
  if (!name) return;
  const message = `this puzzle has ${name} ${ruleValue(rules, name)}, but the flags ask for ${ruleValue(stated, name)}`;
  fail('rules-conflict', message, contentStart(start));
}

export function problemsOf(read: ReadPuzzle, solutions: Solutions): Problem[] {
  const { count, undecided, otherShips } = solutions;
  if (count === 0 && !undecided) return [noSolution(read)];
  return [
    ...(otherShips ? [severalSolutions(read, solutions)] : []),
    ...(undecided ? [ranOut(read, solutions)] : []),
  ];
}

/** Where deduction alone comes upon a contradiction, that is the cause. */
function noSolution({ puzzle, start, locationOf }: ReadPuzzle): Problem {
  const sheet = Sheet.of(puzzle);
  const coach = new Coach(sheet);
  const steps = coach.deductions();
  const { fault, contradiction } = coach;
  const cause = contradiction
    ? `${steps.length > 0 ? 'it follows that ' : ''}${contradiction}`
    : 'no way to place the fleet gives these totals';
  const place = fault && placeOf(fault, sheet);
  const at = place ? locationOf(place) : contentStart(start);
  return problem('no-solution', `the puzzle has no solution: ${cause}`, at);
}

function placeOf(fault: Fault, { lines }: Sheet): Cell | GridLine | undefined {
  if ('line' in fault) return lines.gridLine(fault.line);
  if ('length' in fault) return undefined;
  return lines.shipOf('run' in fault ? fault.run : fault.shape.at).from;
}

function severalSolutions({ puzzle, locationOf }: ReadPuzzle, { ships, otherShips }: Solutions): Problem {
  const [first, second] = [ships!, otherShips!].map((each) => partsOf(puzzle.size, each).map(markOfGiven));
  const cell = cellAt(
    puzzle.size,
    first!.findIndex((mark, index) => mark === 'ship' && second![index] === 'water'),
  );
  const message = `the puzzle has more than one solution: ${cellName(cell)} is a ship cell in one, and water in another`;
  return problem('several-solutions', message, locationOf(cell));
}

function ranOut({ puzzle, start }: ReadPuzzle, { count }: Solutions): Problem {
  const found = count === 0 ? 'no solution' : count === 1 ? 'one solution' : `${count} solutions`;
  const message = `the search gave up after ${caseLimit(puzzle)} cases, with ${found} found so far: more givens would settle it`;
  return problem('undecided', message, contentStart(start));
}
