import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { bot, watchProcesses } from '../../support/bots.ts';
import { battleship, scratch } from '../../support/cli.ts';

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
