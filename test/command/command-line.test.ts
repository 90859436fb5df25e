import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { battleship, fixture, jsonLines, readFixture, scratch } from '../support/cli.ts';
import { SMALL_GAME } from '../support/games.ts';
import { shell } from '../support/shell.ts';

const COMMANDS =
  'play host join place random validate convert replay review match tournament bot completion'.split(' ');

test('a mistyped command gets "did you mean", and a missing file says so', () => {
  expect(battleship(['valdate', '--strict', 'x'])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('Did you mean validate?'),
  });
  expect(battleship(['mine.txt'])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('mine.txt: error: cannot read it: no such file'),
  });
});

test('the help groups the commands by use, before the options', () => {
  expect(battleship(['--help']).stdout).toMatch(
    /^Play:\n {2}play .*^Boards:\n.*^ {2}convert .*^Replays:\n {2}replay .*^Bots:\n.*^Options:/ms,
  );
});

test('options may stand before the command', () => {
  expect(battleship(['--seed', '1', '--json', 'random'])).toEqual(
    battleship(['random', '--seed', '1', '--json']),
  );
  expect(battleship(['--vs', 'hard', 'random'])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('--vs does not go'),
  });
});

test.each([
  ['random', '--count'],
  ['random', '--seed'],
  ['random', '--size'],
  ['random', '--fleet'],
  ['match', '--games'],
  ['match', '--jobs'],
  ['match', '--timeout'],
])('%s %s refuses what is no whole number, by name', (command, option) => {
  for (const value of ['12abc', '-1', '1e99']) {
    const args = [command, ...(command === 'match' ? ['easy'] : []), option, value];
    expect(battleship(args)).toEqual({
      status: 2,
      stdout: '',
      stderr: expect.stringMatching(`${option} .*'${value}'`),
    });
  }
});

test('a flag is not taken for a file name', () => {
  const cwd = scratch();
  expect([battleship(['random', '--out', '--json'], { cwd }).status, readdirSync(cwd)]).toEqual([2, []]);
});

test.each([
  [[], {}, false],
  [[], { CI: 'true' }, false],
  [[], { FORCE_COLOR: '0' }, false],
  [[], { FORCE_COLOR: 'false' }, false],
  [[], { FORCE_COLOR: '1' }, true],
  [['--color'], { NO_COLOR: '1', TERM: 'dumb' }, true],
  [['--no-color'], { FORCE_COLOR: '1' }, false],
])('with %j and %j a pipe is coloured: %s', (flags, env, coloured) => {
  expect(battleship(['play', ...flags], { input: `${SMALL_GAME}A1\n`, env }).stdout.includes('\x1b')).toBe(
    coloured,
  );
});

describe.skipIf(process.platform === 'win32')('in a pipeline', () => {
  test.each(['', ...COMMANDS])('the examples of `battleship %s --help` run', (command) => {
    const examples = battleship([command, '--help'].filter(Boolean)).stdout.split('Examples:\n')[1];
    expect(examples).toContain('battleship');
    expect(shell(`set -e\n${examples}`).status).toBe(0);
  });

  test.each([
    'battleship random --count 100000000',
    'battleship random --count 100000000 | battleship validate --size 9',
    `(printf 'random\\nrandom\\n'; yes r) | battleship play`,
    'yes place | battleship bot easy',
  ])('head ends `%s` quietly', (command) => {
    expect(shell(`${command} | head -1`)).toEqual({
      status: 0,
      stdout: expect.stringMatching(/^.+\n$/),
      stderr: '',
    });
  });

  test.each(['', 'play --keep-going', 'place', 'validate', 'review -', 'bot easy'])(
    '`battleship %s` gives up on endless or no input, and says why',
    (command) => {
      expect(shell(`yes | battleship ${command} 2>&1`)).toMatchObject({
        status: 1,
        stdout: expect.stringContaining('error: '),
      });
      expect(shell(`yes '' | battleship ${command} 2>&1`).stdout).toContain('error: ');
      expect(shell(`battleship ${command} < /dev/null 2>&1`)).toMatchObject({
        status: 2,
        stdout: expect.stringContaining('[no-input]'),
      });
      expect(shell(`yes | tr -d '\\n' | battleship ${command} 2>&1`)).toMatchObject({
        status: 1,
        stdout: expect.stringContaining('[too-large]'),
      });
    },
  );

  test('a slow reader loses nothing', () => {
    expect(shell('battleship random --count 20000 | (sleep 1; wc -l)').stdout.trim()).toBe('20000');
    const game = fixture('games/standard.txt');
    expect(shell(`battleship < "${game}" | (sleep 1; cat)`).stdout).toBe(
      battleship([], { input: readFixture('games/standard.txt') }).stdout,
    );
  });

  test.runIf(existsSync('/dev/full'))('a full disk is an error', () => {
    for (const command of ['random > /dev/full', 'random --out /dev/full']) {
      expect(shell(`battleship ${command}`)).toMatchObject({
        status: 2,
        stderr: expect.stringContaining('no space left'),
      });
    }
  });

  test('a write that stops halfway leaves no half of a board', () => {
    const cwd = scratch({ 'old.txt': 'precious' });
    expect(shell('ulimit -f 1; battleship random --size 26 --out old.txt --force', cwd).status).toBe(2);
    expect([readdirSync(cwd), readFileSync(join(cwd, 'old.txt'), 'utf8')]).toEqual([['old.txt'], 'precious']);
    expect(shell('ulimit -f 100; battleship random --count 5000 > many.jsonl', cwd).status).toBe(2);
    expect(jsonLines(readFileSync(join(cwd, 'many.jsonl'), 'utf8')).length).toBeGreaterThan(100);
  });
});
