// The expected outputs come from a release. If one of these fails, the product is wrong, not the fixture.
import { spawnSync } from 'node:child_process';
import { mkdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { battleship, ROOT, readFixture, scratch } from '../support/cli.ts';

describe.each(['standard', 'classic', 'salvo', 'russian'])('a released record of %s', (preset) => {
  test.each(['grid', 'line', 'json'])('replays to the released bytes as %s', (format) => {
    const input = readFixture(`compatibility/replays/${preset}.txt`);
    expect(battleship(['play', '--format', format], { input })).toEqual({
      status: 0,
      stdout: readFixture(`compatibility/replays/${preset}.${format}.out`),
      stderr: '',
    });
  });
});

test('a program written for the released library still compiles, and prints the same', () => {
  const cwd = scratch({ 'program.mts': readFixture('compatibility/library-v1.ts') });
  mkdirSync(join(cwd, 'node_modules'));
  symlinkSync(ROOT, join(cwd, 'node_modules/battleship'), 'junction');
  const node = (...args) => {
    const { status, stdout, stderr } = spawnSync(process.execPath, args, { cwd, encoding: 'utf8' });
    return { status, output: stdout + stderr };
  };
  const tsc = join(ROOT, 'node_modules/typescript/bin/tsc');
  expect(node(tsc, '--strict', '--module', 'nodenext', '--target', 'es2023', 'program.mts')).toEqual({
    status: 0,
    output: '',
  });
  expect(node('program.mjs')).toEqual({ status: 0, output: readFixture('compatibility/library-v1.out') });
});

test("a seed gives a script the same fleets, R, D and computer's shots as in the release", () => {
  const input = 'random\nA1\nr\nB2\nd\n';
  const { stdout } = battleship(['play', '--vs', 'easy', '--seed', '1', '--format', 'line'], { input });
  expect(stdout).toBe(readFixture('compatibility/seeded-game.out'));
});
