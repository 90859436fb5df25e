// Checks on answers that came from a fleet which is not here.

import { Chart } from './chart.ts';
import { Fleet } from './fleet.ts';
import { type Cell, cellName, sameCell } from './grid.ts';
import { judgeLayout, positionProblems } from './layouts/judge.ts';
import { shotsOf } from './move.ts';
import { opponent, type Player } from './players.ts';
import { fail, type Problem, problem } from './problem.ts';
import type { PublicGame } from './public-game.ts';
import type { Rules } from './rules.ts';
import { answersOf } from './rules.ts';
import { covers, isStraight, type Ship, shipAround, shipCells, shipLength } from './ship.ts';
import { kindNamed } from './ship-names.ts';
import { type Answer, answerName, cellsNamed, stateOf, type View } from './view.ts';
import { listed } from './words.ts';
import { placesOfSinking } from './wrecks.ts';

/** What shows that the owner did not answer from these ships: an illegal fleet, or the first false answer. */
export function audit(game: PublicGame, owner: Player, ships: readonly Ship[]): Problem | undefined {
  const [fault] = judgeLayout(game.rules, ships);
  if (fault) return problem('cheating', `player ${owner} revealed an illegal fleet: ${fault.message}`);
  const fleet = new Fleet(game.rules, ships);
  const chart = new Chart(game.rules);
  const shots = game.moves.flatMap(shotsOf).filter(({ player }) => player === opponent(owner));
  for (const [index, shot] of shots.entries()) {
    const [said, truth] = [shot, ...fleet.answer(chart, [shot.cell])].map(answerName);
    if (said !== truth) {
      const lie = `answered shot ${index + 1}, at ${cellName(shot.cell)}, with "${said}"`;
      return problem('cheating', `player ${owner} ${lie}, but by the fleet revealed it was "${truth}"`);
    }
    chart.mark(shot);
  }
  return undefined;
}

/** Throws `impossible` unless the answers are to these cells, say what the rules tell, and name ships that could be there. */
export function assertAnswers(view: View, cells: readonly Cell[], answers: readonly Answer[]): void {
  const chart = Chart.copyOf(view);
  let answered = 0;
  for (const cell of cells) {
    if (chart.afloat.length === 0) break;
    const answer = answers[answered++];
    if (!answer || !sameCell(answer.cell, cell)) fail('impossible', `${cellName(cell)} got no answer`);
    const fault = formFault(view.rules, answer) ?? factFault(chart, answer);
    if (fault) fail('impossible', `"${answerName(answer)}" cannot be true of ${cellName(cell)}: ${fault}`);
    chart.mark(answer);
  }
  if (answers.length > answered) fail('impossible', 'there are more answers than shots');
}

/** Whether the answer says less than the rules tell, or more. */
function formFault(rules: Rules, { result, ship, name, length }: Answer): string | undefined {
  const rule = answersOf(rules);
  if (ship && result !== 'sunk') return 'no ship sank';
  if (rule === 'hits' && result === 'sunk') return 'under "answers hits" no sinking is told';
  const hasName = rule === 'names' && result !== 'miss';
  const hasLength = hasName || (rule === 'lengths' && result === 'sunk');
  if ((ship && rule !== 'cells') || (name && !hasName) || (length !== undefined && !hasLength)) {
    return `that is not what "answers ${rule}" tells`;
  }
  if (hasName && !name) return 'it does not name the ship';
  if (hasLength && !length) return "it does not give the ship's length";
  return rule === 'cells' && result === 'sunk' && !ship ? 'it does not say which ship sank' : undefined;
}

function factFault(view: View, answer: Answer): string | undefined {
  const { cell, ship, name, length } = answer;
  if (ship) return sinkingFault(view, cell, ship);
  if (name) return nameFault(view, answer, name);
  if (!length) return undefined;
  if (!view.afloat.includes(length)) return `no ship of length ${length} is afloat`;
  return placesOfSinking(view, answer).length > 0
    ? undefined
    : `the hits there make no ship of length ${length}`;
}

function nameFault(view: View, { cell, result, length }: Answer, name: string): string | undefined {
  const kind = kindNamed(view.rules, name);
  if (!kind) return `this fleet has no ${name}`;
  if (kind.length !== length) return `the ${name} has length ${kind.length}`;
  const earlier = cellsNamed(view, name);
  if (earlier.length === length) return `the ${name} has sunk already`;
  const span = shipAround([...earlier, cell]);
  if (!isStraight(span) || shipLength(span) > length) {
    return `the ${name} was hit at ${listed(earlier.map(cellName))}, and does not reach that far`;
  }
  const isWhole = earlier.length + 1 === length;
  if (isWhole === (result === 'sunk')) return undefined;
  return isWhole ? `that hit sinks the ${name}` : `the ${name} sinks only after ${length} hits`;
}

function sinkingFault(view: View, cell: Cell, ship: Ship): string | undefined {
  const [misplaced] = positionProblems(view.rules, view.sunk, ship);
  if (misplaced) return misplaced.message;
  if (!covers(ship, cell)) return 'that ship does not lie there';
  if (!view.afloat.includes(shipLength(ship))) return `no ship of length ${shipLength(ship)} is afloat`;
  const whole = shipCells(ship).find((part) => !sameCell(part, cell) && stateOf(view, part) !== 'hit');
  return whole && `${cellName(whole)} has not been hit`;
}
