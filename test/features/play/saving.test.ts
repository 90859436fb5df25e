import { existsSync, readdirSync, readFileSync, statSync, symlinkSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { jsonLines, readFixture, scratch } from '../../support/cli.ts';
import { SMALL_GAME, SMALL_RECORD } from '../../support/games.ts';
import { mapInTurn, run } from '../../support/run.ts';

async function resume(text, input = '', flags = []) {
  const cwd = scratch({ 'game.txt': text });
  const result = await run(['play', '--resume', 'game.txt', ...flags], { input, cwd });
  return { ...result, saved: readFileSync(join(cwd, 'game.txt'), 'utf8') };
}

test('--save writes the record, and overwrites only with --force', async () => {
  const cwd = scratch();
  const save = async (...more) =>
    (await run(['play', '--save', 'game.txt', ...more], { input: `${SMALL_GAME}A4\n`, cwd })).status;
  expect([await save(), await save(), await save('--force')]).toEqual([0, 2, 0]);
  expect(readFileSync(join(cwd, 'game.txt'), 'utf8')).toBe(SMALL_RECORD);
});

test('a game against a computer, with R and D, replays event for event under any seed', async () => {
  const cwd = scratch();
  const input = `random\nA1 r ${'d '.repeat(10)}\n`;
  const played = await run(['play', '--vs', 'hard', '--save', 'game.txt', '--json', '--keep-going'], {
    input,
    cwd,
  });
  const replayed = await run(['play', '--json'], { input: readFileSync(join(cwd, 'game.txt')) });
  expect(jsonLines(replayed.stdout)).toEqual(
    jsonLines(played.stdout).filter(({ event }) => event !== 'error'),
  );
  expect(jsonLines(replayed.stdout).at(-1).winner).not.toBeNull();
});

test('--resume appends, also to a record that an editor has saved', async () => {
  const appended = 'player2 D4 miss\n';
  expect((await resume(SMALL_RECORD, 'D4\n')).saved).toBe(SMALL_RECORD + appended);
  expect((await resume(SMALL_RECORD.trimEnd(), 'D4\n')).saved).toBe(SMALL_RECORD + appended);
  expect((await resume(`\ufeff${SMALL_RECORD}`, 'D4\n')).saved).toBe(`\ufeff${SMALL_RECORD}${appended}`);
  expect((await resume(Buffer.from(`\ufeff${SMALL_RECORD}`, 'utf16le'), 'D4\n')).saved).toBe(
    SMALL_RECORD + appended,
  );
});

test('a computer whose turn it was fires at once', async () => {
  expect((await resume(SMALL_RECORD.replace('player2 human', 'player2 normal'))).saved).toMatch(
    /A4 hit\nplayer2 [A-D]\d \w+\n$/,
  );
});

test.each([
  'play',
  'player2 A',
  'player2 A1',
  'player2 A1 hi',
  'player2 randomize A1-C1',
  'player2 destroy A1 hit',
])('the half-written line %j is dropped with a notice', async (half) => {
  expect(await resume(SMALL_RECORD + half, 'D4\n')).toMatchObject({
    status: 0,
    stderr: expect.stringContaining('half-written'),
    saved: `${SMALL_RECORD}player2 D4 miss\n`,
  });
});

test.each([
  [SMALL_RECORD.replace('A4 hit', 'A4 miss'), 'game.txt:10:9: error: expected "miss"'],
  [`${SMALL_RECORD.replace('touch yes', 'tuoch yes')}player2 A`, 'game.txt:4:'],
  [SMALL_RECORD.replace('battleship 1', 'battleship 2'), 'version 2'],
  [readFixture('boards/standard.txt'), 'not a saved game'],
])('a damaged or later record is reported and left untouched (%#)', async (text, report) => {
  expect(await resume(text, 'D4\n')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining(report),
    saved: text,
  });
});

test('a record never starts a program, and a bot is given again with --vs', async () => {
  const record = SMALL_RECORD.replace(
    'player2 human',
    'player2 bot\nplayer2 name node fixtures/bots/example.mjs',
  );
  expect(await resume(record)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('--vs'),
    saved: record,
  });
});

test('only quit saves a script unasked, and --resume takes the latest unfinished game', async () => {
  const env = {
    BATTLESHIP_HOME: scratch({ 'finished.txt': readFixture('compatibility/record-v1-finished.txt') }),
  };
  const play = (input, ...flags) => run(['play', '--json', ...flags], { input, env });
  await play(`${SMALL_GAME}A1\n`);
  expect(await play('', '--resume')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('no unfinished game'),
  });
  await play(`${SMALL_GAME}B1 q\n`);
  await play(`${SMALL_GAME}C1 q D1\n`);
  expect(readdirSync(env.BATTLESHIP_HOME)).toHaveLength(3);
  expect(jsonLines((await play('', '--resume')).stdout).flatMap(({ cell }) => cell ?? [])).toEqual(['C1']);
});

test.runIf(existsSync('/dev/full'))('a full disk gives one warning, and play goes on', async () => {
  const { status, stdout, stderr } = await run(['play', '--save', '/dev/full'], {
    input: readFixture('games/classic.txt'),
  });
  expect([status, stdout]).toEqual([2, expect.stringContaining('wins')]);
  expect(stderr).toBe(
    'battleship: warning: the game cannot be saved to /dev/full: no space left on device\n',
  );
});

test.each(['file/games', ...(existsSync('/proc') ? ['/proc/games'] : [])])(
  'quit says why a game cannot be saved in %s, and exits 2',
  async (home) => {
    const options = {
      input: `${SMALL_GAME}quit\n`,
      cwd: scratch({ file: '' }),
      env: { BATTLESHIP_HOME: home },
    };
    expect(await run(['play'], options)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(`cannot be saved to ${home}`),
    });
  },
);

test('--vs cannot change who a saved game is against', async () => {
  const record = SMALL_RECORD.replace('player2 human', 'player2 hard');
  expect(await resume(record, '', ['--vs', 'human'])).toMatchObject({ status: 2, saved: record });
});

test.skipIf(process.platform === 'win32')(
  '--save writes through a link, and a link in a loop is no game',
  async () => {
    const home = scratch();
    symlinkSync('loop.txt', join(home, 'loop.txt'));
    symlinkSync('game.bak', join(home, 'link.txt'));
    const options = { cwd: home, env: { BATTLESHIP_HOME: home } };
    await run(['play', '--save', 'link.txt'], { input: `${SMALL_GAME}A4\n`, ...options });
    expect(await run(['play', '--resume'], { input: 'D4\n', ...options })).toMatchObject({
      status: 0,
      stderr: '',
    });
    expect(readFileSync(join(home, 'game.bak'), 'utf8')).toBe(`${SMALL_RECORD}player2 D4 miss\n`);
  },
);

test.runIf(process.platform === 'linux')(
  'a relative XDG_STATE_HOME is ignored, and the games folder is private',
  async () => {
    const cwd = scratch();
    const env = { BATTLESHIP_HOME: '', XDG_STATE_HOME: 'state', HOME: cwd };
    await run(['play'], { input: `${SMALL_GAME}q\n`, cwd, env });
    const folder = join(cwd, '.local/state/battleship');
    expect([
      existsSync(join(cwd, 'state')),
      readdirSync(folder).length,
      statSync(folder).mode & 0o777,
    ]).toEqual([false, 1, 0o700]);
  },
);

test('a record of over 1 MiB is resumed, reviewed and replayed, but one of 2 GB is refused', async () => {
  const record = SMALL_RECORD + 'player2 randomize D1-D3 A4-B4\n'.repeat(36_000);
  const cwd = scratch({ 'game.txt': record });
  const commands = [
    ['review', 'game.txt'],
    ['play', '--json', '--resume', 'game.txt'],
  ];
  const statuses = () => mapInTurn(commands, async (args) => (await run(args, { cwd })).status);
  expect([
    record.length > 2 ** 20,
    (await run(['play', '--json'], { input: record })).status,
    ...(await statuses()),
  ]).toEqual([true, 0, 0, 0]);
  truncateSync(join(cwd, 'game.txt'), 2e9);
  for (const args of commands) expect((await run(args, { cwd })).stderr).toContain('larger than 16 MiB');
});

test('an autosave that was moved out of the games folder has to be named to be resumed', async () => {
  const name = 'game-20250101-120000000-7.txt';
  const cwd = scratch({ [name]: SMALL_RECORD });
  const adviceWith = async (home) =>
    (await run(['play', '--resume', name], { input: 'q\n', cwd, env: { BATTLESHIP_HOME: home } })).stderr;
  expect(await adviceWith(scratch({}))).toContain(`saved in ${name}: give that file`);
  expect(await adviceWith(cwd)).toContain('"battleship play --resume" continues it');
});

test.each([
  ['player1 name "Ann" // captain\nplayer1 ships A1 H; A3 H'],
  ['player1 name Ann // captain\nplayer1 ships A1-C1; A3 right 2'],
])('%j is saved as the plain name and fleet', async (lines) => {
  const cwd = scratch({});
  await run(['play', '--save', 'game.txt'], { input: `size 4\nfleet 3,2\n${lines}\nrandom\n`, cwd });
  expect(readFileSync(join(cwd, 'game.txt'), 'utf8')).toMatch(
    /^player1 name Ann$.*^player1 ships A1-C1 A3-B3$/ms,
  );
});
