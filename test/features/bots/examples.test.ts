import { execFileSync } from 'node:child_process';
import { readdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { bot, match } from '../../support/bots.ts';
import { battleship, fixture, jsonLines, ROOT, readFixture, scratch } from '../../support/cli.ts';
import { blocksOf } from '../../support/docs.ts';

test('the example bot plays a match whose report agrees with its replayed records', () => {
  const out = scratch();
  const { games, players } = match(
    bot('example'),
    'easy',
    '--rules',
    'classic',
    '--games',
    '10',
    '--out',
    out,
  );
  const ends = readdirSync(out).map((name) =>
    jsonLines(battleship(['play', '--json', '--script', join(out, name)]).stdout).at(-1),
  );
  // The first player moves first in the odd games.
  const won = ends.filter(({ winner }, index) => winner === 1 + (index % 2));
  const mean = won.reduce((sum, { shots, winner }) => sum + shots[winner - 1], 0) / won.length;
  expect([games, ends.length]).toEqual([10, 10]);
  expect(players).toMatchObject([
    { name: 'Sweeper', wins: won.length, forfeits: 0, meanShots: expect.closeTo(mean, 3) },
    { name: 'easy', wins: 10 - won.length, forfeits: 0 },
  ]);
});

test.each(['standard', 'salvo', 'russian'])('under %s rules the example bot never forfeits', (rules) => {
  expect(match(bot('example'), '--rules', rules, '--games', '2').players[0].wins).toBe(2);
  expect(match(bot('example'), 'easy', '--rules', rules, '--games', '2').players[0].forfeits).toBe(0);
});

test.each(['standard', 'salvo', 'russian'])(
  'under %s rules the Python example plays as the other does',
  (rules) => {
    const python = `${process.platform === 'win32' ? 'python' : 'python3'} "${fixture('bots/example.py')}"`;
    const flags = ['easy', '--rules', rules, '--games', '2', '--jobs', '1', '--timeout', '30000'];
    expect(match(python, ...flags)).toEqual(match(bot('example'), ...flags));
  },
);

test('the Python example in the manual is the one that the tests run', () => {
  expect(blocksOf('docs/bots.md', 'python')).toEqual([readFixture('bots/example.py')]);
});

test("the manual's strategy measures the same in process and as a bot", () => {
  const cwd = scratch({ 'corner.mjs': blocksOf('docs/library.md', 'js')[0], 'node_modules/.keep': '' });
  symlinkSync(ROOT, join(cwd, 'node_modules/battleship'), 'junction');
  const measured = Number(
    execFileSync(process.execPath, [join(cwd, 'corner.mjs')], { encoding: 'utf8', env: {} }),
  );
  const asBot = `"${process.execPath}" "${join(cwd, 'corner.mjs')}" bot`;
  expect(match(asBot, 'easy', '--games', '200', '--seed', '0').elo).toBeCloseTo(measured, 3);
});

describe('runBot', () => {
  const playing = (strategy, ending) => `import { STRATEGIES } from 'battleship';
    import { runBot } from 'battleship/bot';
    import { setTimeout } from 'node:timers/promises';
    const { place, shoot } = STRATEGIES.normal;
    const later = (action) => async (...args) => {
      await setTimeout(0);
      return action(...args);
    };
    const strategy = ${strategy};
    ${ending}`;

  function script(source) {
    const cwd = scratch({ 'bot.mjs': source, 'node_modules/.keep': '' });
    symlinkSync(ROOT, join(cwd, 'node_modules/battleship'), 'junction');
    return join(cwd, 'bot.mjs');
  }

  test.each(['{ place, shoot: later(shoot) }', '{ place: later(place), shoot }'])(
    'waits for the strategy %s',
    (strategy) => {
      const path = script(playing(strategy, "await runBot(strategy, 'normal'); process.exit();"));
      const flags = ['easy', '--games', '4', '--jobs', '1', '--timeout', '30000'];
      expect(match(`"${process.execPath}" "${path}"`, ...flags)).toEqual(match('normal', ...flags));
    },
  );

  test.each([
    ['{ place, shoot }', 'runBot(strategy);', /^[A-J]\d+\n[A-J]\d+\ndone\n$/],
    ['{ place, shoot() { throw Error("oops"); } }', 'runBot(strategy);', /^oops\n$/],
    ['{ place, async shoot() { throw Error("oops"); } }', 'await runBot(strategy);', /^oops\n$/],
  ])('ends with the referee or with an exception, for %s', (strategy, call, output) => {
    const ending = `try { ${call} console.log('done'); } catch (error) { console.log(error.message); }`;
    const input = 'shoot 1\nshoot 1\nquit\n';
    const path = script(playing(strategy, ending));
    expect(execFileSync(process.execPath, [path], { input, encoding: 'utf8' })).toMatch(output);
  });
});
