import { execFileSync } from 'node:child_process';
import { chmodSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { bot, builtIn, match, watchProcesses } from '../../support/bots.ts';
import { battleship, fixture, jsonLines, ROOT, readFixture, scratch } from '../../support/cli.ts';
import { blocksOf } from '../../support/docs.ts';
import { PATIENCE, start } from '../../support/running.ts';

test('the example bot plays a match whose report agrees with its replayed records', () => {
  const out = scratch();
  const { games, players } = match(
    bot('example'),
    'easy',
    '--rules',
    'classic',
    '--games',
    '10',
    '--out',
    out,
  );
  const ends = readdirSync(out).map((name) =>
    jsonLines(battleship(['play', '--json', '--script', join(out, name)]).stdout).at(-1),
  );
  // The first player moves first in the odd games.
  const won = ends.filter(({ winner }, index) => winner === 1 + (index % 2));
  const mean = won.reduce((sum, { shots, winner }) => sum + shots[winner - 1], 0) / won.length;
  expect([games, ends.length]).toEqual([10, 10]);
  expect(players).toMatchObject([
    { name: 'Sweeper', wins: won.length, forfeits: 0, meanShots: expect.closeTo(mean, 3) },
    { name: 'easy', wins: 10 - won.length, forfeits: 0 },
  ]);
});

test.each(['standard', 'salvo', 'russian'])('under %s rules the example bot never forfeits', (rules) => {
  expect(match(bot('example'), '--rules', rules, '--games', '2').players[0].wins).toBe(2);
  expect(match(bot('example'), 'easy', '--rules', rules, '--games', '2').players[0].forfeits).toBe(0);
});

test.each(['standard', 'salvo', 'russian'])(
  'under %s rules the Python example plays as the other does',
  (rules) => {
    const python = `${process.platform === 'win32' ? 'python' : 'python3'} "${fixture('bots/example.py')}"`;
    const flags = ['easy', '--rules', rules, '--games', '2', '--jobs', '1', '--timeout', '30000'];
    expect(match(python, ...flags)).toEqual(match(bot('example'), ...flags));
  },
);

test('the Python example in the manual is the one that the tests run', () => {
  expect(blocksOf('docs/bots.md', 'python')).toEqual([readFixture('bots/example.py')]);
});

test("the manual's strategy measures the same in process and as a bot", () => {
  const cwd = scratch({ 'corner.mjs': blocksOf('docs/library.md', 'js')[0], 'node_modules/.keep': '' });
  symlinkSync(ROOT, join(cwd, 'node_modules/battleship'), 'junction');
  const measured = Number(
    execFileSync(process.execPath, [join(cwd, 'corner.mjs')], { encoding: 'utf8', env: {} }),
  );
  const asBot = `"${process.execPath}" "${join(cwd, 'corner.mjs')}" bot`;
  expect(match(asBot, 'easy', '--games', '200', '--seed', '0').elo).toBeCloseTo(measured, 3);
});

test('a strategy run by `battleship/bot` learns from game to game under --in-order', () => {
  const flags = ['--rules', 'classic', '--games', '4', '--jobs', '4', '--in-order'];
  expect(match(bot('learner'), bot('example'), ...flags).players[0]).toMatchObject({
    name: 'Learner',
    histogram: { 17: 3 },
  });
});

test.each([
  ['easy', 'salvo'],
  ['normal', 'russian'],
  ['hard', 'standard'],
  ['density', 'classic'],
])('`bot %s` plays %s exactly as the built-in seat does', (level, rules) => {
  const flags = ['--rules', rules, '--games', '4'];
  expect(match(builtIn(level), 'normal', ...flags)).toEqual(match(level, 'normal', ...flags));
});

test('a seed gives the same result for any --jobs', () => {
  expect(match('normal', 'hard', '--games', '21', '--jobs', '4')).toEqual(
    match('normal', 'hard', '--games', '21', '--jobs', '1'),
  );
});

test('every shooter meets the same fleets, and its games replay', () => {
  const [easy, normal] = ['easy', 'normal'].map((level) => {
    const out = scratch();
    match(level, '--games', '3', '--out', out);
    return readdirSync(out).map((name) => readFileSync(join(out, name), 'utf8'));
  });
  const fleets = (records) => records.map((text) => /^player2 ships .*/m.exec(text)[0]);
  expect(fleets(easy)).toEqual(fleets(normal));
  expect(new Set(fleets(easy)).size).toBe(3);
  expect(battleship(['play'], { input: normal[0] })).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('wins'),
  });
});

test('the text report', () => {
  const { stdout } = battleship(['match', 'normal', 'easy', '--games', '30', '--seed', '1']);
  expect(stdout).toMatch(/wins +30 \(100\.0%, 95% interval 88\.6% to 100\.0%\)/);
  expect(stdout).toMatch(
    /mean [\d.]+ \+\/- [\d.]+, median [\d.]+, range \d+ to \d+\n +time +[\d.]+ ms a move/,
  );
  expect(stdout.match(/(?<=\| #+ )\d+$/gm).reduce((sum, games) => sum + Number(games), 0)).toBe(30);
});

describe('a misbehaving bot', () => {
  function run(name, flags = []) {
    const { env, pids, survivors } = watchProcesses();
    const args = ['match', bot(name), 'easy', '--rules', 'classic', '--games', '2', '--jobs', '1', ...flags];
    const result = battleship(args, { env });
    expect(result.status).toBe(0);
    expect(survivors()).toEqual([]);
    return { ...result, started: pids().length };
  }

  test.each([
    ['silent', 'timeout', 'did not answer "shoot 1" within 1000 ms; flush'],
    ['no-line-break', 'timeout', 'it wrote "A1" with no line break'],
    ['slow', 'timeout', 'raise --timeout'],
    ['crashing', 'exited', 'exited with code 3'],
    ['flooding-stdout', 'out-of-turn', 'wrote "A1" out of turn'],
    ['endless-line', 'bad-output', 'longer than 64 KiB'],
    ['repeating', 'illegal-shot', 'A1 was already fired at'],
    ['illegal-fleet', 'illegal-fleet', 'A1-D1 overlaps A1-A5'],
    ['out-of-turn', 'out-of-turn', 'out of turn'],
  ])('%s forfeits as %s, and is started again', (name, reason, words) => {
    const { stdout, started } = run(name, ['--json', '--timeout', reason === 'timeout' ? '1000' : '30000']);
    expect(JSON.parse(stdout).players).toMatchObject([
      {
        wins: 0,
        forfeits: 2,
        meanShots: null,
        forfeitReasons: [{ reason, count: 2, message: expect.stringContaining(words) }],
      },
      { wins: 2, forfeits: 0 },
    ]);
    expect(started).toBe(2);
  });

  test.each(['flooding-stderr', 'ignoring-quit', 'leaving-child', 'escape-name', 'blank-lines'])(
    '%s is contained',
    (name) => {
      const out = scratch();
      const { stdout, stderr, started } = run(name, ['--out', out, '--timeout', '30000']);
      const replay = battleship(['play', '--script', join(out, 'game-1.txt')]);
      expect([started > 0, replay.status, stdout.match(/forfeits +0/g).length]).toEqual([true, 0, 2]);
      expect((stdout + stderr + replay.stdout).replaceAll('\n', '')).not.toMatch(/\p{Cc}/u);
      expect(stderr).not.toMatch(/^::/m);
      expect(stderr.length).toBeLessThan(10_000);
    },
  );

  test.each([
    ['no-such-battleship-bot', 'cannot be started'],
    ['fixtures/bots/example.py', 'as in "python3 fixtures/bots/example.py"'],
    ['package.json/x', 'no such program'],
    [bot('bad-greeting'), 'not "ok NAME"'],
  ])('%s is exit 2', (command, words) => {
    for (const args of [
      ['match', command],
      ['play', '--vs', command],
    ]) {
      expect(battleship(args, { input: 'random\n' })).toEqual({
        status: 2,
        stdout: '',
        stderr: expect.stringContaining(words),
      });
    }
  });
});

test('Ctrl-C prints what has been played, and leaves no process behind', async () => {
  const { env, pids, survivors } = watchProcesses();
  const out = scratch();
  const running = start(
    [
      'match',
      bot('leaving-child'),
      'easy',
      '--rules',
      'classic',
      '--games',
      '1000000',
      '--out',
      out,
      '--json',
    ],
    { env },
  );
  await expect.poll(() => readdirSync(out).length, PATIENCE).toBeGreaterThan(3);
  running.child.kill('SIGINT');
  const { status, stdout } = await running.ended;
  expect([status, JSON.parse(stdout)]).toMatchObject([
    130,
    { interrupted: true, games: readdirSync(out).length },
  ]);
  expect(pids().length).toBeGreaterThan(0);
  await expect.poll(survivors, PATIENCE).toEqual([]);
});

describe.skipIf(process.platform === 'win32')('a signal in the middle of a game leaves no process', () => {
  async function interrupt(signal, args, isReady) {
    const { env, pids, survivors } = watchProcesses();
    const running = start(['match', ...args, '--jobs', '1', '--timeout', '999999', '--json'], { env });
    await expect.poll(() => isReady(pids()), PATIENCE).toBe(true);
    running.child.kill(signal);
    const { status, stdout } = await running.ended;
    await expect.poll(survivors, PATIENCE).toEqual([]);
    return { status, ...JSON.parse(stdout) };
  }

  test('with a hung bot', async () => {
    const ended = await interrupt(
      'SIGQUIT',
      [bot('slow'), 'easy', '--rules', 'classic'],
      (pids) => pids.length > 0,
    );
    expect(ended).toMatchObject({ status: 131, games: 0, interrupted: true });
  });

  test('while the computer thinks, and its thread hears nothing', async () => {
    const rules = ['--size', '26', '--fleet', Array(50).fill(13).join(), '--turn', 'salvo'];
    // The bot notes its process again once it has placed its fleet, and then the computer fires.
    const ended = await interrupt('SIGTERM', ['hard', bot('crowded'), ...rules], (pids) => pids.length > 1);
    expect(ended).toMatchObject({ status: 143, games: 0, interrupted: true });
  });
});

test.skipIf(process.platform === 'win32').each([
  ['ignoring-quit', 'running\n'],
  ['crashing', ''],
])('posing as Windows, `taskkill` gets the bot %s only while it runs', (name, calls) => {
  const cwd = scratch({
    'windows.cjs': "Object.defineProperty(process, 'platform', { value: 'win32' });",
    taskkill: '#!/bin/sh\nif kill -9 "$2"; then echo running; else echo gone; fi >> calls\n',
    calls: '',
  });
  chmodSync(join(cwd, 'taskkill'), 0o755);
  symlinkSync(process.execPath, join(cwd, 'node.exe'));
  const env = { NODE_OPTIONS: '--require ./windows.cjs', PATH: cwd };
  const command = `./node.exe "${fixture(`bots/${name}.mjs`)}"`;
  expect(battleship(['match', command, '--rules', 'classic', '--games', '1'], { cwd, env }).status).toBe(0);
  expect(readFileSync(join(cwd, 'calls'), 'utf8')).toBe(calls);
});

test('a bot played by hand hears the protocol, R and D included, and is resumed with --vs', () => {
  const spy = `import { appendFileSync } from 'node:fs';
    process.stdin.on('data', (data) => appendFileSync('heard', data));
    await import(${JSON.stringify(new URL(`file://${fixture('bots/example.mjs')}`))});`;
  const cwd = scratch({
    'spy.mjs': spy.replace("process.stdin.on('data',", "process.stdin.pause().on('data',"),
  });
  const vs = ['--vs', `"${process.execPath}" spy.mjs`];
  const heard = () => readFileSync(join(cwd, 'heard'), 'utf8');
  battleship(['play', ...vs, '--save', 'game.txt'], { input: 'size 3\nfleet 1\nC3\nB1\n', cwd });
  expect(heard()).toMatch(
    /^battleship 1\nnewgame size=3x3 fleet=1 touch=yes turn=single seed=\d+\nplace\nincoming B1 miss\nshoot 1\nresult A1 miss\nquit\n$/,
  );
  expect(battleship(['play', ...vs, '--resume', 'game.txt'], { input: 'r d\n', cwd }).status).toBe(0);
  expect(heard().split('quit\n')[1]).toMatch(
    /seed=\d+\nincoming B1 miss\nresult A1 miss\nmoved\n((incoming|result) .*\n)+gameover (win|loss) ships=[A-C]\d\n$/,
  );
});

test('`bot` ignores lines and fields that it does not know, and refuses nonsense in those that it does', () => {
  const opening = 'battleship 1\nchat hello\nnewgame size=2x2 fleet=2 colour=red\n';
  const input = `${opening}result A1 hit extra=1\nresult B1 miss\nshoot 1\nquit\nplace\n`;
  expect(battleship(['bot', 'normal'], { input })).toEqual({
    status: 0,
    stdout: 'ok normal\nA2\n',
    stderr: '',
  });
  expect(battleship(['bot', 'hard'], { input: `${opening}result Z9 hit\n` })).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('stdin:4:1'),
  });
});
