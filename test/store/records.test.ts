// Every command gives the same answer to "is this a record", and has the same limit for one.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { readFixture, scratch } from '../support/cli.ts';
import { SMALL_RECORD } from '../support/games.ts';
import { run } from '../support/run.ts';
import { LOSS, recordOf, winIn } from '../support/saved-games.ts';

describe.each([
  ['a comment above it', 'a.txt', '# note\n'],
  ['blank lines and comments above it', 'a.txt', '\n// note\n\n  # more\r\n'],
  ['a long comment above it', 'a.txt', '# note\n'.repeat(2000)],
  ['a byte-order mark and a comment', 'a.txt', '\ufeff# note\n'],
  ['the extension .game', 'a.game', ''],
  ['a comment and the extension .game', 'a.game', '# note\n'],
])('a record with %s', (_, name, top) => {
  const homeOf = (moves) => ({ BATTLESHIP_HOME: scratch({ [name]: top + recordOf(moves) }) });

  test('counts in stats', async () => {
    const { stdout } = await run(['stats', '--json'], { env: homeOf(winIn(6)) });
    expect(JSON.parse(stdout).games).toBe(1);
  });

  test('is found by a bare --resume', async () => {
    const env = homeOf(LOSS.slice(0, 2));
    expect((await run(['play', '--resume'], { env, input: 'D1\n' })).status).toBe(0);
    expect(readFileSync(join(env.BATTLESHIP_HOME, name), 'utf8')).toContain('player1 D1 hit\n');
  });

  test('is read by replay DIR, and passed over by validate DIR', async () => {
    const cwd = scratch({ [name]: top + recordOf(LOSS), 'board.txt': readFixture('boards/standard.txt') });
    for (const [command, file] of [
      ['replay', name],
      ['validate', 'board.txt'],
    ]) {
      const { status, stdout } = await run([command, '.', '--json'], { cwd });
      expect([status, JSON.parse(stdout).files]).toMatchObject([0, [{ file, valid: true }]]);
    }
  });
});

describe('a record of 17 MiB', () => {
  const record = SMALL_RECORD + `# ${'x'.repeat(1021)}\n`.repeat(17 * 1024);
  const expectTooLarge = ({ status, stdout, stderr }) =>
    expect([status, stdout + stderr]).toEqual([
      1,
      expect.stringMatching(/larger than 16 MiB.*\[too-large\]/),
    ]);

  test.each([
    'replay game.txt',
    'replay .',
    'play --script game.txt',
    'review game.txt',
    'play --resume game.txt',
  ])('is too large for %s', async (line) =>
    expectTooLarge(await run(line.split(' '), { cwd: scratch({ 'game.txt': record }) })),
  );

  test.each(['play', 'replay -', 'review -'])('is too large when it is piped to %s', async (line) =>
    expectTooLarge(await run(line.split(' '), { input: record })),
  );
});
