import fc from 'fast-check';
import { expect, test } from 'vitest';
import { refusalOf } from '../../../src/engine/problem.ts';
import { actionsIn, ROW_FIRST, read } from './read.ts';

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
  ['B1 r B2', 'B1 randomize B2'],
  ['B 1 r B 2', 'B1 randomize B2'],
  ['P1-d', '1:destroy'],
  ['player1,hint', '1:hint'],
  ['7;B,8;C', 'B7 C8'],
  ['FIRE B7', 'B7'],
  ['--- Turn 1 ---\nB7', 'B7'],
  ['Player 2 fires at C3: Hit and sunk Destroyer!', '2:C3:sunk'],
  ['Spieler 1: B7 (Treffer)', '1:B7:hit'],
  ['Player B: B7 is a miss', '2:B7:miss'],
  ['{"player": 1, "cell": "B7", "result": "hit"}', '1:B7:hit'],
  ['A1 oops B2', 'A1 bad B2'],
  ['1,A;2,;,B;5,E10,G;D,;3,C', 'A1 bad bad bad bad C3'],
  ['R Q hint', 'randomize quit hint'],
  ['Turn 1 -7B', 'B7'],
  ['3,B,7,Treffer', 'B7:hit'],
  ['Player 1 Shot 1: C3', '1:C3'],
  ['Turn 2: Player 1, move 1 - C3 hit, move 2 - D4', '1:C3:hit 1:D4'],
  ['Round 1, Turn 2: Player 2 fires at C3', '2:C3'],
  ['Player 1 shot 7,B', '1:B7'],
  ["Turn 1: Player 1's turn.\nB7", 'B7'],
  ["--- Round 2: Ann's turn ---\nB7", 'B7'],
  ["Player 2's turn!\nB7", 'B7'],
  ["Player 2's turn: B7", '2:B7'],
  ['Team: C3\nB7', 'bad B7'],
  ['Team: C3\nRoom: B2\nB7', 'bad bad B7'],
  ['B7\nTeam: C3', 'B7 bad'],
  ['Student: C3\nTeacher: B7\nStudent: D4', '1:C3 2:B7 1:D4'],
  ['Player: C3', '1:C3'],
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
  'B7 across',
  'A1-A5',
  'Player 1 Shot 1:',
  'player1',
  'player3',
  'what now',
  'hit',
  'C miss',
  '{"cell": "A1",',
  'Player 2: miss',
  'c',
  '-1,A',
  'foo,bar',
  'Ship sunk at B7',
  "computer's 7,6 is a miss",
])('%j fires no shot', (text) => expect(read(text)).toBe('bad'));

test.each([
  'A,1,D',
  'D,,5',
  'A;1;D',
  'A\t1\tD',
  'A 1 D',
  'A1|d',
  'A1,B2 d',
  '"D",""',
  'A1/D',
  'B1,r,B2',
  'A1, q',
])('the lone letter in %j is an error, and no command', (text) =>
  expect(read(text)).toMatch(/^(\w\d )*bad( B2)?$/),
);

test.each([
  '3,4',
  '3 4',
  '(3, 4)',
  '[3,4]',
  '(3;4)',
  '34',
  '3:4',
  '3\t4',
  '3.0,4.0',
  '2) 3 4',
  '1 3,4',
  'shot 3,4',
  'row=3 col=4',
])('with its order and origin, %j is a cell', (text) => {
  expect(read(text, ROW_FIRST)).toBe('E4');
  expect(read(`cells row,column\norigin 1\n${text}`, { cells: 'index', origin: 0 })).toBe('D3');
});

test.each([
  ['0,1:4,3:2,3', 'B1 D5 D3'],
  ['1:1,2:0', 'B2 A3'],
  ['{3,4}, <5,6>', 'E4 G6'],
  ['3 4, 5 6', 'E4 G6'],
  ['34 56 hit', 'E4 G6:hit'],
  ['3 B7', 'B7'],
  ['3,4 5 6,7', 'E4 bad H7'],
  ['1,3,4', 'bad'],
  ['7 3,4', 'bad E4'],
  ['00 01', 'bad'],
  ['22\n00 01', 'C3 A1 B1'],
  ['10,10', 'bad'],
  ['2,2\n10 10', 'C3 bad'],
  ['-1,3', 'bad'],
  ['3, -1', 'bad'],
  ['Turn 3: -1,3', 'bad'],
  ['Turn 3 -1,3', 'D2'],
  ['(34)-56', 'E4 G6'],
  ['Player 1 Shot 1: 3,4', '1:E4'],
  ['Player 1 shot 34: hit', '1:E4:hit'],
  ['3,4,H', 'E4 bad'],
  ["computer's 7,6 is a miss", 'bad'],
])('among numbers, %j reads as %j', (text, actions) => expect(read(text, ROW_FIRST)).toBe(actions));

test('an index counts row by row, and two digits are one number on a wide grid', () => {
  expect(read('1 100 101\nTurn 2: 17', { cells: 'index', origin: 1 })).toBe('A1 J10 bad G2');
  expect(read('34', ROW_FIRST, { columns: 11, rows: 11 })).toBe('bad');
});

test.each([
  [{}, /--cells.*--origin/],
  [{ origin: 0 }, /--cells index$/],
  [{ cells: 'row,column' }, /give --origin 0 or --origin 1$/],
])('with only %j, numbers are refused with the flags to give', (numbering, flags) => {
  for (const text of ['3,4', 'row,col\n3,4'])
    expect(actionsIn(text, numbering)).toMatchObject([
      { problem: { code: 'syntax', message: expect.stringMatching(flags) } },
    ]);
});

test.each(['B0', 'Ann: B0', 'cell,result\nB0,hit', 'letter,number\nB,0'])(
  'under --origin 0, %j is told that the flag is for numbers',
  (text) =>
    expect(actionsIn(text, { origin: 0 })).toMatchObject([
      {
        problem: { code: 'off-board', message: expect.stringContaining('only for cells written as numbers') },
      },
    ]),
);

test('P1 is a cell on a grid with a column P', () => {
  const on = (columns, text) => read(text, {}, { columns, rows: 10 });
  expect([on(15, 'P1 B7'), on(16, 'P1 B7'), on(16, 'player1 P1')]).toEqual(['1:B7', 'P1 B7', '1:P1']);
  expect([on(26, 'P1 hit'), on(26, 'X1'), on(26, 'X1,Y1')]).toEqual(['P1:hit', 'X1', 'X1 Y1']);
});

test('any line is read or refused, and every action lies within it', () => {
  const piece = fc.constantFrom(
    ...'b7 10 p1 player 2 destroy randomize hit A1-A3 é'.split(' '),
    ...' ,.;:-#")(\t\u2028',
  );
  const header = fc.constantFrom('', 'turn,player,row,col,hit', 'aaa,bbb,ccc', '| P1 | P2 |', 'move cell');
  fc.assert(
    fc.property(header, fc.array(piece), fc.constantFrom({}, ROW_FIRST), (first, pieces, numbering) => {
      const text = pieces.join('');
      refusalOf(() => {
        for (const { at } of actionsIn(`${first}\n${text}`, numbering)) {
          if (at?.line === 2) expect(at.column).toBeLessThanOrEqual(text.length);
        }
      });
    }),
    { numRuns: 3000 },
  );
});
