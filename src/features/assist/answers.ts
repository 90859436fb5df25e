// From what was heard at the table to an answer that can be true.

import { fitsSomeFleet } from '../../computer/feasibility.ts';
import { assertAnswers } from '../../engine/audit.ts';
import { Chart } from '../../engine/chart.ts';
import { type Cell, cellName } from '../../engine/grid.ts';
import { fail, ProblemError, refusalOf } from '../../engine/problem.ts';
import type { Rules } from '../../engine/rules.ts';
import { answersOf } from '../../engine/rules.ts';
import { covers, placements, shipLength, shipName } from '../../engine/ship.ts';
import { kindNamed, shipKinds } from '../../engine/ship-names.ts';
import { type Answer, answerName, type View } from '../../engine/view.ts';
import { listed } from '../../engine/words.ts';
import { namedLength } from '../../notation/ship/vocabulary.ts';
import { quoted } from '../../notation/text.ts';
import { describeKinds } from '../../view/chart-words.ts';
import type { HeardAnswer } from './lines.ts';

/** Several answers fit what was heard, and only the player can say which it was. */
export function ambiguousAnswer(answers: readonly Answer[]): ProblemError {
  const [first] = answers as [Answer];
  const ships = answers.map(({ ship, name, length }) =>
    ship ? shipName(ship) : name ? `the ${name}` : `${length} long`,
  );
  const which = `the ship that ${first.result === 'sunk' ? 'sank' : 'was hit'} may be ${listed(ships, 'or')}`;
  const message = `${which}: say which, as in "${cellName(first.cell)} ${answerName(first)}"`;
  return new ProblemError([{ severity: 'error', code: 'ambiguous', message }]);
}

/** The answers that fit what was heard, and some legal fleet. Throws if there is none. */
export function answersFor(view: View, cell: Cell, heard: HeardAnswer): Answer[] {
  const readings = readingsOf(view, cell, heard);
  // The check of a single reading says best what is wrong with it.
  if (readings.length === 1 && (heard.ship || view.struck)) assertAnswers(view, [cell], readings);
  const answers = readings.filter((each) => mayBeTrue(view, each));
  if (answers.length > 0) return answers;
  const said = [heard.result, heard.ship ? shipName(heard.ship) : (heard.name ?? heard.length)]
    .join(' ')
    .trim();
  const advice = 'ask again, or undo an earlier answer';
  return fail(
    'impossible',
    `"${cellName(cell)} ${said}" cannot be true, as no fleet fits all the answers: ${advice}`,
  );
}

/** What the words may stand for, in the form that the rules tell. Whatever was said beyond that only picks among them. */
function readingsOf(view: View, cell: Cell, heard: HeardAnswer): Answer[] {
  const { rules, afloat } = view;
  const { result, ship, name } = heard;
  const rule = answersOf(rules);
  if (rule === 'hits' && (result === 'sunk' || name)) {
    fail(
      'syntax',
      'under "answers hits" no ship is named and no sinking is told: write only "hit" or "miss"',
    );
  }
  if (result === 'miss' || (result === 'hit' && rule !== 'names')) return [{ cell, result }];
  if (rule === 'names' && name)
    return [{ cell, result, ...(kindNamed(rules, name) ?? failOnName(rules, name)) }];
  const said = ship ? shipLength(ship) : (heard.length ?? (name && lengthOf(rules, name)));
  const lengths = said ? [said] : [...new Set(afloat)];
  if (rule === 'lengths') return lengths.map((length) => ({ cell, result, length }));
  if (rule === 'names') {
    return shipKinds(rules).flatMap((kind) =>
      lengths.includes(kind.length) ? { cell, result, ...kind } : [],
    );
  }
  const ships = ship
    ? [ship]
    : lengths.flatMap((length) => placements(rules.size, length)).filter((each) => covers(each, cell));
  return ships.map((each) => ({ cell, result, ship: each }));
}

function lengthOf(rules: Rules, name: string): number {
  return namedLength(name) ?? (kindNamed(rules, name) ?? failOnName(rules, name)).length;
}

function failOnName(rules: Rules, name: string): never {
  return fail('syntax', `${quoted(name)} is no ship of this fleet, which has ${describeKinds(rules)}`);
}

/** On a crowded grid the search may give up, and then the answer is believed. */
function mayBeTrue(view: View, answer: Answer): boolean {
  if (refusalOf(() => assertAnswers(view, [answer.cell], [answer]))) return false;
  const chart = Chart.copyOf(view);
  chart.mark(answer);
  return fitsSomeFleet(chart) !== 'impossible';
}
