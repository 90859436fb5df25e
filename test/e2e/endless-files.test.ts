// A command that blocks on one of these can be stopped only if it has a process of its own.
import { execFileSync, spawnSync } from 'node:child_process';
import { symlinkSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { BIN, battleship, environment, readFixture, scratch } from '../support/cli.ts';

describe.skipIf(process.platform === 'win32')('validate', () => {
  test('of a folder with a link loop and a pipe does not hang', () => {
    const cwd = scratch({ 'a.txt': readFixture('boards/standard.txt') });
    symlinkSync('.', join(cwd, 'loop'));
    symlinkSync('self.txt', join(cwd, 'self.txt'));
    execFileSync('mkfifo', [join(cwd, 'pipe.txt')]);
    const { status, stdout } = battleship(['validate', '.', '--json'], { cwd });
    const names = JSON.parse(stdout).files.map(({ file }) => file);
    expect([status, names]).toEqual([2, ['a.txt', 'self.txt']]);
  });

  test('does not read a 2 GB file or an endless stream to its end', () => {
    const cwd = scratch({ 'a.txt': '' });
    truncateSync(join(cwd, 'a.txt'), 2 ** 31);
    const endless = spawnSync('sh', ['-c', 'yes | "$0" "$1" validate', process.execPath, BIN], {
      encoding: 'utf8',
      env: environment(),
    });
    for (const result of [battleship(['validate', 'a.txt'], { cwd }), endless]) {
      expect(result).toMatchObject({ status: 1, stdout: expect.stringContaining('[too-large]') });
    }
  });
});
