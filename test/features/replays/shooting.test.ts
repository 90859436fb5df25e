import { expect, test } from 'vitest';
import { scratch } from '../../support/cli.ts';
import { run } from '../../support/run.ts';

const record = (moves, rules = '') =>
  `battleship 1\nsize 4\nfleet 3\n${rules}player1 name Ann\nplayer2 target\nplayer1 ships A1-A3\nplayer2 ships B2-D2\n${moves}\n`;

/** With B1 and A2 tried, no ship fits at A1. Beside the hit at C2, one shot strays. */
const CARELESS = record('B1 A2 A1 C2 A4 B2 D2');
const SHARP = record('B2 C2 D2');

async function review(files, ...args) {
  const result = await run(['review', '--json', ...args], { cwd: scratch(files) });
  return { ...result, ...(result.stdout && JSON.parse(result.stdout)) };
}

test("sums up one player's games, with the figures of each game's own review", async () => {
  const files = {
    'a/careless.txt': CARELESS,
    'a/sharp.txt': SHARP,
    'a/other.txt': SHARP.replace('Ann', 'Ben'),
  };
  const { players } = await review(files, 'a/careless.txt');
  expect(await review(files, 'a', '--player', 'Ann')).toMatchObject({
    status: 0,
    player: 'Ann',
    games: 2,
    wins: 2,
    shots: 10,
    hunting: { shots: 5 },
    finishing: { shots: 5 },
    impossibleShots: 2,
    worst: [
      { file: 'a/careless.txt', accuracy: players[0].accuracy, impossibleShots: 2 },
      { file: 'a/sharp.txt' },
    ],
  });
  for (const name of ['player1', 'human'])
    expect((await review(files, 'a/*.txt', '--player', name)).games).toBe(3);
});

test.each(['cells', 'names', 'lengths'])(
  'under %s, a player hunts again once a ship has sunk',
  async (answers) => {
    const game = `battleship 1\nsize 4\nfleet 2,2\nanswers ${answers}\nplayer2 target\nplayer1 ships A1-A2 C1-C2\nplayer2 ships B2-C2 A4-B4\nB2 C2 D4 A4\n`;
    expect(await review({ game }, 'game', '--player', 'human')).toMatchObject({
      hunting: { shots: 3 },
      finishing: { shots: 1 },
    });
  },
);

test('a damaged game is reported and a board is passed over, and the others count', async () => {
  const result = await review(
    { 'a.txt': record('K9'), 'b.txt': SHARP, 'c.txt': 'A1-A3\n' },
    '.',
    '--player',
    'Ann',
  );
  expect(result).toMatchObject({
    status: 1,
    games: 1,
    stderr: expect.stringMatching(/^a.txt:\d+.*passed over.*c.txt/s),
  });
});

test('the text names the worst game', async () => {
  const { stdout } = await run(['review', '.', '--player', 'Ann'], { cwd: scratch({ 'a.txt': CARELESS }) });
  expect(stdout).toMatch(/^Ann: 1 game, 1 won\n.*hunting +4 .*finishing a ship +3 .*could be: 2 .*\na.txt /s);
});

test.each([
  [['.'], 'add --player'],
  [['.', '--player', 'ann'], 'only "Ann" and "target"'],
  [['p.puzzle'], 'this is a puzzle'],
])('%j says what is wrong', async (args, words) => {
  const puzzle = (await run(['puzzle', 'new', '--size', '6'])).stdout;
  const { status, stderr } = await review({ 'a.txt': SHARP, 'p.puzzle': puzzle }, ...args);
  expect(status).not.toBe(0);
  expect(stderr).toContain(words);
});
