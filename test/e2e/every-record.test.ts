// Whatever record a command writes, every reader of records takes it, and all tell the same result.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readRecord, writeRecord } from '../../src/index.ts';
import { SALT, seated } from '../features/network/client.ts';
import { FLEETS, guest, host, SMALL, textOf, withBoards } from '../features/network/sides.ts';
import { bot } from '../support/bots.ts';
import { battleship, jsonLines } from '../support/cli.ts';
import { run } from '../support/run.ts';
import { openTerminal } from '../support/terminal.ts';

const SAVE = 'game.txt';
const CLASSIC = ['--rules', 'classic', '--seed', '1'];

// Each writer has the product write a record in a folder with two boards, and gives the record's path.

const script = (args, lines) => async (cwd) => {
  await run([...args, ...SMALL, '--seed', '1', '--save', SAVE], { cwd, input: `${lines.join('\n')}\n` });
  return SAVE;
};

const play = (lines, ...flags) => script(['play', 'one.txt', 'two.txt', ...flags], lines);

const match =
  (...players) =>
  (cwd) => {
    battleship(['match', ...players, ...CLASSIC, '--games', '1', '--out', 'games'], { cwd });
    return 'games/game-1.txt';
  };

/** The whole folder must pass too. */
const tournament = (first, second) => (cwd) => {
  const players = [`a=${bot(first)}`, `b=${bot(second)}`, 'easy'];
  battleship(['tournament', ...players, ...CLASSIC, '--games', '2', '--out', 'games'], { cwd });
  expect(battleship(['replay', 'games', '--finished'], { cwd }).stdout).toContain('6 games checked: 6 valid');
  return 'games/1-a_vs_2-b/game-1.txt';
};

const network = (hostLines, guestLines, saved) => async (cwd) => {
  const one = await host(cwd, ['one.txt', ...SMALL, '--save', 'host.txt'], hostLines);
  await Promise.all([
    one.ended,
    guest(cwd, one.invite, ['two.txt', '--save', 'guest.txt'], guestLines).ended,
  ]);
  return saved;
};

/** A host, against a guest who says each reply once it has heard the line before it. The host is then stopped. */
const against =
  (lines, replies, ...flags) =>
  async (cwd) => {
    const one = await host(cwd, ['one.txt', ...SMALL, ...flags, '--save', SAVE], lines);
    const client = await seated(one.invite, FLEETS[2]);
    for (const [heard, ...said] of replies) {
      await client.hears(heard);
      client.say(...said);
    }
    one.child.kill('SIGKILL');
    await one.ended;
    return SAVE;
  };

async function hostAlone(cwd) {
  await (await host(cwd, [...SMALL, '--save', SAVE], ['quit'])).ended;
  return SAVE;
}

/** The guest denies the hit at A1, and sinks the host's fleet with a volley that is one shot short. */
const WON_BY_A_LIE = [
  ['fire A1 D1', 'answer A1 miss, D1 miss', 'fire A1 B1'],
  ['fire D2 D3', 'answer D2 miss, D3 miss', 'fire C1 A3'],
  ['fire D4', 'answer D4 miss', 'fire B3 D4'],
];
const lying = (...ending) => against(['A1 D1 D2 D3 D4'], [...WON_BY_A_LIE, ...ending], '--turn', 'salvo');

const UNFINISHED = { winner: null, isUnfinished: true };
const WON = { played: 1, won: 1 };
const LOST = { played: 1, won: 0 };
const CHEATED = {
  winner: 1,
  verified: false,
  cheated: 2,
  counts: WON,
  told: 'wins because Player 2 cheated',
};

/** `counts` is the entry of `stats`, and `told` what the viewer says at the last move. */
const KINDS = {
  'a won game': [play(['A1 D1 A2 D2 A3 D3 C1 D4 C2']), { winner: 1, counts: WON, told: 'wins in 5 shots' }],
  'an unfinished game': [play(['A1 r hint'], '--vs', 'hard'), UNFINISHED],
  'a game with no move yet': [play(['quit']), UNFINISHED],
  'a resigned game': [
    play(['A1', 'resign'], '--vs', 'easy'),
    { winner: 2, counts: LOST, told: 'by resignation' },
  ],
  'a finished game of assist': [
    script(['assist'], ['A1 hit', 'B1 hit', 'C1 sunk 3', 'A3 hit', 'B3 sunk']),
    { winner: 1, told: 'wins in 5 shots' },
  ],
  'an unfinished game of assist': [
    script(['assist', '--turn', 'salvo'], ['volley 2', 'A1 hit', 'D4 miss', 'B1 hit']),
    UNFINISHED,
  ],
  "a host's verified game": [
    network(['A1', 'resign'], ['D4'], 'host.txt'),
    { winner: 2, verified: true, counts: LOST, told: 'Verified' },
  ],
  "a guest's verified game": [
    network(['A1', 'resign'], ['D4'], 'guest.txt'),
    { winner: 2, verified: true, counts: WON, told: 'Verified' },
  ],
  'an unfinished network game': [network(['A1'], [], 'guest.txt'), UNFINISHED],
  'a network game that nobody joined': [hostAlone, UNFINISHED],
  'an unverified game': [
    lying([/^reveal/]),
    { winner: 2, verified: false, counts: { played: 0, won: 0, unverified: 1 }, told: 'Not verified' },
  ],
  'a game whose winner cheated': [lying([/^reveal/, `reveal ${SALT} ${FLEETS[2]}`], [/^error/]), CHEATED],
  'a game with a lie in the middle': [
    against(['B1'], [['fire B1', 'answer B1 sunk B1'], [/^error/]]),
    CHEATED,
  ],
  'a game of a match': [match('hard', 'easy'), { winner: 1, told: 'wins in' }],
  'a game against a target': [match('normal'), { winner: 1, told: 'wins in' }],
  'a forfeit against a target': [match(bot('repeating')), { winner: 2, told: 'by forfeit' }],
  "player 1's forfeit before placing": [
    match(bot('illegal-fleet'), 'easy'),
    { winner: 2, told: 'by forfeit' },
  ],
  "player 2's forfeit before placing": [
    match('easy', bot('illegal-fleet')),
    { winner: 1, told: 'by forfeit' },
  ],
  'a forfeit in the middle': [match(bot('repeating'), 'easy'), { winner: 2, told: 'by forfeit' }],
  'a forfeit for not starting': [tournament('bad-greeting', 'repeating'), { winner: 2, told: 'by forfeit' }],
  'a double forfeit': [tournament('bad-greeting', 'bad-greeting'), { winner: null, told: 'neither wins' }],
  'a double forfeit at placing': [
    tournament('illegal-fleet', 'illegal-fleet'),
    { winner: null, told: 'neither wins' },
  ],
};

test.each(Object.keys(KINDS))('%s reads everywhere', async (kind) => {
  const [write, { winner, verified, cheated, isUnfinished, counts, told = /Move (\d+) of \1/ }] = KINDS[kind];
  const cwd = withBoards();
  const text = textOf(cwd, await write(cwd));
  const home = join(cwd, 'home');
  const path = join(home, SAVE);
  mkdirSync(home);
  writeFileSync(path, text);
  const resultIn = ({ winner, verified, cheated }) => ({ winner, verified, cheated });
  const result = { winner, verified, cheated };
  async function outputOf(...args) {
    const { status, stdout, stderr } = await run(args, { env: { BATTLESHIP_HOME: home } });
    expect([args, status, stderr]).toEqual([args, 0, '']);
    return stdout;
  }

  expect(resultIn(JSON.parse(await outputOf('replay', home, '--strict', '--json')).files[0])).toEqual(result);
  expect((await run(['replay', path, '--finished'])).status).toBe(isUnfinished ? 1 : 0);

  expect(resultIn(JSON.parse(await outputOf('review', path, '--json')))).toEqual(result);
  expect(await outputOf('review', path)).not.toBe('');

  const { games, opponents } = JSON.parse(await outputOf('stats', '--json'));
  expect([games, opponents]).toMatchObject(counts ? [counts.played, [counts]] : [0, []]);
  expect(await outputOf('stats')).not.toBe('');

  const played = jsonLines((await run(['play', '--script', path, '--json'])).stdout);
  expect(played.filter(({ event }) => event === 'end').map(resultIn)).toEqual([{ winner, cheated }]);

  const record = readRecord(text);
  expect(resultIn({ ...record, winner: record.game.winner ?? null })).toEqual(result);
  expect(writeRecord(record)).toBe(text.replace(/^#.*\n/gm, ''));

  const viewer = openTerminal(['replay', path, '--watch'], { columns: 120, rows: 40 });
  await viewer.shows('Move 0 of');
  await viewer.enter('last\r', told);
  expect(await viewer.leave()).toBe(0);
});
