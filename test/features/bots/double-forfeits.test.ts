import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { measure, STRATEGIES } from '../../../src/index.ts';
import { bot, match } from '../../support/bots.ts';
import { battleship, fixture, scratch } from '../../support/cli.ts';

const FLAGS = ['--rules', 'classic', '--games', '2', '--jobs', '1', '--timeout', '30000'];
const scores = ({ players }) => players.map(({ wins, forfeits }) => ({ wins, forfeits }));
const NEITHER = [
  { wins: 0, forfeits: 2 },
  { wins: 0, forfeits: 2 },
];

/** The command of a legal bot, with some of its answers replaced by this source text. */
function rascal(faults) {
  const source = `import { existsSync, writeFileSync } from 'node:fs';
    import { misbehave } from '${pathToFileURL(fixture('bots/misbehave.mjs'))}';
    misbehave({ ${faults} });`;
  return `"${process.execPath}" "${join(scratch({ 'bot.mjs': source }), 'bot.mjs')}"`;
}

test.each([
  ["place: () => 'A1-A5'", "place: () => 'A1-A5'"],
  ["place: () => 'nonsense'", 'place: () => process.exit(1)'],
  ['newgame: () => process.exit(1)', "place: () => 'A1-A5'"],
  ['shoot: () => process.exit(1)', 'shoot: () => process.exit(1)'],
  ["shoot: () => 'K11'", "shoot: () => 'A1 A2'"],
])('neither wins of { %s } and { %s }', (a, b) => {
  const out = scratch();
  expect(scores(match(rascal(a), rascal(b), ...FLAGS, '--out', out))).toEqual(NEITHER);
  const record = readFileSync(join(out, 'game-1.txt'), 'utf8');
  expect(record).toMatch(/^player1 ships unknown\nplayer2 ships unknown\n(# .*\n)+$(?!.)/ms);
  expect(record.match(/^# forfeit: /gm)).toHaveLength(2);
  expect(record).not.toMatch(/^winner/m);
});

test('neither wins of two bots that cannot be started again', () => {
  const startsOnce = `place: () => process.exit(1), battleship() {
    const marker = new URL('started', import.meta.url);
    if (existsSync(marker)) process.exit(2);
    writeFileSync(marker, '');
    return 'ok';
  }`;
  expect(scores(match(rascal(startsOnce), rascal(startsOnce), ...FLAGS))).toEqual(NEITHER);
});

test('the bot that gets further wins, whichever is asked first', () => {
  expect(scores(match(bot('illegal-fleet'), bot('crashing'), ...FLAGS))).toEqual([
    { wins: 0, forfeits: 2 },
    { wins: 2, forfeits: 0 },
  ]);
});

test('a sound bot hears the result of the shot that it is asked for, and wins', () => {
  const [out, log] = [scratch(), scratch()];
  expect(match(bot('crashing'), bot('example'), ...FLAGS, '--out', out, '--log', log).players[1].wins).toBe(
    2,
  );
  expect(readFileSync(join(log, 'game-1.log'), 'utf8')).toContain(
    'Sweeper < shoot 1\nSweeper > A1\nSweeper < result A1 hit\nSweeper < gameover win ships=A1-A5,',
  );
  expect(readFileSync(join(out, 'game-1.txt'), 'utf8')).toMatch(
    /^player2 ships .*\nplayer1 forfeit\nwinner player2$/m,
  );
});

test('a tournament with such a pair resumes to the same standings', () => {
  const args = ['tournament', bot('illegal-fleet'), bot('illegal-fleet'), 'easy', ...FLAGS, '--json'];
  const out = ['--out', scratch()];
  const { stdout } = battleship([...args, ...out]);
  expect(JSON.parse(stdout).pairings.map(({ wins }) => String(wins))).toEqual(['0,0', '0,2', '0,2']);
  expect(battleship([...args, ...out, '--resume']).stdout).toBe(stdout);
});

test('neither wins of two strategies that place no fleet', async () => {
  const broken = { ...STRATEGIES.easy, place: () => [] };
  expect(await measure(broken, { against: broken, games: 2 })).toMatchObject({
    elo: expect.closeTo(0),
    players: Array(2).fill({ wins: 0, forfeits: [{ reason: 'illegal-fleet', count: 2 }] }),
  });
});
