import fc from 'fast-check';
import { expect, test } from 'vitest';
import { assertAnswers, audit } from '../../src/engine/audit.ts';
import { Chart } from '../../src/engine/chart.ts';
import { Fleet } from '../../src/engine/fleet.ts';
import { cellName } from '../../src/engine/grid.ts';
import { refusalOf } from '../../src/engine/problem.ts';
import { PublicGame } from '../../src/engine/public-game.ts';
import { shipFrom, shipLength } from '../../src/engine/ship.ts';
import { cellsIn } from '../../src/engine/view.ts';
import { parseCell } from '../../src/notation/cell.ts';
import { parseShips } from '../../src/notation/ship.ts';
import { anyGame, rulesOf } from '../support/games.ts';

/** Player 2's fleet, and its true answers to random shots until it has sunk. */
const anyAnswers = anyGame.map(({ game, random }) => {
  const [ships, chart, answers] = [game.fleet(2), new Chart(game.rules), []];
  const fleet = new Fleet(game.rules, ships);
  while (chart.afloat.length > 0) {
    answers.push(...fleet.answer(chart, [random.pick(cellsIn(chart, 'untried'))]));
    chart.mark(answers.at(-1));
  }
  return { rules: game.rules, ships, answers };
});

function gameWith(rules, answers) {
  const game = new PublicGame(rules, true);
  for (const answer of answers) game.apply({ kind: 'fire', player: 1, shots: [{ player: 1, ...answer }] });
  return game;
}

const lone = (cell) => ({ from: cell, to: cell });
const longer = (ship) => shipFrom(ship.from, 'right', shipLength(ship) + 1);

test('true answers pass, at any point of a game', () => {
  fc.assert(
    fc.property(anyAnswers, fc.nat(80), ({ rules, ships, answers }, count) => {
      expect(audit(gameWith(rules, answers.slice(0, count)), 2, ships)).toBeUndefined();
    }),
  );
});

test.each([
  ['a miss called a hit', 'miss', ({ cell }) => ({ cell, result: 'hit' })],
  ['a miss called a sinking', 'miss', ({ cell }) => ({ cell, result: 'sunk', ship: lone(cell) })],
  ['a hit called a miss', 'hit', ({ cell }) => ({ cell, result: 'miss' })],
  ['a hit called a sinking', 'hit', ({ cell }) => ({ cell, result: 'sunk', ship: lone(cell) })],
  ['a sinking called a miss', 'sunk', ({ cell }) => ({ cell, result: 'miss' })],
  ['a sinking called a hit', 'sunk', ({ cell }) => ({ cell, result: 'hit' })],
  ['a sinking of another ship', 'sunk', ({ cell, ship }) => ({ cell, result: 'sunk', ship: longer(ship) })],
])('%s is caught, and the first such lie is named', (_, truth, lie) => {
  fc.assert(
    fc.property(anyAnswers, fc.nat(), ({ rules, ships, answers }, choice) => {
      const candidates = answers.filter(({ result }) => result === truth);
      fc.pre(candidates.length > 0);
      const first = answers.indexOf(candidates[choice % candidates.length]);
      const told = answers.map((each, index) => (index >= first && each.result === truth ? lie(each) : each));
      expect(audit(gameWith(rules, told), 2, ships)).toMatchObject({
        code: 'cheating',
        message: expect.stringContaining(`shot ${first + 1}, at ${cellName(answers[first].cell)},`),
      });
    }),
  );
});

test('an illegal fleet is cheating, even if no answer shows it', () => {
  const game = new PublicGame(rulesOf(4, 4, [3, 2]));
  expect(audit(game, 2, parseShips('A1-C1 B1-B2')).message).toMatch(/illegal fleet: B1-B2 overlaps/);
});

test.each([
  ['B1', 'sunk', 'A1-B1', undefined],
  ['B1', 'sunk', 'B1-C1', 'C1 has not been hit'],
  ['B1', 'sunk', 'B1', 'no ship of length 1 is afloat'],
  ['B2', 'sunk', 'A1-B1', 'that ship does not lie there'],
  ['D1', 'sunk', 'D1-E1', 'runs over the right edge'],
  ['B1', 'sunk', '', 'it does not say which ship sank'],
  ['B1', 'hit', 'A1-B1', 'no ship sank'],
])('after a hit at A1, the answer "%s %s %s" is judged at once', (name, result, ship, fault) => {
  const chart = new Chart(rulesOf(4, 4, [3, 2]));
  chart.mark({ cell: parseCell('A1'), result: 'hit' });
  const cell = parseCell(name);
  const refusal = refusalOf(() =>
    assertAnswers(chart, [cell], [{ cell, result, ship: parseShips(ship)[0] }]),
  );
  expect(refusal?.message).toEqual(fault && expect.stringContaining(fault));
  expect(chart.afloat).toEqual([3, 2]);
});
