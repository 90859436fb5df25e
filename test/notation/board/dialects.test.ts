// One classic board, as people and other programs might write it.
import { expect, test } from 'vitest';
import { PRESETS } from '../../../src/engine/rules.ts';
import { shipName } from '../../../src/engine/ship.ts';
import { readBoard } from '../../../src/notation/board/read.ts';

const SHIPS = [
  ['Carrier', 'B', 2, 'F', 2, 5, 'H'],
  ['Battleship', 'H', 4, 'H', 7, 4, 'V'],
  ['Cruiser', 'A', 6, 'A', 8, 3, 'V'],
  ['Submarine', 'F', 9, 'H', 9, 3, 'H'],
  ['Destroyer', 'J', 1, 'J', 2, 2, 'V'],
].map(([name, x, y, endX, endY, length, way]) => ({ name, x, y, endX, endY, length, way }));

const ROWS = Array.from({ length: 10 }, (_, row) =>
  [...'ABCDEFGHIJ'].map((letter) =>
    SHIPS.some(({ x, y, endX, endY }) => letter >= x && letter <= endX && row + 1 >= y && row + 1 <= endY),
  ),
);

const list = (write) => SHIPS.map(write).join('\n');
const grid = (water, ship, separator, write = (cells, _) => cells) =>
  ROWS.map((row, index) =>
    write(row.map((isShip) => (isShip ? ship : water)).join(separator), index + 1),
  ).join('\n');

test.each([
  list(({ name, x, y, endX, endY }) => [name, x, y, endX, endY].join()),
  list(({ x, y, endX, endY }) => [x, y, endX, endY].join(' ')),
  list(({ x, y, endX, endY }) => `(${x},${y}) (${endX},${endY})`),
  list(({ x, y, endX, endY }) => `(${x}, ${y}) - (${endX}, ${endY})`),
  list(({ x, y, way, length }) => [x, y, way, length].join()),
  list(({ x, y, way, length }) => x + y + (way === 'V' ? 'v' : ' h ') + length),
  list(({ name, x, y, endX, endY }) => `${name}: ${x === endX ? `${x}${y}-${endY}` : `${x}-${endX}${y}`}`),
  `x,y,length,direction\n${list(({ x, y, length, way }) => [x, y, length, way].join())}`,
  `int board[10][10] = {\n${grid(0, 1, ',', (cells) => `  {${cells}},`)}\n};`,
  `board = [\n${grid(0, 1, ', ', (cells) => `  [${cells}],`)}\n]`,
  `board:\n${grid('.', 'X', '', (cells) => `  - "${cells}"`)}`,
  grid('.', 'X', ' ', (cells, number) => `Row ${number}: ${cells}`),
  list(({ x, y, endX, endY }) => `${y},${x};${endY},${endX}`),
  list(({ x, y, way, length }) => `${x}${y}${way}${length}`),
  grid('#', 'S', ''),
  grid(' ', 'X', '|', (cells) => `|${cells}||`),
  grid('0.0', '1.0', ','),
  `ship,column,row,orientation,size\n${list(({ name, x, y, way, length }) => `${name},${x},${y}.0,${way},${length}.0`)}`,
  `\`\`\`json\n[${grid(0, 1, ',', (cells) => `[${cells}],`)}]\n\`\`\`\n`,
  grid('..', '##', ''),
  grid('░░', '██', ''),
])('%j', (text) => {
  const { problems, ships } = readBoard(text, { rules: PRESETS.classic });
  expect([problems, ships.map(shipName)]).toEqual([[], ['B2-F2', 'H4-H7', 'A6-A8', 'F9-H9', 'J1-J2']]);
});

test('a line that could be two ends or a direction follows the other lines', () => {
  const read = (text) => readBoard(text, { rules: { fleet: [4, 2] } }).ships.map(shipName);
  expect(read('e4h4\na1v2')).toEqual(['E4-H4', 'A1-A2']);
  expect(read('a1v4\nh3h2')).toEqual(['A1-A4', 'H3-I3']);
  expect(read('a1a4\nh3h2')).toEqual(['A1-A4', 'H2-H3']);
  expect(read('A1-A4\nH3 H 2')).toEqual(['A1-A4', 'H3-I3']);
});
