import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { battleship, fixture, jsonLines, readFixture, scratch } from '../support/cli.ts';
import { shell } from '../support/shell.ts';

describe.skipIf(process.platform === 'win32')('in a pipeline', () => {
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
