import { readdirSync, readFileSync, renameSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { battleship, scratch } from '../support/cli.ts';
import { SMALL_RECORD } from '../support/games.ts';
import { start } from '../support/running.ts';
import { shell } from '../support/shell.ts';

test('a game cannot be continued twice at once, but can after kill -9, with every move that was shown', async () => {
  const cwd = scratch({ 'game.txt': SMALL_RECORD });
  const again = () => battleship(['play', '--resume', 'game.txt', '--format', 'line'], { cwd });
  const first = start(['play', '--resume', 'game.txt', '--format', 'line'], { cwd });
  first.send('D4\n');
  await first.prints('D4: miss');
  expect(again()).toMatchObject({ status: 2, stderr: expect.stringContaining('being played') });
  first.child.kill('SIGKILL');
  await first.ended;
  expect(again()).toMatchObject({ status: 0, stdout: expect.stringContaining('D4: miss') });
});

describe.each([
  ['deleted', (path) => rmSync(path)],
  ['deleted with its folder', (path) => rmSync(join(path, '..'), { recursive: true })],
  ['emptied', (path) => truncateSync(path)],
  [
    'replaced',
    (path) => {
      writeFileSync(`${path}.new`, SMALL_RECORD);
      renameSync(`${path}.new`, path);
    },
  ],
])('a save that is %s in mid-game', (_, disturb) => {
  async function disturbed() {
    const path = join(scratch({ 'games/game.txt': `# Mine\n${SMALL_RECORD}` }), 'games/game.txt');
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
    expect(readFileSync(path, 'utf8')).toBe(`# Mine\n${SMALL_RECORD}player2 D4 miss\n${added}`);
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
      Buffer.from(`\ufeff${SMALL_RECORD}`, 'utf16le'),
      'echo D4 | battleship play --resume game.txt',
    ],
    [
      'a half-written record',
      Buffer.from(`${SMALL_RECORD}player2 A`),
      'echo D4 | battleship play --resume game.txt',
    ],
    ['a record', Buffer.from(SMALL_RECORD), 'echo D4 | battleship play --resume game.txt'],
    [
      'a file to overwrite',
      Buffer.from(SMALL_RECORD),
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
