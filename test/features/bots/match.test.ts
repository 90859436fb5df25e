import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { bot, builtIn, match } from '../../support/bots.ts';
import { battleship, scratch } from '../../support/cli.ts';

test('a strategy run by `battleship/bot` learns from game to game under --in-order', () => {
  const flags = ['--rules', 'classic', '--games', '4', '--jobs', '4', '--in-order'];
  expect(match(bot('learner'), bot('example'), ...flags).players[0]).toMatchObject({
    name: 'Learner',
    histogram: { 17: 3 },
  });
});

test.each([
  ['easy', 'salvo'],
  ['normal', 'russian'],
  ['hard', 'standard'],
  ['density', 'classic'],
])('`bot %s` plays %s exactly as the built-in seat does', (level, rules) => {
  const flags = ['--rules', rules, '--games', '4'];
  expect(match(builtIn(level), 'normal', ...flags)).toEqual(match(level, 'normal', ...flags));
});

test('a seed gives the same result for any --jobs', () => {
  expect(match('normal', 'hard', '--games', '21', '--jobs', '4')).toEqual(
    match('normal', 'hard', '--games', '21', '--jobs', '1'),
  );
});

test('every shooter meets the same fleets, and its games replay', () => {
  const [easy, normal] = ['easy', 'normal'].map((level) => {
    const out = scratch();
    match(level, '--games', '3', '--out', out);
    return readdirSync(out).map((name) => readFileSync(join(out, name), 'utf8'));
  });
  const fleets = (records) => records.map((text) => /^player2 ships .*/m.exec(text)[0]);
  expect(fleets(easy)).toEqual(fleets(normal));
  expect(new Set(fleets(easy)).size).toBe(3);
  expect(battleship(['play'], { input: normal[0] })).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('wins'),
  });
});

test('the text report', () => {
  const { stdout } = battleship(['match', 'normal', 'easy', '--games', '30', '--seed', '1']);
  expect(stdout).toMatch(/wins +30 \(100\.0%, 95% interval 88\.6% to 100\.0%\)/);
  expect(stdout).toMatch(
    /mean [\d.]+ \+\/- [\d.]+, median [\d.]+, range \d+ to \d+\n +time +[\d.]+ ms a move/,
  );
  expect(stdout.match(/(?<=\| #+ )\d+$/gm).reduce((sum, games) => sum + Number(games), 0)).toBe(30);
});
