import { expect, test } from 'vitest';
import { run } from '../../support/run.ts';
import { homeWith, LOSS, recordOf, winIn } from '../../support/saved-games.ts';

const stats = (records, ...flags) => run(['stats', ...flags], { env: homeWith(records) });
const json = async (records, ...flags) => JSON.parse((await stats(records, '--json', ...flags)).stdout);
const hard = { player2: 'hard' };
const CAREER = [
  recordOf(winIn(12)),
  recordOf(winIn(10), hard),
  recordOf(winIn(8), { player2: 'easy' }),
  recordOf(LOSS, hard),
  recordOf(winIn(6), hard),
];

test('without games there is nothing to sum up', async () => {
  expect(await json([])).toEqual({ games: 0, opponents: [] });
  expect(await stats([])).toEqual({ status: 0, stdout: 'No game has been won or lost yet.\n', stderr: '' });
});

test('the record against each opponent, from weak to strong', async () => {
  expect(await json(CAREER)).toEqual({
    games: 5,
    opponents: [
      { opponent: 'easy', played: 1, won: 1, fewestShots: 8 },
      { opponent: 'normal', played: 1, won: 1, fewestShots: 12 },
      { opponent: 'hard', played: 3, won: 2, fewestShots: 6 },
    ],
    rating: { elo: 1708, eloError: 354, games: 5 },
    nextLevel: 'admiral',
    accuracy: [0.6408, 0.7024, 0.681, 0.5839, 0.7802],
  });
});

test('streaks, best games, the trend and the ships, as a page and in words', async () => {
  expect((await stats(CAREER)).stdout).toMatchSnapshot();
  const words = (await stats(CAREER, '--format', 'line')).stdout;
  expect(words).toContain('Streak: 1 win. Longest: 3 wins.');
  expect(words).toContain('Best games: 6 shots vs hard, 2020-03-14; 8 shots vs easy');
  expect(words).toContain('Your last 2 wins took 7.0 shots on average, and the 2 before 11.0.');
  expect(words).toContain('most often on A1 (100%), B1 (100%) and C1 (100%)');
});

test.each([4, 10, 18, 26])('in a pipe, the figures of a map of side %i stand apart', async (side) => {
  const { stdout } = await stats([recordOf(winIn(5)).replace('4x4', `${side}x${side}`)]);
  expect(stdout).toMatch(/ 1 +100 +100 +100 +0\b/);
  expect(stdout.match(/ (100|0)(?= |$)/gm).length).toBeGreaterThanOrEqual(side * side);
});

test('a game that was given up counts, but sets no record', async () => {
  const games = ['player2 resign', 'player2 forfeit', 'player1 resign'].map((end) =>
    recordOf(['player1 A1 miss', end]),
  );
  expect((await json(games)).opponents).toEqual([
    { opponent: 'normal', played: 3, won: 2, fewestShots: null },
  ]);
});

test("the person's side may be the second, and a friend's fleet unknown", async () => {
  const friend = { player2: 'remote', enemy: 'unknown', more: ['player2 name "Ann\\u001b[2J"'] };
  const games = [recordOf(LOSS, { player1: 'remote', player2: 'human' }), recordOf(LOSS, friend)];
  expect((await json(games)).opponents).toEqual([
    { opponent: 'remote', played: 1, won: 1, fewestShots: 5 },
    { opponent: 'remote', name: 'Ann\x1b[2J', played: 0, won: 0, fewestShots: null, unverified: 1 },
  ]);
  expect((await stats(games)).stdout).toContain('Ann\\x1b[2J');
});

test('unfinished games, solo games and games between programs are no wins or losses', async () => {
  const shots = winIn(5).filter((line) => !line.startsWith('player2'));
  const games = [
    recordOf(LOSS.slice(0, 3)),
    recordOf(shots, { player2: 'target' }),
    recordOf(LOSS, { player1: 'easy' }),
  ];
  expect(await json(games)).toEqual({ games: 0, opponents: [] });
  expect((await stats(games)).stdout).toBe('No game has been won or lost yet.\nNot counted: 1 solo game.\n');
});

test('a damaged game is a warning, and the others count', async () => {
  const { status, stdout, stderr } = await stats([recordOf(['player1 A1 hit']), recordOf(LOSS)], '--json');
  expect([status, JSON.parse(stdout).games]).toEqual([0, 1]);
  expect(stderr).toMatch(/0\.txt:10:\d+: warning/);
});

test('shots are compared only under the rules played most, and rule flags pick the games', async () => {
  const large = recordOf(winIn(5)).replace('4x4', '5x5');
  expect((await stats([...CAREER, large], '--format', 'line')).stdout).toContain(
    'Played most: 4x4, ships 3,2, 5 games.',
  );
  expect((await json([...CAREER, large])).games).toBe(6);
  expect((await json([...CAREER, large], '--size', '4')).games).toBe(5);
});

test('rule flags that match no game say so', async () => {
  expect((await stats(CAREER, '--rules', 'german')).stdout).toBe(
    'No game has been won or lost under these rules.\n',
  );
});

test.each([
  [['--shots 3'], 'standard, shots 3, 1 game'],
  [['--rules salvo'], 'salvo, 1 game'],
  [['--rules boxed --turn again'], 'classic, turn again, answers names, 1 game'],
  [['--rules classic', '--rules salvo'], 'classic, mixed turns, 2 games'],
])('the games of %j are named by their own rules', async (games, name) => {
  const env = homeWith([]);
  for (const [place, flags] of games.entries()) {
    const args = ['play', '--vs', 'easy', '--save', `${place}.txt`, ...flags.split(' ')];
    await run(args, { input: 'random\nresign\n', env, cwd: env.BATTLESHIP_HOME });
  }
  expect((await run(['stats', '--format', 'line'], { env })).stdout).toContain(`Played most: ${name}.`);
});

const withComment = (comment, moves) => moves.with(0, `${moves[0]} # ${comment}`);

test.each(['hinted', 'advised'])(
  'a game with a %s shot counts, but sets no record and no rating',
  async (comment) => {
    const plain = recordOf(winIn(9));
    const games = [plain, recordOf(withComment(comment, winIn(5)))];
    expect(await json(games)).toEqual({
      ...(await json([plain])),
      games: 2,
      opponents: [{ opponent: 'normal', played: 2, won: 2, fewestShots: 9 }],
    });
    const words = (await stats(games, '--format', 'line')).stdout;
    expect(words).toContain('Best games: 9 shots vs normal, 2020-03-14.');
    expect(words).toContain('No record or rating from 1 assisted game.');
  },
);

test('the trend has the accuracy that a review gives, for the last ten games', async () => {
  const last = recordOf(winIn(7));
  const { accuracy } = await json([...Array(11).fill(recordOf(LOSS)), last]);
  const review = JSON.parse((await run(['review', '-', '--json'], { input: last })).stdout);
  expect([accuracy.length, accuracy.at(-1)]).toEqual([10, review.players[0].accuracy]);
});
