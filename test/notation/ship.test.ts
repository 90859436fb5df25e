import { expect, test } from 'vitest';
import { shipName } from '../../src/engine/ship.ts';
import { parseShip, parseShips } from '../../src/notation/ship.ts';

function problemOf(read) {
  try {
    read();
  } catch (error) {
    return error.problems[0];
  }
}

test.each([
  'B7-B10',
  'b10-b7',
  'B7 B10',
  'B7,B10',
  'B7B10',
  'B7 to B10',
  'B7–B10',
  'В7-В10',
  'B07 B10',
  'B7-10',
  'B 7 - B 10',
  'B 7 B10',
  'B-7 B-10',
  '7B 10B',
  '7,b 10,b',
  'B,7,B,10',
  '4:B7:B10',
  'B7 vertical',
  'B7 v',
  'b7v',
  'B7 DOWN',
  'B10 up',
  'B10 vertical up',
  'B7 S',
  'B10,VU',
  'B 7 v',
  '7 B v',
  '7,b vertical',
  '4 B7 v',
  '4 B 7 v',
  'B7 V 4',
  'B7 D 4',
  'B7V4',
  'V 4 B7',
  'C 4 B7 v',
  'size=4 B7 down',
  'B7 B8 B9 B10',
  'Carrier: B9, B7, B10, B8',
  '2. Ship 3: B7-B10',
])('reads %s', (text) => {
  expect(shipName(parseShip(text, [4, 2]))).toBe('B7-B10');
});

test.each([
  ['E5 H 5', 'E5-I5'],
  ['E 5 H 5', 'E5-I5'],
  ['E5 H5', 'E5-H5'],
  ['H,4 H,7', 'H4-H7'],
  ['H4 D 4', 'H4-H7'],
  ['H4 h', 'H4-I4'],
  ['J5 left', 'I5-J5'],
  ['Carrier B2 vertical', 'B2-B6'],
  ['Carrier 3 B2 vertical', 'B2-B4'],
  ['Carrier B2-B3', 'B2-B3'],
  ['D5', 'D5'],
  ['submarine D5', 'D5'],
])('reads %s as %s', (text, ship) => {
  expect(shipName(parseShip(text, [2, 1]))).toBe(ship);
});

test.each([
  ['', 'syntax', /B7-B10.*B7 vertical/],
  ['hello', 'syntax', /"hello" is not a ship/],
  ['B7 verticl', 'syntax', /"verticl" is not a direction/],
  ['3 B7', 'syntax', /needs a direction/],
  ['3 B7-B10', 'syntax', /has length 4, not 3/],
  ['99 B7 v', 'syntax', /from 1 to 26/],
  ['1 2 h', 'syntax', /which is the row.*from 0 or 1/],
  ['B2-F2 vertical', 'syntax', /"vertical" contradicts the cells B2-F2/],
  ['B2 down-right', 'syntax', /"right" contradicts "down"/],
  ['H4 vertica l', 'syntax', /"vertica" is not a direction/],
  ['A1 A2 A4', 'not-straight', /no gap/],
  ['A1 A2 B2', 'not-straight', /one row or column/],
])('refuses %j', (text, code, message) => {
  expect(problemOf(() => parseShip(text, [4]))).toMatchObject({
    code,
    message: expect.stringMatching(message),
  });
});

test.each([
  ['6,1 9,1', 'row,column', 0],
  ['(2, 7) down', 'column,row', 1],
  ['4 V 6 1', 'row,column', 0],
  ['61 71 81 91', 'row,column', 0],
  ['62 V 4', 'index', 1],
  ['61 v', 'index', 0],
  ['B 7 v', 'index', 0],
])('reads %s under %s from %i', (text, cells, origin) => {
  const size = { columns: 10, rows: 10 };
  expect(shipName(parseShip(text, [4, 2], { cells, origin, size }))).toBe('B7-B10');
});

test('points at the word that is no direction', () => {
  expect(problemOf(() => parseShip('B7  sideways', [4])).column).toBe(5);
});

test('has no length to give once the fleet is complete', () => {
  expect(problemOf(() => parseShip('B7 v', [])).code).toBe('fleet');
});

test('reads a whole fleet, and points at what is not a ship', () => {
  expect(parseShips('a1-c1 B3-A3,D5').map(shipName)).toEqual(['A1-C1', 'A3-B3', 'D5']);
  expect(problemOf(() => parseShips('A1-C1 A3-'))).toMatchObject({ code: 'syntax', column: 7 });
});
