import { expect, test } from 'vitest';
import { battleship, readFixture } from '../support/cli.ts';

// One ship of length 3 on 3x3 has six places, two of them through each cell.
const RECORD = `battleship 1
size 3
fleet 3
player1 ships A1-C1
player2 ships A3-C3
player1 A1 miss
player2 A1 hit
player1 B2 miss
player2 B1 hit
player1 B1 miss
player2 C1 sunk
`;

test('each shot stands beside the best, with accuracy and luck', () => {
  const { winner, players } = JSON.parse(battleship(['review', '-', '--json'], { input: RECORD }).stdout);
  const near = (...values) => values.map((value) => expect.closeTo(value, 1.7));
  expect(winner).toBe(2);
  expect(players[0].shots.map(({ chance }) => chance)).toEqual([...near(1 / 3, 1 / 2), 0]);
  expect(players[0].shots[2]).toMatchObject({ cell: 'B1', best: 'C3', bestChance: 1 });
  expect(players.map(({ accuracy }) => accuracy)).toEqual(near(2 / 3, 1));
  expect(players.map(({ luck }) => luck)).toEqual(near(-5 / 6, 7 / 6));
  expect(players.map(({ worst }) => worst)).toEqual([[3], []]);
});

test('the text points out the worst shots on the grid', () => {
  expect(battleship(['review', '-'], { input: RECORD }).stdout).toContain(
    '   A B C\n 1 o 1 .\n 2 . o .\n 3 . . .\n1: shot 3 at B1, no ship could be there; C3 had 100.0%.\n',
  );
});

test("a destroy's shots are not held against a player, and hidden ships stay hidden", () => {
  const input = readFixture('compatibility/record-v1-unfinished.txt');
  const { players } = JSON.parse(battleship(['review', '-', '--json'], { input }).stdout);
  expect(players[0].shots.map(({ chosen }) => chosen)).toEqual([
    ...Array(3).fill(true),
    ...Array(10).fill(false),
  ]);
  expect(battleship(['review', '-'], { input }).stdout).not.toMatch(/ S\b|B1-D1/);
});

test('a script that never says `battleship 1` is reviewed too', () => {
  const { status, stdout } = battleship(['review', '-'], { input: RECORD.replace('battleship 1\n', '') });
  expect([status, stdout]).toEqual([0, expect.stringContaining('Accuracy')]);
});
