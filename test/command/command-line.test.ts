import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { scratch } from '../support/cli.ts';
import { SMALL_GAME } from '../support/games.ts';
import { run } from '../support/run.ts';

test('a mistyped command gets "did you mean", and a missing file says so', async () => {
  expect(await run(['valdate', '--strict', 'x'])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('Did you mean validate?'),
  });
  expect(await run(['mine.txt'])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('mine.txt: error: cannot read it: no such file'),
  });
});

test('the help groups the commands by use, before the options', async () => {
  expect((await run(['--help'])).stdout).toMatch(
    /^Play:\n {2}play .*^Boards:\n.*^ {2}convert .*^Replays:\n {2}replay .*^Bots:\n.*^Options:/ms,
  );
});

test.each(['', 'play', 'puzzle', 'puzzle new', 'puzzle solve'])(
  '`help %s` is what --help shows',
  async (topic) => {
    const names = topic.split(' ').filter(Boolean);
    const help = await run([...names, '--help']);
    expect(help).toMatchObject({ status: 0, stdout: expect.stringContaining(`Usage: battleship ${topic}`) });
    expect(await run(['help', ...names])).toEqual(help);
    expect(await run(['--no-color', 'help', ...names, '--json'])).toEqual(help);
  },
);

test('help on what is no command lists the commands, and fails', async () => {
  expect(await run(['help', 'solve'])).toEqual({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining('Play:'),
  });
});

test('options may stand before the command', async () => {
  expect(await run(['--seed', '1', '--json', 'random'])).toEqual(
    await run(['random', '--seed', '1', '--json']),
  );
  expect(await run(['--vs', 'hard', 'random'])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('--vs does not go'),
  });
  for (const flag of ['--coach', '--no-coach'])
    expect((await run([flag, 'random'])).stderr).toContain(`${flag} does not go`);
});

test.each([
  ['random', '--count'],
  ['random', '--seed'],
  ['random', '--size'],
  ['random', '--fleet'],
  ['match', '--games'],
  ['match', '--jobs'],
  ['match', '--timeout'],
])('%s %s refuses what is no whole number, by name', async (command, option) => {
  for (const value of ['12abc', '-1', '1e99']) {
    const args = [command, ...(command === 'match' ? ['easy'] : []), option, value];
    expect(await run(args)).toEqual({
      status: 2,
      stdout: '',
      stderr: expect.stringMatching(`${option} .*'${value}'`),
    });
  }
});

test('a flag is not taken for a file name', async () => {
  const cwd = scratch();
  expect([(await run(['random', '--out', '--json'], { cwd })).status, readdirSync(cwd)]).toEqual([2, []]);
});

test.each([
  [[], {}, false],
  [[], { CI: 'true' }, false],
  [[], { FORCE_COLOR: '0' }, false],
  [[], { FORCE_COLOR: 'false' }, false],
  [[], { FORCE_COLOR: '1' }, true],
  [['--color'], { NO_COLOR: '1', TERM: 'dumb' }, true],
  [['--no-color'], { FORCE_COLOR: '1' }, false],
])('with %j and %j a pipe is coloured: %s', async (flags, env, coloured) => {
  expect((await run(['play', ...flags], { input: `${SMALL_GAME}A1\n`, env })).stdout.includes('\x1b')).toBe(
    coloured,
  );
});
