import { expect, test } from 'vitest';
import { readBoard } from '../../../src/notation/board/read.ts';
import { readWith, water } from './flags.ts';

const NUMBERS = '--cells row,column --origin 0';

test.each([
  ['--fleet 2', '65 down 2\nA1-A2', 'second board'],
  ['--fleet 2 --size 3', 'xx.\n...\n...\nship,start,dir\nDestroyer,A3,H', 'a ship beside the board'],
  [`--fleet 2,1 ${NUMBERS}`, 'start_row,start_col,end_row,end_col\n0,0,0,1\n3,3,3,oops', 'not a column'],
  [`--fleet 2,1 ${NUMBERS}`, 'start_row,start_col,end_row,end_col\n0,0,0,1\noops,3,3,3', 'not a row'],
  ['--fleet 5', 'B2-F2 vertical', 'contradicts'],
  ['--fleet 5', 'B2 horizontal vertical', '1:15'],
  ['--fleet 5', 'B2 down-right', '1:9'],
  ['--fleet 4', 'H4 vertica l', '1:4'],
  ['--fleet 5', '{"ships":[{"start":"B2","direction":"right","vertical":true}]}', 'contradicts'],
  ['--fleet 2,2', 'touching no\nA1-A2\nB1-B2', 'did you mean'],
  ['--fleet 2,2', 'no-touch\nA1-A2\nB1-B2', 'did you mean'],
  ['--fleet 2,2', '{"touching":false,"ships":["A1-A2","B1-B2"]}', 'did you mean'],
  ['--fleet 2,2', '{"allowTouching":false,"ships":["A1-A2","B1-B2"]}', 'did you mean'],
  ['--fleet 2,2', '{"noTouch":true,"ships":["A1-A2","B1-B2"]}', 'did you mean'],
  ['--fleet 2,2', 'Ships may not touch\nA1-A2\nB1-B2', 'did you mean'],
  ['--fleet 2,2', 'Board 8x8\nA1-A2\nB1-B2', 'did you mean'],
  ['--fleet 2', `XX........\n${water(9)}ship,start,end\nPatrol,C3,D3`, 'board'],
  [
    '--fleet 2',
    `<<<<<<< HEAD\nXX........\n${water(9)}=======\nship,start,end\nPatrol,C3,D3\n>>>>>>> b`,
    'conflict',
  ],
  ['--fleet 2', '{"player":{"ships":["A1-B1"]},"computer":{"ships":["C3-D3"]}}', 'second board'],
  ['--fleet 2,2', '{"player1":["A1-B1"],"player2":["C3-D3"]}', 'second board'],
  ['--fleet 2,2', '{"ships":["A1-B1"],"enemyShips":["C3-D3"]}', 'second board'],
  ['--fleet 2,2', 'Player 1:\nA1-B1\nPlayer 2:\nC3-D3', 'second board'],
  ['--fleet 2', 'ships: [A1-B1]\n---\nships: [C3-D3]', 'second board'],
  ['--fleet 2 --size 3', '{"ships":["A1-B1"],"grid":[[1,0,0],[1,0,0],[0,0,0]]}', 'disagree'],
  ['--fleet 2,1', '0,4;0,5\n9,9', '--cells'],
  ['--fleet 3', 'row,col,length,dir\n1,1,3,H', '--origin'],
  ['--fleet 3 --origin 1', 'row,col,length,dir\n0,1,3,H', 'valid under --origin 0'],
  ['--fleet 5', 'Carrier B2 horizontl', '"horizontl" is not a direction'],
  ['--fleet 4', 'C4V|C1V', 'fleet'],
  ['--fleet 3,2', `AA1.......\n..0.......\nBB...0....\n${water(7)}`, 'shots'],
  ['--fleet 3,2', 'x,x,x,,,,,\n,,,,,,,\n,,,,,,,\n,,,,,,,x\n,,,,,,,x', 'edges may be missing'],
  ['--fleet 3', '[[ships]]\nname = "Cruiser"\nstart = "A1"\ndirection = "h"', 'TOML'],
  ['--fleet 3', 'title = "x"\n[board]\nsize = 10\n[ships.cruiser]\nx = 1\ny = 2', 'TOML'],
  ['--fleet 3', '<?xml version="1.0"?>\n<ships><ship x="1" y="2"/></ships>', 'XML'],
  ['--fleet 5,2 --cells row,column', '0 0 5 true\n2 3 2 false', 'not a direction'],
  ['--fleet 5,2 --cells row,column', '0 0 5 0\n2 3 2 1', 'which way'],
  ['--fleet 3,2 --cells row,column', '0 0 -3 H\n4 4 2 V', 'not -3'],
  ['--fleet 3,2 --cells row,column', '2\n0 0\n0 1\n0 2\n3\n4 4\n4 5', 'length 3, not 2'],
  ['--fleet 2,2', '{"p1":["A1-B1"],"p2":["C3-D3"]}', 'second board'],
  ['--fleet 2,1,1', '{"al":["A1-B1","A3","A5"],"bo":["A1-A2","C3","C5"]}', 'second board'],
  ['--fleet 3', '[{"x":0,"y":0,"width":3,"height":2}]', 'fleet'],
  ['--fleet 5,2', 'Carrier: 5\nDestroyer: 2', 'no board'],
  ['--fleet 3,2', 'Destroyer A1 H\nDestroyer A3 H', 'missing a ship of length 3'],
  ['--fleet 5,2', 'ships:\n  - name: Carrier\n   start: A1\n  - name: Patrol', 'not valid YAML'],
  ['--fleet 5,2', 'A1-E1 vertical\nD3-D4 horizontal', 'valid under --letters rows'],
  ['--fleet 3 --cells row,column --origin 0', '0,-1,3,H', 'left edge'],
  ['--fleet 2', '{"owner":{"ships":["A1-B1"]},"enemy":{"ships":["C3-D3"]}}', 'second board'],
  ['--fleet 2', '{"owner":{"ships":["C3"]},"enemy":{"ships":["A1-B1"]}}', 'second board'],
  ['--fleet 2', '{"rules":{"ships":["C3-D3"]},"ships":["A1-B1"]}', 'looks like a ship'],
  ['--fleet 2', '{"ships":["A1-B1"],"author":["C3-D3"]}', 'second board'],
  ['--fleet 2', '{"ships":["A1-B1"],"history":[{"ships":["C3-D3"]}]}', 'second board'],
  ['--fleet 2 --size 3', '{"name":{"grid":[[1,1,0],[0,0,0],[0,0,0]]},"ships":["A3-B3"]}', 'second board'],
  ['--fleet 2', '{"ships":["A1-B1"],"title":"C3-D3"}', '1:29 syntax "C3-D3" looks like a ship'],
  ['--fleet 2', '{"ships":["A1-B1"],"attacks":["C3-D3"]}', 'looks like a ship'],
  ['--fleet 2', '{"ships":["A1-B1"],"old":"C3 vertical, 2024"}', 'looks like a ship'],
  ['--fleet 2', '{"ships":["A1-B1"],"spare":{"x":0,"y":4,"length":3,"dir":"h"}}', 'second board'],
  ['--fleet 2', 'start,end,label\nA1,B1,C3-D3', '2:7 syntax'],
  ['--fleet 2', `XX........\n${water(9)}Player 2: C3-D3`, '11:1 syntax'],
  ['--fleet 2,1', `XX.X......\n${water(9)}Dinghy C3`, '11:1 syntax'],
  ['--fleet 3,2', 'player,start,end\n1,A1,C1\n2,A3,B3', '3:1 syntax this is a second board'],
  ['--fleet 3,2', 'Spieler;von;bis\nAnn;A1;C1\nBo;A3;B3', 'second board'],
  ['--fleet 3,2', '[{"team":"red","cells":"A1-C1"},{"team":"blue","cells":"A3-B3"}]', 'second board'],
  ['--fleet 3,2', 'Player 1: A1-C1\nPlayer 2: A3-B3', 'second board'],
  ['--fleet 3,2', '{"red":["A1-C1"],"blue":["A3-B3"]}', 'second board'],
  ['--fleet 3,2', 'Red:\nA1-C1\nBlue:\nA3-B3', 'second board'],
  [`--fleet 3,2 ${NUMBERS}`, '{"player1":[[0,0,3,"H"]],"player2":[[2,0,2,"H"]]}', 'second board'],
  ['--fleet 2', 'I1O H', '1:3 syntax "O" is stuck'],
  ['--fleet 2', 'C1x h', '1:3 syntax'],
  ['--fleet 2', 'C1l h', '1:3 syntax'],
  ['--fleet 2', 'A1-A2O', '1:6 syntax'],
  ['--fleet 3', 'A1\nA2\nA3O', '3:3 syntax'],
  [`--fleet 2 ${NUMBERS}`, '1 4 2\n1 5 2', 'could be'],

  [`--fleet 2 ${NUMBERS}`, 'd 6 2\nd 7 2', 'could be'],
  ['--fleet 2 --size 12x8', 'H11-H12', 'off-board'],
  ['--fleet 2 --size 12x8', 'H11 H12', 'off-board'],
  [
    `--fleet 2,2 ${NUMBERS}`,
    '0 50 1 3 4\n1 50 0 7 7',
    '1:1 syntax there is no board here, since "0 50 1 3 4"',
  ],
  ['', 'Sloop\nA1\nVertical\nKetch C\n4 Horizontal', '4:1 syntax "Ketch C" is not a ship'],
  [`--fleet 3,3 ${NUMBERS}`, 'I 2 2\n- 6 6', '1:1 syntax "I" is not a direction'],
  [`--fleet 3,3 ${NUMBERS}`, 'I 2 2\n- 6 6', '2:1 syntax "-" is not a direction'],
  ['--fleet 3', 'B2 >', '1:4 syntax ">" is not a direction'],
  ['--fleet 5', 'Carrier A0 H', 'there is no row 0'],
  ['--fleet 5', 'Carrier A0 V', 'there is no row 0'],
  [
    '--fleet 2',
    `XX........\n${water(9)}`.replaceAll('.', '\x1b[34m.\x1b[0m'),
    "1:3 syntax this has a terminal's colour",
  ],
  ['', 'hello world\nthis is a readme\nnothing more', 'no board'],
  ['', '{"name":"x","version":"1.0.0","scripts":{"a":"b"}}', 'no ships'],
  ['', '', 'no board'],
  ['', '0 0 5 H\n2 3 2 V\n4 4 3 H', '--cells'],
  ['', '1,2,3,4,5\n21,22,23,24\n41,42,43\n61,62\n81,82', '--cells'],
  ['', 'C 1 1 1 5\nB 3 3 6 3', '--cells'],
  ['', '3 4 H\n5 6 V', '--cells'],
  ['', '0 0 0 0\n1 1 0 0\n0 0 0 0\n0 0 1 0', 'grid has 4'],
  ['--fleet 2 --size 3', 'XX.\n...\n...\n\n...\n...\nXX.', 'second board'],
])('under %j refuses %j with few errors, and says %j', (flags, text, words) => {
  const { valid, problems } = readWith(flags, text);
  expect(valid).toBe(false);
  expect(problems.length).toBeLessThanOrEqual(3);
  expect(
    problems.map(({ line, column, code, message }) => `${line}:${column} ${code} ${message}`).join(),
  ).toContain(words);
});

test.each([
  ['--cells row,column', '0 0 5 0\n2 0 4 1\n2 2 3 0', '1:7'],
  ['--cells row,column', '0 0 0 5\n2 0 1 4\n2 2 0 3', '1:5'],
  ['', '5 0 0 1\n4 2 0 0\n3 2 2 1', '1:7'],
  ['', 'x,y,length,direction\n0,0,5,2\n0,2,4,1\n2,2,3,2', '2:7'],
  ['', 'Carrier A1 true\nBattleship A3 false\nCruiser C3 true', '1:12'],
])('under %j gives one error for the coded directions in %j', (flags, text, position) => {
  const { problems } = readWith(`--fleet 5,4,3 ${flags}`, text);
  expect(problems.map(({ line, column, message }) => `${line}:${column} ${message}`)).toEqual([
    expect.stringMatching(`^${position} .* which way: write H or V`),
  ]);
});

test('a negative row under a key is off the grid, beside a lettered column too', () => {
  const rules = { fleet: [3] };
  const board = (row) => readBoard(`[{"row": ${row}, "col": "B", "length": 3, "dir": "H"}]`, { rules });
  expect([board(2).problems, board(-2).problems]).toMatchObject([[], [{ code: 'off-board' }]]);
});
