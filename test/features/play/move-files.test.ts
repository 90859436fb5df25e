import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { jsonLines, readFixture, scratch } from '../../support/cli.ts';
import { run } from '../../support/run.ts';

const BOARD = 'size 4\nfleet 3,2\nA1-C1\nA3-B3\n';
const BOTH = 'a.txt a.txt --moves one --moves two';

async function play(one, two, flags = BOTH, cwd = scratch({ 'a.txt': BOARD, one, two })) {
  const result = await run(['play', '--json', ...flags.split(' ')], { cwd, input: 'never read' });
  const events = result.stdout ? jsonLines(result.stdout) : [];
  const shots = events.filter(({ event }) => event === 'shot').map(({ player, cell }) => `${player}${cell}`);
  return { ...result, shots: shots.join(' '), winner: events.at(-1)?.winner };
}

test.each([
  ['single', '1A1 2D1 1D4 2A1 1B1 2D2 1C1 2D3 1A3 2D4 1B3'],
  ['again', '1A1 1D4 2D1 1B1 1C1 1A3 1B3'],
  ['salvo', '1A1 1D4 2D1 2A1 1B1 1C1 2D2 1A3 1B3'],
])('each player fires from their own file, with --turn %s', async (turn, shots) => {
  const result = await play('A1 D4\nB1\nC1 A3 B3\n', '1,D;1,A;2,D;3,D;4,D;2,C;', `${BOTH} --turn ${turn}`);
  expect(result).toMatchObject({ status: 0, shots, winner: 1 });
  expect(result.stderr).toMatch(/^Not played, as the game is over: two /);
});

test('a last volley may be short if it wins', async () => {
  expect(await play('A1 B1 C1 A3 B3', 'D1 D2 D3', `${BOTH} --turn salvo`)).toMatchObject({
    status: 0,
    winner: 1,
  });
});

test("the game stops, unfinished, when a player's shots run out", async () => {
  expect(await play('A1 B1 C1', 'D1')).toMatchObject({ status: 0, shots: '1A1 2D1 1B1', winner: null });
});

test('each file has its own notation', async () => {
  const result = await play(
    '2\n0 0\n0 1\n',
    'cells index\norigin 1\n2\n3\n',
    `${BOTH} --cells row,column --origin 0`,
  );
  expect(result).toMatchObject({ status: 0, shots: '1A1 2B1 1B1 2C1' });
});

test('a bad move is reported in its file, and with --keep-going costs no turn', async () => {
  expect(await play('A1 B1', 'D1\nE9 D2')).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^two:2:1: /),
  });
  expect(await play('A1 A1 B1', 'D1\nE9 D2', `${BOTH} --keep-going`)).toMatchObject({
    status: 0,
    shots: '1A1 2D1 1B1 2D2',
  });
});

test('one file plays against a computer, and the game can be saved', async () => {
  const cwd = scratch({ 'a.txt': BOARD, one: 'A1 A2' });
  expect((await play('', '', 'a.txt --moves one --save game.txt', cwd)).shots).toMatch(/^1A1 2.. 1A2 2..$/);
  expect(readFileSync(join(cwd, 'game.txt'), 'utf8')).toContain('player1 A2');
});

test.each([
  ['a.txt a.txt --moves one', 'give it twice'],
  ['a.txt --moves one --moves two', 'player 2 is a computer'],
  ['--moves one --moves two', "player 1's board"],
  [`${BOTH} --script one`, 'cannot be used with'],
  ['a.txt a.txt --moves one --moves none', 'cannot read it'],
  ['a.txt a.txt --script one --script two', /replay.*--moves/],
])('`play %s` is refused before a shot', async (flags, message) => {
  expect(await play('A1', 'A1', flags)).toMatchObject({
    status: 2,
    shots: '',
    stderr: expect.stringMatching(message),
  });
});

test('a saved game in place of a board is pointed to --script and replay', async () => {
  const { status, stderr } = await play(readFixture('compatibility/record-v1-finished.txt'), '', 'one');
  expect([status, stderr]).toEqual([1, expect.stringMatching(/--script.*replay/)]);
});

test("a table's answers are checked", async () => {
  const table = (answer) => `turn,first,first_result,second,second_result\n1,D4,miss,A1,${answer}\n`;
  const flags = 'a.txt a.txt --script one';
  expect(await play(table('hit'), '', flags)).toMatchObject({ status: 0, shots: '1D4 2A1' });
  expect((await play(table('miss'), '', flags)).stderr).toContain('[expectation]');
  expect((await play('cell,hit\nA1,true\nD4,true\n', '', flags)).stderr).toMatch(
    /^one:3:1: .*\[expectation\]/,
  );
});

test.each([
  ["Ann's battle plan\nA1", 1],
  ['Game 2\nsaved 2024-05-01\nA1', 2],
  ['Team: C3\nA1', 1],
  ["Fleet's orders\nA1", 1],
  ['Student ID: s1234567\nClass 7B, room B2\nA1', 2],
  ["Ann's plan 2024-05-01\nA1", 1],
  ['Class report,,\n\nturn,cell,result\n1,A1,hit', 1],
])('titles above the shots are skipped with a note: %j', async (text, count) => {
  const { status, shots, stderr } = await play(text, 'D1');
  expect([status, shots, stderr.match(/Taken for a title/g).length]).toEqual([0, '1A1 2D1', count]);
});

test.each([
  'hnt\nA1',
  'fire B\nA1',
  'row 2\nA1',
  'Ann: miss\nA1',
  'orign 0\nA1',
  'winner Ann\nA1',
  'My plan',
  'Player 1\nA1',
])('what may be a damaged line is no title: %j', async (text) =>
  expect(await play(text, 'D1')).toMatchObject({ status: 1, shots: '' }),
);

test('a title below the shots is not fired', async () => {
  expect(await play('A1\nTeam: C3', 'D1')).toMatchObject({ status: 1, shots: '1A1 2D1' });
  expect(await play('A1 B1 C1 A3 B3\nTeam: C3', 'D1 D2 D3 D4')).toMatchObject({
    status: 0,
    stderr: expect.stringMatching(/^Not played.* one from line 2/),
  });
});

test.each(['Team: A1\nTeam: B1', 'Player: A1\nB1', 'Plan: A1 B1'])(
  'shots after a name are no title: %j',
  async (text) =>
    expect(await play(text, 'D1')).toMatchObject({ status: 0, shots: '1A1 2D1 1B1', stderr: '' }),
);

test.each([
  'player2 resign',
  'P2 forfeit',
  'player2 r',
  'player2 d',
  'player2 A1',
  'player,move\nP2,resign',
  'destroy A1 D4 B1 D3',
])("a player's file cannot act for the other: %j", async (text) => {
  const { status, shots, stderr } = await play(text, 'D1');
  expect([status, shots, stderr]).toEqual([1, '', expect.stringMatching(/player 1's file.*out-of-turn/)]);
});

test.each(['resign', 'player1 resign\nwinner player2'])(
  'a player can give up in their own file: %j',
  async (text) => expect(await play(text, 'D1')).toMatchObject({ status: 0, winner: 2 }),
);

test('a count that could be a cell is skipped with a note, and any other without', async () => {
  const byIndex = `${BOTH} --cells index --origin 0`;
  expect(await play('2\n10 miss\n12', '3', byIndex)).toMatchObject({
    shots: '1C3 2D1 1A4',
    stderr: 'Taken for the number of shots, and not for a cell: one, line 1.\n',
  });
  expect(await play('2\n10\n12', '3', byIndex)).toMatchObject({ shots: '1C1 2D1 1C3', stderr: '' });
  expect(await play('2\nA1\nB1', 'D1')).toMatchObject({ shots: '1A1 2D1 1B1', stderr: '' });
});

const CLASSIC = 'rules classic\nA1-E1\nA3-D3\nA5-C5\nA7-C7\nI9-J9\n';
const RUSSIAN = 'rules russian\nturn single\nA1-D1\nA3-C3\nA5-C5\nA7-B7\nD7-E7\nG7-H7\nA9\nC9\nE9\nJ9\n';

test.each([
  ['I9\nJ9 sunk Destroyer', CLASSIC],
  ['I9\nJ9: hit and sunk the Patrol Boat!', CLASSIC],
  ['A5 B5 C5 sunk Destroyer', CLASSIC],
  ['cell,sunk\nI9,\nJ9,Sloop', CLASSIC],
  ['cell,sunk\nI9,\nJ9,I9-J9', CLASSIC],
  ['J9 sunk Submarine', RUSSIAN],
])('the name of a sunk ship may be true in %j', async (one, board) => {
  const cwd = scratch({ 'a.txt': board, one, two: 'J1 J2 J3' });
  const { status, shots, stderr } = await play('', '', BOTH, cwd);
  expect([status, shots, stderr]).toEqual([0, expect.stringMatching(/1(J9|C5)/), '']);
});

test.each([
  'I9\nJ9 sunk Carrier',
  'A5 B5 C5 hit and sunk my patrol boat',
  'A3 B3 C3 D3 sunk Destroyer',
  'cells index\norigin 0\n88\n89 sunk Cruiser',
  'cell,sunk\nI9,\nJ9,Carrier',
  'cell,sunk\nI9,\nJ9,J8-J9',
  'I9\n{"cell": "J9", "sunk": "Battleship"}',
])('the wrong ship is named in %j', async (one) => {
  const cwd = scratch({ 'a.txt': CLASSIC, one, two: 'J1 J2 J3' });
  const { status, stderr } = await play('', '', BOTH, cwd);
  expect([status, stderr]).toEqual([1, expect.stringContaining('[expectation]')]);
});
