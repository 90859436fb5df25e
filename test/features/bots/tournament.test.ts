import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { describe, expect, test } from 'vitest';
import { bot, match } from '../../support/bots.ts';
import { battleship, scratch } from '../../support/cli.ts';
import { shell } from '../../support/shell.ts';

const SMALL = ['--size', '6', '--fleet', '3,2'];
const run = (...args) => battleship(['tournament', '--seed', '1', ...args]);
const tournament = (...args) => JSON.parse(run('--json', ...args).stdout);

test('a seed gives the same standings for any --jobs, and each pairing is the match of its seed', () => {
  const args = ['easy', 'admiral', bot('learner'), 'normal', '--games', '6', ...SMALL];
  const { standings, pairings } = tournament(...args, '--jobs', '1');
  expect(tournament(...args, '--jobs', '3')).toMatchObject({ standings, pairings });
  expect(standings.map(({ elo }) => elo)).toEqual(standings.map(({ elo }) => elo).sort((a, b) => b - a));
  for (const { name, games, wins } of standings) {
    const won = pairings.map((pair) => pair.wins[pair.players.indexOf(name)] ?? 0);
    expect([games, wins]).toEqual([18, won.reduce((a, b) => a + b)]);
  }
  const { wins, seed } = pairings.find(({ players }) => String(players) === 'admiral,normal');
  const { players } = match('admiral', 'normal', '--games', '6', '--seed', String(seed), ...SMALL);
  expect(players.map((player) => player.wins)).toEqual(wins);
});

test('a bot that cannot start forfeits its games and keeps its row, and a crashing one is started again', () => {
  const players = ['no-such-bot', bot('bad-greeting'), bot('crashing'), 'easy'];
  const { status, stdout, stderr } = run(...players, '--rules', 'classic', '--games', '2', '--json');
  expect([status, stderr.match(/no-such-bot forfeits/g).length]).toEqual([0, 1]);
  expect(JSON.parse(stdout).standings).toMatchObject([
    { name: 'easy', wins: 6, forfeits: 0, elo: expect.any(Number), eloError: expect.any(Number) },
    { name: 'Rascal', wins: 4, forfeits: 2 },
    { name: 'no-such-bot', games: 6, wins: 0, forfeitReasons: [{ reason: 'exited', count: 6 }] },
    { games: 6, wins: 0, forfeitReasons: [{ reason: 'bad-output', count: 6 }] },
  ]);
});

test("a bot that always hangs is not waited for in the rest of a pair's games", () => {
  const out = join(scratch(), 'cup');
  const flags = ['--rules', 'classic', '--games', '8', '--timeout', '50', '--out', out];
  expect(tournament('easy', bot('silent'), ...flags).standings).toMatchObject([
    { name: 'easy', wins: 8 },
    { name: 'Rascal', forfeitReasons: [{ reason: 'timeout', count: 8 }] },
  ]);
  const record = (number) => readFileSync(join(out, '1-easy_vs_2-Rascal', `game-${number}.txt`), 'utf8');
  expect(record(6)).toContain('did not answer');
  expect(record(7)).toContain('was not asked again');
});

test('--force leaves no game of the old tournament, and keeps what others put there', () => {
  const out = join(scratch(), 'cup');
  run('easy', 'normal', 'casual', '--games', '2', '--out', out, ...SMALL);
  writeFileSync(join(out, '1-easy_vs_3-casual', 'notes.txt'), 'mine');
  expect(run('easy', 'normal', '--games', '1', '--out', out, '--force', ...SMALL).status).toBe(0);
  expect(readdirSync(out, { recursive: true }).sort()).toEqual([
    '1-easy_vs_2-normal',
    join('1-easy_vs_2-normal', 'game-1.txt'),
    join('1-easy_vs_2-normal', 'result.json'),
    '1-easy_vs_3-casual',
    join('1-easy_vs_3-casual', 'notes.txt'),
    'feedback',
    'feedback/1-easy.md',
    'feedback/2-normal.md',
    'tournament.json',
  ]);
});

test('the text', () => {
  expect(run('easy', 'normal', 'easy', 'Lost=no-such-bot', '--games', '10').stdout).toMatchSnapshot();
});

describe('a name stays text', () => {
  const names = ['=1+1', '-2;@SUM(A1)', 'a|b <i>*c*</i>', '::error::\x1b[2J', 'Jo, "Jr"'];
  const report = (format) =>
    run(...names.map((name) => `'${name}'=easy`), '--games', '1', ...SMALL, '--format', format).stdout;

  test.each(['text', 'json', 'markdown', 'csv'])('to a terminal and to CI, in %s', (format) => {
    expect(report(format)).toContain('1+1');
    expect(report(format)).not.toMatch(/[^\P{Cc}\n]|^\s*::/mu);
  });

  test('in a spreadsheet', () => {
    expect(
      parse(report('csv'), { columns: true })
        .map(({ name }) => name)
        .sort(),
    ).toEqual(["'=1+1", "'-2;'@SUM(A1)", 'a|b <i>*c*</i>', '\\x3a:error::\\x1b[2J', 'Jo, "Jr"'].sort());
  });

  test('in Markdown', () => {
    expect(report('markdown')).toContain('| a\\|b &lt;i&gt;\\*c\\*&lt;/i&gt; |');
  });
});

describe.skipIf(process.platform === 'win32')('standings as CSV', () => {
  function written(name, redirection) {
    const cwd = scratch({ 'old.csv': 'earlier\n' });
    const command = `battleship tournament ${name}=easy normal --games 1 --seed 1 --format csv`;
    shell(`${command} ${redirection}`, cwd);
    return readFileSync(join(cwd, 'old.csv'), 'utf8');
  }

  test.each(['> old.csv', '| cat > old.csv'])('are written as Excel needs them, by %s', (redirection) => {
    expect(written('Zoë', redirection)).toMatch(/^\uFEFFrank,.*\r\n(?:.*\r\n)?.*,Zoë,.*\r\n(?:.*\r\n)?$/);
  });

  test('stay plain in a file too if they are all ASCII', () => {
    expect(written('Zoe', '> old.csv')).toMatch(/^rank,[^\r]*,Zoe,[^\r]*$/);
  });
});
