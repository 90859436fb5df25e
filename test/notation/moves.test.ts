import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cellName } from '../../src/engine/grid.ts';
import { refusalOf } from '../../src/engine/problem.ts';
import { parseActions } from '../../src/notation/script/moves/line.ts';

function read(text, columns = 10) {
  return parseActions({ text, number: 1 }, { columns, rows: 10 })
    .map(({ kind, player, cell, expected }) =>
      [player, cell ? cellName(cell) : kind, expected].filter(Boolean).join(':'),
    )
    .join(' ');
}

test.each([
  'B7',
  'b7',
  'B 7',
  '7B',
  'B-7',
  'B,7',
  '7,b',
  'B07',
  '7;B',
  '"7","B"',
  '(B, 7)',
  'В7',
  'B\u00a07',
  ' B7, ',
])('%j is the cell B7', (text) => expect(read(text)).toBe('B7'));

test.each([
  ['A1 B2,C3;D4|E5\tF6', 'A1 B2 C3 D4 E5 F6'],
  ['7,B;10,C;', 'B7 C10'],
  ['7,B,8,C', 'B7 C8'],
  ['["A1", "B2"]', 'A1 B2'],
  ['12. B7 C3', 'B7 C3'],
  ['1) 7,B', 'B7'],
  ['3 B7', 'B7'],
  ['3,B,7', 'B7'],
  ['Turn 3: B7', 'B7'],
  ['1. d', 'destroy'],
  ['d 4', 'D4'],
  ['d D4', 'destroy D4'],
  ['B7 H 5', 'B7 H5'],
  ['Player 1: B7 hit P2-C3 # Q9', '1:B7:hit 2:C3'],
  ['R Q hint', 'randomize quit hint'],
])('%j reads as %j', (text, actions) => expect(read(text)).toBe(actions));

test.each([
  'a',
  '11',
  '3,4',
  '1.5',
  'AA1',
  'B7x',
  'B7.5',
  'B7é',
  'B7 vertical',
  'A1-A5',
  'player1',
  'player3',
  'what now',
])('%j fires no shot', (text) => expect(read(text)).toMatch(/^(\d:)?bad$/));

test('P1 is a cell on a grid with a column P', () => {
  expect([read('P1 B7', 15), read('P1 B7', 16), read('player1 P1', 16)]).toEqual(['1:B7', 'P1 B7', '1:P1']);
});

test('any line is read or refused, and every action lies within it', () => {
  const piece = fc.constantFrom(
    ...'b7 10 p1 player 2 destroy randomize hit A1-A3 é'.split(' '),
    ...' ,.;:-#")(\t\u2028',
  );
  fc.assert(
    fc.property(fc.array(piece), (pieces) => {
      const text = pieces.join('');
      refusalOf(() => {
        for (const { at } of parseActions({ text, number: 1 }, { columns: 10, rows: 10 })) {
          expect(at.column).toBeLessThanOrEqual(text.length);
        }
      });
    }),
    { numRuns: 3000 },
  );
});
