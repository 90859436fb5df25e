import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { battleship, fixture, scratch } from '../../support/cli.ts';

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
