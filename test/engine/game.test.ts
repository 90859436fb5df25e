import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Game } from '../../src/engine/game.ts';
import { cellName } from '../../src/engine/grid.ts';
import { judgeLayout } from '../../src/engine/layouts/judge.ts';
import { shotsOf } from '../../src/engine/move.ts';
import { opponent, PLAYERS } from '../../src/engine/players.ts';
import { refusalOf } from '../../src/engine/problem.ts';
import { drawDestroy, drawRandomize } from '../../src/engine/random-moves.ts';
import { fleetCells } from '../../src/engine/rules.ts';
import { shipCells, shipName } from '../../src/engine/ship.ts';
import { parseCell } from '../../src/notation/cell.ts';
import { parseShips } from '../../src/notation/ship.ts';
import { anyGame, moveAtRandom, rulesOf } from '../support/games.ts';

const smallGame = (turn) =>
  new Game(rulesOf(4, 4, [3, 2], { turn }), { 1: parseShips('A1-C1 A3-B3'), 2: parseShips('D1-D3 A4-B4') });
const fire = (game, cells) => game.fire(cells.split(' ').map(parseCell)).shots.map(({ result }) => result);
const shotsBy = (game, player) => game.moves.flatMap(shotsOf).filter((shot) => shot.player === player);

test('any legal sequence of moves ends with exactly one winner, and no cell is fired at twice', () => {
  fc.assert(
    fc.property(anyGame, ({ game, random }) => {
      while (!game.winner) moveAtRandom(game, random);
      const { fleet } = game.rules;
      expect(game.score(game.winner)).toMatchObject({ hits: fleetCells(fleet), sunk: fleet.length });
      expect(game.score(opponent(game.winner)).sunk).toBeLessThan(fleet.length);
      for (const player of PLAYERS) {
        expect(new Set(shotsBy(game, player).map(({ cell }) => cellName(cell))).size).toBe(
          game.score(player).shots,
        );
      }
    }),
  );
});

test('after R the fleet is legal, the turn stays, and every earlier answer is still true', () => {
  fc.assert(
    fc.property(anyGame, ({ game, random }) => {
      while (!game.winner) {
        const player = game.turn;
        game.randomize(drawRandomize(game.table, random));
        expect([game.turn, judgeLayout(game.rules, game.fleet(player))]).toEqual([player, []]);
        const fired = new Set();
        for (const shot of shotsBy(game, opponent(player))) {
          fired.add(cellName(shot.cell));
          const ship = game
            .fleet(player)
            .find((each) => shipCells(each).map(cellName).includes(cellName(shot.cell)));
          const sunk = ship && shipCells(ship).every((cell) => fired.has(cellName(cell)));
          expect([shot.result, shot.ship]).toEqual(
            sunk ? ['sunk', ship] : [ship ? 'hit' : 'miss', undefined],
          );
        }
        moveAtRandom(game, random);
      }
    }),
    { numRuns: 25 },
  );
});

test('D alternates from the asker, never repeats a cell, keeps the turn, and stops only for a winner', () => {
  fc.assert(
    fc.property(anyGame, ({ game, random }) => {
      moveAtRandom(game, random);
      while (!game.winner) {
        const asker = game.turn;
        const { shots } = game.destroy(drawDestroy(game.table, random));
        expect(shots.map(({ player }) => player)).toEqual(
          shots.map((_, index) => (index % 2 ? opponent(asker) : asker)),
        );
        expect(game.turn).toBe(asker);
        if (!game.winner) expect(shots).toHaveLength(20);
      }
      const names = game.moves.flatMap(shotsOf).map(({ player, cell }) => player + cellName(cell));
      expect(new Set(names).size).toBe(names.length);
    }),
  );
});

test('under `again` a hit or a sinking earns another shot', () => {
  const game = smallGame('again');
  expect(['A4', 'B4', 'C4'].map((cell) => [...fire(game, cell), game.turn])).toEqual([
    ['hit', 1],
    ['sunk', 1],
    ['miss', 2],
  ]);
});

test('a volley has a shot for each own ship afloat, and stops at the last ship', () => {
  const game = smallGame('salvo');
  expect(fire(game, 'A4 B4')).toEqual(['hit', 'sunk']);
  expect(game.shotsDue).toBe(1);
  fire(game, 'D4');
  fire(game, 'D1 D2');
  fire(game, 'C4');
  expect(fire(game, 'D3 A1')).toEqual(['sunk']);
  expect([game.winner, game.score(1).shots]).toEqual([1, 5]);
});

test('a volley is never larger than the untried cells', () => {
  const ships = parseShips('A1 A2 B2');
  const game = new Game(rulesOf(2, 2, [1, 1, 1], { turn: 'salvo' }), { 1: ships, 2: ships });
  fire(game, 'A1 B1 A2');
  fire(game, 'B1');
  expect(game.shotsDue).toBe(1);
});

test('a refused move changes nothing', () => {
  const game = smallGame('salvo');
  fire(game, 'D1 C4');
  const refusals = [
    () => fire(game, 'A1 A1'),
    () => fire(game, 'A1 E1'),
    () => fire(game, 'A1'),
    () => game.randomize(parseShips('A1-A3 A4-B4')),
    () => game.randomize(parseShips('D1-D3 B4-C4')),
  ].map((move) => refusalOf(move).code);
  expect(refusals).toEqual(['repeat-shot', 'off-board', 'syntax', 'fleet', 'fleet']);
  expect([game.moves.length, game.turn, game.score(2).shots]).toEqual([1, 2, 0]);
  expect(game.fleet(2).map(shipName)).toEqual(['D1-D3', 'A4-B4']);
});

test.each([
  [Number.NaN, 0.5],
  [0, 0.5],
  [undefined, 1],
  ['1', 1],
])('column %s and row %s are no cell', (column, row) => {
  expect(() => smallGame('single').fire([{ column, row }])).toThrow('that is no cell');
});
