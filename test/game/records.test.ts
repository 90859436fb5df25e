import fc from 'fast-check';
import { expect, test } from 'vitest';
import { shipName } from '../../src/engine/ship.ts';
import { recoverRecord } from '../../src/game/records.ts';
import { readRecord, writeRecord } from '../../src/index.ts';
import { readBoard } from '../../src/notation/board/read.ts';
import { readFixture } from '../support/cli.ts';
import { anyGame, moveAtRandom } from '../support/games.ts';

const anyName = fc.string({
  unit: fc.constantFrom(...'ab1 #"\\/\n\r\x1b\u2028:é'),
  minLength: 1,
  maxLength: 12,
});

test('a written record reads back as the same game, whatever the names', () => {
  fc.assert(
    fc.property(anyGame, fc.nat(120), anyName, ({ game, random }, moves, name) => {
      while (!game.winner && game.moves.length < moves) moveAtRandom(game, random);
      const occupants = { 1: { kind: 'human', name }, 2: { kind: 'hard' } };
      const read = readRecord(writeRecord({ game, occupants }));
      expect([read.occupants, read.game.rules, read.game.moves]).toEqual([occupants, game.rules, game.moves]);
    }),
  );
});

test('a record cut off at any byte gives exactly the moves that are whole', () => {
  fc.assert(
    fc.property(anyGame, ({ game, random }) => {
      while (!game.winner) moveAtRandom(game, random);
      const text = writeRecord({ game, occupants: { 1: { kind: 'human' }, 2: { kind: 'human' } } });
      const lines = text.split('\n');
      const opening = lines.slice(0, 9).join('\n').length + 1;
      for (let end = opening; end <= text.length; end += 1 + random.below(8)) {
        const whole = text.slice(opening, end + 1).split('\n').length - 1;
        expect(recoverRecord(text.slice(0, end), {}).record.game.moves).toEqual(
          game.table.game.moves.slice(0, whole),
        );
      }
    }),
    { numRuns: 12 },
  );
});

test.each(['grid.txt', 'list.txt', 'json.json'])('the version-1 board %s opens whole', (name) => {
  const { valid, rules, ships } = readBoard(readFixture(`compatibility/board-v1-${name}`));
  expect([valid, rules.fleet]).toEqual([true, [5, 4, 3, 3, 2]]);
  expect(ships.map(shipName).sort()).toEqual(['A1-E1', 'A2-A5', 'B2-B4', 'H10-J10', 'J1-J2']);
});

test('the version-1 records open whole', () => {
  const { game, occupants } = readRecord(readFixture('compatibility/record-v1-unfinished.txt'));
  expect(occupants).toEqual({ 1: { kind: 'human', name: 'Captain "#1"' }, 2: { kind: 'normal' } });
  expect(game.rules).toEqual({
    size: { columns: 6, rows: 6 },
    fleet: [3, 2, 1],
    touch: false,
    turn: 'salvo',
  });
  expect(game.moves.map(({ kind }) => kind)).toEqual(['fire', 'fire', 'randomize', 'destroy']);
  expect([game.turn, game.score(1), game.fleet(1).map(shipName)]).toEqual([
    1,
    { shots: 13, hits: 1, sunk: 0 },
    ['A3-C3', 'E1-E2', 'C5'],
  ]);
  const finished = readRecord(readFixture('compatibility/record-v1-finished.txt')).game;
  expect([finished.winner, finished.score(1)]).toEqual([1, { shots: 5, hits: 5, sunk: 2 }]);
});
