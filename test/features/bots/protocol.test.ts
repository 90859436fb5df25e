import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';

import { BIN, battleship, fixture, scratch } from '../../support/cli.ts';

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

test.each([
  [
    '--answers names --shots 3',
    'turn=single answers=names shots=3 seed',
    /result \w+ sunk ship=2 length=2\n/,
  ],
  ['--answers lengths', 'turn=single answers=lengths seed', /result \w+ hit\n.*result \w+ sunk length=\d\n/s],
  ['--answers hits', 'turn=single answers=hits seed', /^(?!.*sunk)/s],
])(
  'under %s a bot hears just what the rules tell, and a level plays the same through it',
  (flags, newgame, results) => {
    const spy = `import { spawn } from 'node:child_process';
      import { appendFileSync } from 'node:fs';
      const level = spawn(process.execPath, [${JSON.stringify(BIN)}, 'bot', 'hard'], { stdio: ['pipe', 1, 2] });
      process.stdin.on('data', (data) => appendFileSync('heard', data)).pipe(level.stdin);`;
    const cwd = scratch({ 'spy.mjs': spy });
    const rules = [
      '--size',
      '5',
      '--fleet',
      '3,2',
      ...flags.split(' '),
      '--games',
      '4',
      '--jobs',
      '1',
      '--seed',
      '1',
      '--json',
    ];
    const [bot, level] = [`"${process.execPath}" spy.mjs`, 'hard'].map(
      (player) => JSON.parse(battleship(['match', player, ...rules], { cwd }).stdout).players[0].shots,
    );
    expect(bot).toEqual(level);
    const heard = readFileSync(join(cwd, 'heard'), 'utf8');
    expect(heard).toContain(newgame);
    expect(heard).toMatch(results);
  },
);
