// From what was heard at the table to an answer that can be true.
import { fitsSomeFleet } from '../../computer/feasibility.ts';
import { assertAnswers } from '../../engine/audit.ts';
import { type Cell, cellName } from '../../engine/grid.ts';
import { fail, ProblemError, refusalOf } from '../../engine/problem.ts';
import { covers, placements, type Ship, shipName } from '../../engine/ship.ts';
import { type Answer, answerName, Chart, type View } from '../../engine/view.ts';
import { listed } from '../../engine/words.ts';
import type { Report } from './words.ts';

/** Several ships fit a `sunk`. Only the player can say which it was. */
export class AmbiguousSinking extends ProblemError {
  constructor(
    readonly cell: Cell,
    readonly ships: readonly Ship[],
  ) {
    const example = `${cellName(cell)} sunk ${shipName(ships[0]!)}`;
    const message = `the ship that sank may be ${listed(ships.map(shipName), 'or')}: say which, as in "${example}"`;
    super([{ severity: 'error', code: 'ambiguous', message }]);
  }
}

/** The one answer that fits the report and some legal fleet. */
export function answerFor(view: View, cell: Cell, report: Report): Answer {
  const [answer, ...others] = readingsOf(view, cell, report).filter((each) => mayBeTrue(view, each));
  if (!answer) {
    const said = answerName({ ...report, cell }) + (report.length === undefined ? '' : ` ${report.length}`);
    const advice = 'ask again, or undo an earlier answer';
    fail(
      'impossible',
      `"${cellName(cell)} ${said}" cannot be true, as no fleet fits all the answers: ${advice}`,
    );
  }
  if (others.length === 0) return answer;
  throw new AmbiguousSinking(
    cell,
    [answer, ...others].map(({ ship }) => ship!),
  );
}

function readingsOf(view: View, cell: Cell, { result, ship, length }: Report): Answer[] {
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

/** Where a crowded grid outlasts the search, the player's word stands. */
function mayBeTrue(view: View, answer: Answer): boolean {
  const chart = Chart.copyOf(view);
  chart.mark(answer);
  return fitsSomeFleet(chart) !== 'impossible';
}
