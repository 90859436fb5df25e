import { chmodSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { bot, match } from '../../support/bots.ts';
import { battleship, jsonLines, readFixture, scratch } from '../../support/cli.ts';

const CLASSIC = ['--rules', 'classic', '--seed', '1', '--timeout', '30000'];
const read = (...path) => readFileSync(join(...path), 'utf8');
const namesIn = ({ players }) => players.map(({ name }) => name);

test('a late crash shows its traceback under the name of its bot, and the log has everything', () => {
  const log = scratch();
  const players = [bot('example'), bot('late-crash')];
  const { stderr } = battleship([
    'match',
    ...players,
    ...CLASSIC,
    '--games',
    '4',
    '--in-order',
    '--log',
    log,
  ]);
  expect(stderr).toMatch(
    /left out\)\n[\s\S]*^Rascal: Error: lost at sea\n[\s\S]*Rascal forfeits game 4: it exited/m,
  );
  expect(read(log, 'game-1.log')).toMatch(/^Sweeper < battleship 1\nSweeper > ok Sweeper\n/m);
  expect(read(log, 'game-2.log')).toMatch(/^Rascal +< shoot 1\n[\s\S]*^Rascal +! thinking\n[\s\S]*gameover/m);
  expect(read(log, 'game-4.log')).toMatch(/^Rascal +! Error: lost at sea\n[\s\S]*^Sweeper < quit\n$/m);
});

test('a debug print on stdout is shown, with the advice to log to stderr', () => {
  const [{ message }] = match(bot('debugging'), '--rules', 'classic', '--games', '1').players[0]
    .forfeitReasons;
  expect(message).toMatch(/"DEBUG got a result".*log to stderr/);
});

test('a forfeit while placing leaves a record with what was sent, which replays with a winner', () => {
  const out = scratch();
  battleship(['match', bot('illegal-fleet'), 'easy', ...CLASSIC, '--games', '1', '--out', out]);
  const record = read(out, 'game-1.txt');
  expect(record).toMatch(
    /^player1 name Rascal\n[\s\S]*^# its last answer: A1-A5 A1-D1 E3-E5 G1-G3 I1-I2\n$/m,
  );
  expect(jsonLines(battleship(['play', '--json'], { input: record }).stdout).at(-1)).toMatchObject({
    winner: 2,
  });
});

describe('--game', () => {
  test.each([
    ['normal', 'easy', []],
    ['admiral', bot('example'), ['--size', '6', '--fleet', '3,2']],
    [bot('learner'), bot('example'), ['--in-order']],
  ])('plays the same game of %s and %s as the whole match', (a, b, flags) => {
    const [whole, single] = [scratch(), scratch()];
    match(a, b, ...flags, '--games', '4', '--jobs', '3', '--out', whole);
    const report = match(a, b, ...flags, '--games', '4', '--game', '3', '--out', single);
    expect(report).toMatchObject({ games: 1, game: 3, interrupted: false });
    expect(readdirSync(single)).toEqual(['game-3.txt']);
    expect(read(single, 'game-3.txt')).toBe(read(whole, 'game-3.txt'));
  });

  test('needs a seed', () => {
    expect(battleship(['match', 'easy', '--game', '3'])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('--seed'),
    });
  });
});

describe('names', () => {
  test('two players of one name are told apart in the report, the records and stderr', () => {
    const out = scratch();
    const players = [bot('blank-lines'), bot('late-crash')];
    const { stdout, stderr } = battleship([
      'match',
      ...players,
      ...CLASSIC,
      '--games',
      '1',
      '--out',
      out,
      '--json',
    ]);
    expect(namesIn(JSON.parse(stdout))).toEqual(['Rascal', 'Rascal (2)']);
    expect(read(out, 'game-1.txt')).toContain('player2 name "Rascal (2)"');
    expect(stderr).toMatch(/^Rascal \(2\): thinking/);
  });

  test.each([
    ['Hard', 'hard'],
    ['v2=EASY', 'v2'],
    [`Ada Lovelace=${bot('example')} depth=3`, 'Ada Lovelace'],
    [`"node=fast"=${bot('example')}`, 'node=fast'],
    [`${bot('example')} depth=3`, 'Sweeper'],
    [`${bot('example')} --depth=3`, 'Sweeper'],
  ])('%s is called %s', (player, name) => {
    expect(namesIn(match(player, '--games', '1', '--size', '3', '--fleet', '2'))).toEqual([name]);
  });

  test.skipIf(process.platform === 'win32')('a program with = in its path is a program', () => {
    const cwd = scratch({ 'a=b/bot.mjs': `#!${process.execPath}\n${readFixture('bots/example.mjs')}` });
    chmodSync(join(cwd, 'a=b/bot.mjs'), 0o755);
    expect(battleship(['match', 'a=b/bot.mjs', '--games', '1'], { cwd }).stdout).toContain('Sweeper');
  });

  test.each(['easy', bot('example')])('play --vs takes a name for %s', (command) => {
    const cwd = scratch();
    battleship(['play', '--vs', `Ada=${command}`, '--save', 'game.txt'], { input: 'random\nA1\n', cwd });
    expect(read(cwd, 'game.txt')).toContain('player2 name Ada\n');
  });
});
