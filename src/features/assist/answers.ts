// From what was heard at the table to an answer that can be true.

import { fitsSomeFleet } from '../../computer/feasibility.ts';
import { assertAnswers } from '../../engine/audit.ts';
import { type Cell, cellName } from '../../engine/grid.ts';
import { fail, ProblemError, refusalOf } from '../../engine/problem.ts';
import { covers, placements, type Ship, shipName } from '../../engine/ship.ts';
import { type Answer, answerName, Chart, type View } from '../../engine/view.ts';
import { listed } from '../../engine/words.ts';
import type { HeardAnswer } from './lines.ts';

/** Several ships fit a `sunk`, and only the player can say which it was. */
export function ambiguousSinking(cell: Cell, ships: readonly Ship[]): ProblemError {
  const example = `${cellName(cell)} sunk ${shipName(ships[0]!)}`;
  const message = `the ship that sank may be ${listed(ships.map(shipName), 'or')}: say which, as in "${example}"`;
  return new ProblemError([{ severity: 'error', code: 'ambiguous', message }]);
}

/** The answers that fit what was heard, and some legal fleet. Throws if there is none. */
export function answersFor(view: View, cell: Cell, heard: HeardAnswer): Answer[] {
  const answers = readingsOf(view, cell, heard).filter((each) => mayBeTrue(view, each));
  if (answers.length > 0) return answers;
  const said = answerName({ ...heard, cell }) + (heard.length === undefined ? '' : ` ${heard.length}`);
  const advice = 'ask again, or undo an earlier answer';
  return fail(
    'impossible',
    `"${cellName(cell)} ${said}" cannot be true, as no fleet fits all the answers: ${advice}`,
  );
}

function readingsOf(view: View, cell: Cell, { result, ship, length }: HeardAnswer): Answer[] {
  if (result !== 'sunk' || ship) {
    const answer = ship ? { cell, result, ship } : { cell, result };
    assertAnswers(view, [cell], [answer]);
    return [answer];
  }
  return [...new Set(view.afloat)]
    .filter((each) => length === undefined || each === length)
    .flatMap((each) => placements(view.rules.size, each))
    .filter((each) => covers(each, cell))
    .map((each) => ({ cell, result, ship: each }))
    .filter((answer) => !refusalOf(() => assertAnswers(view, [cell], [answer])));
}

/** On a crowded grid the search may give up, and then the answer is believed. */
function mayBeTrue(view: View, answer: Answer): boolean {
  const chart = Chart.copyOf(view);
  chart.mark(answer);
  return fitsSomeFleet(chart) !== 'impossible';
}
