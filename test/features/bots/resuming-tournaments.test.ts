import { existsSync, readdirSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { bot, watchProcesses } from '../../support/bots.ts';
import { battleship, scratch } from '../../support/cli.ts';
import { PATIENCE, start } from '../../support/running.ts';

const run = (...args) => battleship(['tournament', '--seed', '1', ...args]);
const tournament = (...args) => JSON.parse(run('--json', ...args).stdout);

describe('--out and --resume', () => {
  test.each(['SIGINT', 'SIGKILL'])('after %s, no finished pair is played again or lost', async (signal) => {
    const out = scratch();
    const { env, survivors } = watchProcesses();
    const players = ['easy', 'normal', bot('blank-lines')];
    const terms = ['--rules', 'classic', '--games', '30', '--seed', '1', '--jobs', '1'];
    const running = start(['tournament', ...players, ...terms, '--out', out], { env });
    const first = join(out, '1-easy_vs_2-normal');
    await expect.poll(() => existsSync(join(first, 'result.json')), PATIENCE).toBe(true);
    running.child.kill(signal);
    expect((await running.ended).status).toBe(signal === 'SIGINT' ? 130 : null);
    await expect.poll(survivors, PATIENCE).toEqual([]);

    const writtenAt = () => readdirSync(first).map((name) => statSync(join(first, name)).mtimeMs);
    const before = writtenAt();
    const resumed = battleship(['tournament', ...players, '--out', out, '--resume', '--json']);
    expect(JSON.parse(resumed.stdout)).toEqual(tournament(...players, ...terms));
    expect(writtenAt()).toEqual(before);
  });

  test('another tournament is never mixed in', () => {
    const out = scratch();
    const again = (...args) => run('easy', ...args, '--out', out);
    const refusal = (words) => ({ status: 2, stdout: '', stderr: expect.stringContaining(words) });
    again('normal', '--games', '2');
    expect(again('normal')).toEqual(refusal('add --resume'));
    expect(again('normal', '--resume', '--games', '3')).toEqual(refusal('--games 2, not 3'));
    expect(again('normal', '--resume', '--size', '9')).toEqual(refusal('size 10x10, not 9x9'));
    writeFileSync(join(out, '1-easy_vs_2-normal/result.json'), '{"scores":');
    expect(again('normal', '--resume')).toEqual(refusal('delete it'));
    expect(again('normal', '--force', '--games', '3').stdout).toContain('3 games a pair');
  });
});
