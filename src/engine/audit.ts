// Checks on answers that came from a fleet which is not here.
import { Fleet } from './fleet.ts';
import { type Cell, cellName, sameCell } from './grid.ts';
import { judgeLayout, positionProblems } from './layouts/judge.ts';
import { shotsOf } from './move.ts';
import { opponent, type Player } from './players.ts';
import { fail, type Problem, problem } from './problem.ts';
import type { PublicGame } from './public-game.ts';
import { covers, type Ship, shipCells, shipLength } from './ship.ts';
import { type Answer, answerName, Chart, stateOf, type View } from './view.ts';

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

/** Throws `impossible` unless the answers are to these cells, and each sunk ship is one that could sink. */
export function assertAnswers(view: View, cells: readonly Cell[], answers: readonly Answer[]): void {
  const chart = Chart.copyOf(view);
  let answered = 0;
  for (const cell of cells) {
    if (chart.afloat.length === 0) break;
    const answer = answers[answered++];
    if (!answer || !sameCell(answer.cell, cell)) fail('impossible', `${cellName(cell)} got no answer`);
    const fault = answer.result === 'sunk' ? sinkingFault(chart, answer) : answer.ship && 'no ship sank';
    if (fault) fail('impossible', `"${answerName(answer)}" cannot be true of ${cellName(cell)}: ${fault}`);
    chart.mark(answer);
  }
  if (answers.length > answered) fail('impossible', 'there are more answers than shots');
}

function sinkingFault(view: View, { cell, ship }: Answer): string | undefined {
  if (!ship) return 'it does not say which ship sank';
  const [misplaced] = positionProblems(view.rules, view.sunk, ship);
  if (misplaced) return misplaced.message;
  if (!covers(ship, cell)) return 'that ship does not lie there';
  if (!view.afloat.includes(shipLength(ship))) return `no ship of length ${shipLength(ship)} is afloat`;
  const whole = shipCells(ship).find((part) => !sameCell(part, cell) && stateOf(view, part) !== 'hit');
  return whole && `${cellName(whole)} has not been hit`;
}
