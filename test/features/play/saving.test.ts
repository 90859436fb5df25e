import {
  existsSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  symlinkSync,
  truncateSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { battleship, jsonLines, readFixture, scratch } from '../../support/cli.ts';
import { SMALL_GAME } from '../../support/games.ts';
import { start } from '../../support/running.ts';
import { shell } from '../../support/shell.ts';

const RECORD = `battleship 1
size 4x4
fleet 3,2
touch yes
turn single
player1 human
player2 human
player1 ships A1-C1 A3-B3
player2 ships D1-D3 A4-B4
player1 A4 hit
`;

function resume(text, input = '', flags = []) {
  const cwd = scratch({ 'game.txt': text });
  const result = battleship(['play', '--resume', 'game.txt', ...flags], { input, cwd });
  return { ...result, saved: readFileSync(join(cwd, 'game.txt'), 'utf8') };
}

test('--save writes the record, and overwrites only with --force', () => {
  const cwd = scratch();
  const save = (...more) =>
    battleship(['play', '--save', 'game.txt', ...more], { input: `${SMALL_GAME}A4\n`, cwd }).status;
  expect([save(), save(), save('--force')]).toEqual([0, 2, 0]);
  expect(readFileSync(join(cwd, 'game.txt'), 'utf8')).toBe(RECORD);
});

test('a game against a computer, with R and D, replays event for event under any seed', () => {
  const cwd = scratch();
  const input = `random\nA1 r ${'d '.repeat(10)}\n`;
  const played = battleship(['play', '--vs', 'hard', '--save', 'game.txt', '--json', '--keep-going'], {
    input,
    cwd,
  });
  const replayed = battleship(['play', '--json'], { input: readFileSync(join(cwd, 'game.txt')) });
  expect(jsonLines(replayed.stdout)).toEqual(
    jsonLines(played.stdout).filter(({ event }) => event !== 'error'),
  );
  expect(jsonLines(replayed.stdout).at(-1).winner).not.toBeNull();
});

test('--resume appends, also to a record that an editor has saved', () => {
  const appended = 'player2 D4 miss\n';
  expect(resume(RECORD, 'D4\n').saved).toBe(RECORD + appended);
  expect(resume(RECORD.trimEnd(), 'D4\n').saved).toBe(RECORD + appended);
  expect(resume(`\ufeff${RECORD}`, 'D4\n').saved).toBe(`\ufeff${RECORD}${appended}`);
  expect(resume(Buffer.from(`\ufeff${RECORD}`, 'utf16le'), 'D4\n').saved).toBe(RECORD + appended);
});

test('a computer whose turn it was fires at once', () => {
  expect(resume(RECORD.replace('player2 human', 'player2 normal')).saved).toMatch(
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
])('the half-written line %j is dropped with a notice', (half) => {
  expect(resume(RECORD + half, 'D4\n')).toMatchObject({
    status: 0,
    stderr: expect.stringContaining('half-written'),
    saved: `${RECORD}player2 D4 miss\n`,
  });
});

test.each([
  [RECORD.replace('A4 hit', 'A4 miss'), 'game.txt:10:9: error: expected "miss"'],
  [`${RECORD.replace('touch yes', 'tuoch yes')}player2 A`, 'game.txt:4:'],
  [RECORD.replace('battleship 1', 'battleship 2'), 'version 2'],
  [readFixture('boards/standard.txt'), 'not a saved game'],
])('a damaged or later record is reported and left untouched (%#)', (text, report) => {
  expect(resume(text, 'D4\n')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining(report),
    saved: text,
  });
});

test('a record never starts a program, and a bot is given again with --vs', () => {
  const record = RECORD.replace('player2 human', 'player2 bot\nplayer2 name node fixtures/bots/example.mjs');
  expect(resume(record)).toMatchObject({ status: 2, stderr: expect.stringContaining('--vs'), saved: record });
});

test('only quit saves a script unasked, and --resume takes the latest unfinished game', () => {
  const env = {
    BATTLESHIP_HOME: scratch({ 'finished.txt': readFixture('compatibility/record-v1-finished.txt') }),
  };
  const run = (input, ...flags) => battleship(['play', '--json', ...flags], { input, env });
  run(`${SMALL_GAME}A1\n`);
  expect(run('', '--resume')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('no unfinished game'),
  });
  run(`${SMALL_GAME}B1 q\n`);
  run(`${SMALL_GAME}C1 q D1\n`);
  expect(readdirSync(env.BATTLESHIP_HOME)).toHaveLength(3);
  expect(jsonLines(run('', '--resume').stdout).flatMap(({ cell }) => cell ?? [])).toEqual(['C1']);
});

test('a game cannot be continued twice at once, but can after kill -9, with every move that was shown', async () => {
  const cwd = scratch({ 'game.txt': RECORD });
  const again = () => battleship(['play', '--resume', 'game.txt', '--format', 'line'], { cwd });
  const first = start(['play', '--resume', 'game.txt', '--format', 'line'], { cwd });
  first.send('D4\n');
  await first.prints('D4: miss');
  expect(again()).toMatchObject({ status: 2, stderr: expect.stringContaining('being played') });
  first.child.kill('SIGKILL');
  await first.ended;
  expect(again()).toMatchObject({ status: 0, stdout: expect.stringContaining('D4: miss') });
});

test.runIf(existsSync('/dev/full'))('a full disk gives one warning, and play goes on', () => {
  const { status, stdout, stderr } = battleship(['play', '--save', '/dev/full'], {
    input: readFixture('games/classic.txt'),
  });
  expect([status, stdout]).toEqual([2, expect.stringContaining('wins')]);
  expect(stderr).toBe(
    'battleship: warning: the game cannot be saved to /dev/full: no space left on device\n',
  );
});

test.each(['file/games', ...(existsSync('/proc') ? ['/proc/games'] : [])])(
  'quit says why a game cannot be saved in %s, and exits 2',
  (home) => {
    const options = {
      input: `${SMALL_GAME}quit\n`,
      cwd: scratch({ file: '' }),
      env: { BATTLESHIP_HOME: home },
    };
    expect(battleship(['play'], options)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(`cannot be saved to ${home}`),
    });
  },
);

test('--vs cannot change who a saved game is against', () => {
  const record = RECORD.replace('player2 human', 'player2 hard');
  expect(resume(record, '', ['--vs', 'human'])).toMatchObject({ status: 2, saved: record });
});

describe.each([
  ['deleted', (path) => rmSync(path)],
  ['deleted with its folder', (path) => rmSync(join(path, '..'), { recursive: true })],
  ['emptied', (path) => truncateSync(path)],
  [
    'replaced',
    (path) => {
      writeFileSync(`${path}.new`, RECORD);
      renameSync(`${path}.new`, path);
    },
  ],
])('a save that is %s in mid-game', (_, disturb) => {
  async function disturbed() {
    const path = join(scratch({ 'games/game.txt': `# Mine\n${RECORD}` }), 'games/game.txt');
    const game = start(['play', '--resume', path, '--format', 'line']);
    game.send('D4\n');
    await game.prints('D4: miss');
    disturb(path);
    return { game, path };
  }

  test.each([
    ['B1 q\n', 'player1 B1 miss\n'],
    ['q\n', ''],
  ])('is written again, whole, after %j', async (input, added) => {
    const { game, path } = await disturbed();
    game.send(input);
    expect(await game.ended).toMatchObject({ status: 0, stderr: expect.stringContaining('is saved') });
    expect(readFileSync(path, 'utf8')).toBe(`# Mine\n${RECORD}player2 D4 miss\n${added}`);
  });

  test.runIf(process.platform === 'linux')('stays closed to another process', async () => {
    const { path } = await disturbed();
    expect(battleship(['play', '--resume', path])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('being played'),
    });
  });
});

describe.skipIf(process.platform === 'win32')('when no more can be written', () => {
  test.each([
    [
      'a UTF-16 record',
      Buffer.from(`\ufeff${RECORD}`, 'utf16le'),
      'echo D4 | battleship play --resume game.txt',
    ],
    [
      'a half-written record',
      Buffer.from(`${RECORD}player2 A`),
      'echo D4 | battleship play --resume game.txt',
    ],
    ['a record', Buffer.from(RECORD), 'echo D4 | battleship play --resume game.txt'],
    [
      'a file to overwrite',
      Buffer.from(RECORD),
      'echo random | battleship play --vs easy --save game.txt --force',
    ],
  ])('%s stays as it was', (_, bytes, command) => {
    const cwd = scratch({ 'game.txt': bytes });
    expect(shell(`ulimit -f 0; ${command}`, cwd)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('cannot be saved'),
    });
    expect([readdirSync(cwd), readFileSync(join(cwd, 'game.txt'))]).toEqual([['game.txt'], bytes]);
  });
});

test.skipIf(process.platform === 'win32')(
  '--save writes through a link, and a link in a loop is no game',
  () => {
    const home = scratch();
    symlinkSync('loop.txt', join(home, 'loop.txt'));
    symlinkSync('game.bak', join(home, 'link.txt'));
    const options = { cwd: home, env: { BATTLESHIP_HOME: home } };
    battleship(['play', '--save', 'link.txt'], { input: `${SMALL_GAME}A4\n`, ...options });
    expect(battleship(['play', '--resume'], { input: 'D4\n', ...options })).toMatchObject({
      status: 0,
      stderr: '',
    });
    expect(readFileSync(join(home, 'game.bak'), 'utf8')).toBe(`${RECORD}player2 D4 miss\n`);
  },
);

test.runIf(process.platform === 'linux')(
  'a relative XDG_STATE_HOME is ignored, and the games folder is private',
  () => {
    const cwd = scratch();
    const env = { BATTLESHIP_HOME: '', XDG_STATE_HOME: 'state', HOME: cwd };
    battleship(['play'], { input: `${SMALL_GAME}q\n`, cwd, env });
    const folder = join(cwd, '.local/state/battleship');
    expect([
      existsSync(join(cwd, 'state')),
      readdirSync(folder).length,
      statSync(folder).mode & 0o777,
    ]).toEqual([false, 1, 0o700]);
  },
);

test('a record of over 1 MiB is resumed, reviewed and replayed, but one of 2 GB is refused', () => {
  const record = RECORD + 'player2 randomize D1-D3 A4-B4\n'.repeat(36_000);
  const cwd = scratch({ 'game.txt': record });
  const commands = [
    ['review', 'game.txt'],
    ['play', '--json', '--resume', 'game.txt'],
  ];
  const statuses = () => commands.map((args) => battleship(args, { cwd }).status);
  expect([
    record.length > 2 ** 20,
    battleship(['play', '--json'], { input: record }).status,
    ...statuses(),
  ]).toEqual([true, 0, 0, 0]);
  truncateSync(join(cwd, 'game.txt'), 2e9);
  for (const args of commands) expect(battleship(args, { cwd }).stderr).toContain('larger than 16 MiB');
});
