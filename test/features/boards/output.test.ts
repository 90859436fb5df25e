import { chmodSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { battleship, scratch } from '../../support/cli.ts';

/** Runs `random` with a fixed seed, and returns its stdout. */
function random(args: string[], cwd = scratch()): string {
  const { status, stdout, stderr } = battleship(['random', '--seed', '1', ...args], { cwd });
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  return stdout;
}

describe('the format of random --out', () => {
  test.each([
    ['m.csv', 'csv'],
    ['M.CSV', 'csv'],
    ['m.csv --count 1', 'csv'],
    ['m.json', 'json'],
    ['m.csv.txt', 'grid'],
    ['m.csv --format grid', 'grid'],
    ['m.csv --json', 'json'],
    ['m.json --format csv', 'csv'],
  ])('%s is %s', (line, format) => {
    const folder = scratch();
    const [file, ...flags] = line.split(' ');
    random(['--out', file, ...flags], folder);
    expect(readFileSync(join(folder, file), 'utf8')).toBe(random(['--format', format]));
  });

  test.each([
    ['--count 2', 'grid', ['board-1.txt', 'board-2.txt']],
    ['--count 2 --format csv', 'csv', ['board-1.csv', 'board-2.csv']],
  ])('with %s, a folder named m.csv is filled with %s files', (flags, format, names) => {
    const folder = scratch();
    random(['--out', 'm.csv', ...flags.split(' ')], folder);
    expect(readdirSync(join(folder, 'm.csv')).sort()).toEqual(names);
    expect(readFileSync(join(folder, 'm.csv', names[0]), 'utf8')).toBe(random(['--format', format]));
  });
});

describe.skipIf(process.platform === 'win32')('--force', () => {
  test.each(['664', '600', '755'])('keeps the mode %s of the file that it replaces', (mode) => {
    // The command inherits this umask, under which a new file gets 644.
    const umask = process.umask(0o022);
    onTestFinished(() => void process.umask(umask));
    const path = join(scratch({ 'm.txt': 'old' }), 'm.txt');
    chmodSync(path, mode);
    random(['--out', path, '--force']);
    expect(readFileSync(path, 'utf8')).toBe(random([]));
    expect((statSync(path).mode & 0o777).toString(8)).toBe(mode);
  });
});
