import { expect, test } from 'vitest';
import { shipName } from '../../../src/engine/ship.ts';
import { readWith, water } from './flags.ts';

const LETTERED = '  1 2 3 4 5 6\nA x x x x x .\nB . . . . . .\nC . . . . . .';
const LETTERED_KEYS = '{"A":[1,1,1,1,1,0],"B":[0,0,0,0,0,0],"C":[0,0,0,0,0,0]}';

test.each([
  ['--fleet 3,2', 'A1 v\nB1 h', 'A1-A3 B1-C1', 'the longest that the fleet has left: A1 and B1'],
  ['--fleet 5,2', 'Destoryer A9 H\nCarrier A1 H', 'A1-E1 A9-B9', '"Destoryer" is a misspelt Destroyer'],
  [
    '--fleet 5,2',
    'Destroyer A9 H\nCarier A1 H',
    'A1-E1 A9-B9',
    '"Carier" is a misspelt Carrier, of length 5',
  ],
  ['--fleet 3,2', 'Patrol A1 H\nDestroyer A2 H', 'A2-C2 A1-B1', 'the Destroyer has length 3'],
  ['--fleet 3', 'row,col,length,dir\n0,1,3,H', 'B1-D1', 'count from 0'],
  ['--fleet 3 --cells row,column --origin 0', '0 1 3 H', 'B1-D1', 'the cell is "0 1"'],
  ['--fleet 4,3', 'A1 B1 C1 D1\nA3 C3', 'A1-D1 A3-C3', "two cells are a ship's ends"],
  ['--fleet 3,2', '{"al":["A1-C1"],"bo":["A3-B3"]}', 'A1-C1 A3-B3', '"al" and "bo" are one fleet'],
  ['--fleet 4,2', `xxxx......\nxx........\n${water(8)}`, 'A1-D1 A2-B2', 'ships that touch and share a mark'],
  ['--fleet 2 --size 3', 'SS#\n###\n###', 'A1-B1', '"#" is water'],
  ['--fleet 3', '\n xxx', 'B2-D2', 'missing at the bottom are water'],
  ['--fleet 5 --size 6x3', LETTERED, 'A1-E1', 'the labels letter the rows'],
  ['--fleet 5 --size 6x3', LETTERED_KEYS, 'A1-E1', 'the labels letter the rows'],
  ['--fleet 2 --size 3', '3 x x .\n2 . . .\n1 . . .', 'A1-B1', 'the labels count from the bottom'],
])('under %s, %j is %s, and says that it assumes: %s', (flags, text, names, words) => {
  const { problems, ships, assumed } = readWith(flags, text);
  expect([problems, ships.map(shipName).join(' '), assumed]).toEqual([
    [],
    names,
    [expect.stringContaining(words)],
  ]);
});

test.each([
  ['--fleet 3,2', 'A1 A3\nB1 h 2', 'A1-A3 B1-C1'],
  ['--fleet 5,2', 'Destroyer A9 H\nCarrier A1 H', 'A1-E1 A9-B9'],
  ['--fleet 3 --origin 0', 'row,col,length,dir\n0,1,3,H', 'B1-D1'],
  ['--fleet 2 --size 3', '110\n000\n000', 'A1-B1'],
  ['--fleet 5 --size 3x6 --letters rows', LETTERED, 'A1-A5'],
  ['--fleet 5 --size 3x6 --letters rows', LETTERED_KEYS, 'A1-A5'],
  ['--fleet 2 --size 3 --letters rows', 'xx.\n...\n...', 'A1-B1'],
])('under %s, %j is %s, and assumes nothing', (flags, text, names) => {
  const reading = readWith(flags, text);
  expect([reading.problems, reading.ships.map(shipName).join(' ')]).toEqual([[], names]);
  expect(reading).not.toHaveProperty('assumed');
});

test('a fault in a grid with lettered rows is named by the labels, and points at its mark', () => {
  const [{ message, line, column }] = readWith(
    '--fleet 5 --size 3x6 --letters rows',
    LETTERED.replace(/\.$/, 'x'),
  ).problems;
  expect([line, column, message]).toEqual([4, 13, expect.stringContaining('extra: C6')]);
});
