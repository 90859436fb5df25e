import { expect, test } from 'vitest';
import { readFixture } from '../../support/cli.ts';
import { run } from '../../support/run.ts';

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

test('each shot stands beside the best, with accuracy and luck', async () => {
  const { winner, players } = JSON.parse((await run(['review', '-', '--json'], { input: RECORD })).stdout);
  const near = (...values) => values.map((value) => expect.closeTo(value, 1.7));
  expect(winner).toBe(2);
  expect(players[0].shots.map(({ chance }) => chance)).toEqual([...near(1 / 3, 1 / 2), 0]);
  expect(players[0].shots[2]).toMatchObject({ cell: 'B1', best: 'C3', bestChance: 1 });
  expect(players.map(({ accuracy }) => accuracy)).toEqual(near(2 / 3, 1));
  expect(players.map(({ luck }) => luck)).toEqual(near(-5 / 6, 7 / 6));
  expect(players.map(({ worst }) => worst)).toEqual([[3], []]);
});

test('the text points out the worst shots on the grid', async () => {
  expect((await run(['review', '-'], { input: RECORD })).stdout).toContain(
    '   A B C\n 1 o 1 .\n 2 . o .\n 3 . . .\n1: shot 3 at B1, no ship could be there; C3 had 100.0%.\n',
  );
});

test("a destroy's shots are not held against a player, and hidden ships stay hidden", async () => {
  const input = readFixture('compatibility/record-v1-unfinished.txt');
  const { players } = JSON.parse((await run(['review', '-', '--json'], { input })).stdout);
  expect(players[0].shots.map(({ chosen }) => chosen)).toEqual([
    ...Array(3).fill(true),
    ...Array(10).fill(false),
  ]);
  expect((await run(['review', '-'], { input })).stdout).not.toMatch(/ S\b|B1-D1/);
});

test('a script that never says `battleship 1` is reviewed too', async () => {
  const { status, stdout } = await run(['review', '-'], { input: RECORD.replace('battleship 1\n', '') });
  expect([status, stdout]).toEqual([0, expect.stringContaining('Accuracy')]);
});

const CLASSIC = `battleship 1
rules classic
player1 ships A1-E1 A3-D3 A5-C5 A7-C7 A9-B9
player2 ships A1-E1 E5-H5 A5-C5 A7-C7 I10-J10
player1 F5 hit # hinted
player2 J1 miss
player1 J10 hit
player2 J2 miss
player1 J1 miss
`;

test('a hit is no mistake however unlikely, and a hint is no skill', async () => {
  const [player] = JSON.parse((await run(['review', '-', '--json'], { input: CLASSIC })).stdout).players;
  const [hinted, ...own] = player.shots;
  expect([hinted.hinted, player.worst]).toEqual([true, [3]]);
  expect(player.accuracy).toBeCloseTo(
    (own[0].chance / own[0].bestChance + own[1].chance / own[1].bestChance) / 2,
    3,
  );
});

test('the text says which shots were hinted, and explains its marks', async () => {
  const { stdout } = await run(['review', '-'], { input: CLASSIC });
  expect(stdout).toMatch(/^1 +F5 .* hint\n2 +J10 .*%\n3 +J1 .* \?\?$/m);
  expect(stdout).toContain('??: one of the costliest misses.\nhint: followed the coach');
  expect(stdout).toContain('leaving out 1 hinted shot');
});

test('heat shows a certain cell as 100, and says when it is rough', async () => {
  const heat = async (fleet, ...flags) =>
    (
      await run(['play', '--size', '10', '--fleet', fleet.join(), '--vs', 'easy', '--seed', '1', ...flags], {
        input: 'random\nheat\n',
      })
    ).stdout;
  expect(await heat(Array(20).fill(5))).toContain(` 1${' 100'.repeat(10)}\n`);
  expect(await heat(Array(20).fill(3))).toContain('This map is rough');
  expect(await heat(Array(20).fill(3), '--json')).toContain('"rough":true');
});

test('without the coach, a game is reviewed only when it is over, as in the viewer', async () => {
  const unfinished = CLASSIC.replace('rules classic\n', 'rules classic\ncoach no\n');
  for (const flags of [[], ['--json']]) {
    const refused = await run(['review', '-', ...flags], { input: unfinished });
    expect(refused).toMatchObject({ status: 1, stderr: expect.stringContaining('without the coach') });
    expect(refused.stdout).not.toMatch(/%|chance/i);
  }
  const finished = await run(['review', '-'], { input: `${unfinished}player2 resign\n` });
  expect(finished).toMatchObject({ status: 0, stdout: expect.stringContaining('Accuracy') });
});
