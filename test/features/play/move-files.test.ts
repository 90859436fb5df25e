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
])('what may be a damaged line is no title: %j', async (text) =>
  expect(await play(text, 'D1')).toMatchObject({ status: 1, shots: '' }),
);
