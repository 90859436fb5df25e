// A file and a pipe are decoded alike, by every command.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { readRecord } from '../../src/index.ts';
import { readFixture, scratch } from '../support/cli.ts';
import { SMALL_GAME, SMALL_RECORD } from '../support/games.ts';
import { run } from '../support/run.ts';

const namesIn = (cwd) => {
  const { occupants } = readRecord(readFileSync(join(cwd, 'game.txt'), 'utf8'));
  return [occupants[1].name, occupants[2].name];
};
const naming = ([one, two]) => `player1 name "${one}"\nplayer2 name "${two}"\n`;

const littleEndian = (text) => Buffer.from(text, 'utf16le');

describe.each([
  ['UTF-8', (text) => Buffer.from(text)],
  ['UTF-16LE with a mark', (text) => littleEndian(`\ufeff${text}`)],
  ['UTF-16LE without a mark', littleEndian],
  ['UTF-16BE with a mark', (text) => littleEndian(`\ufeff${text}`).swap16()],
  ['UTF-16BE without a mark', (text) => littleEndian(text).swap16()],
  ['Windows-1252', (text) => Buffer.from(text.replace('’', '\x92'), 'latin1')],
])('in %s', (_, encode) => {
  const names = ['Zoë', 'O’Brien'];
  const record = encode(SMALL_RECORD.replace('player1 ships', `${naming(names)}$&`));

  test.each([
    ['a file', ['--script', 'script.txt'], ''],
    ['a pipe', [], record],
  ])('a script from %s keeps its names', async (_, flags, input) => {
    const cwd = scratch({ 'script.txt': record });
    expect((await run(['play', '--save', 'game.txt', ...flags], { cwd, input })).status).toBe(0);
    expect(namesIn(cwd)).toEqual(names);
  });

  test('a resumed record keeps its names', async () => {
    const cwd = scratch({ 'game.txt': record });
    expect((await run(['play', '--resume', 'game.txt'], { cwd, input: 'D4\n' })).status).toBe(0);
    const { stdout } = await run(['review', 'game.txt'], { cwd });
    expect(stdout).toMatch(/Zoë.*D4/s);
    expect(stdout).toContain('O’Brien');
  });

  test.each(['board.txt', '-'])('validate %s reads a board', async (path) => {
    const board = encode(`# Zoë’s fleet\n${readFixture('boards/standard.txt')}`);
    const { status } = await run(['validate', path], { cwd: scratch({ 'board.txt': board }), input: board });
    expect(status).toBe(0);
  });
});

test.each([
  ['Zoë', 'A\ufffdB'],
  ['\ufffd', 'Zoë'],
  ['\ufffd\ufffd\ufffd', '艦長'],
])('the names %s and %s outlast --save and --resume', async (...names) => {
  const cwd = scratch();
  await run(['play', '--save', 'game.txt'], { cwd, input: `${naming(names)}${SMALL_GAME}A4\n` });
  const saved = readFileSync(join(cwd, 'game.txt'), 'utf8');
  await run(['play', '--resume', 'game.txt'], { cwd, input: 'D4\n' });
  expect(readFileSync(join(cwd, 'game.txt'), 'utf8')).toBe(`${saved}player2 D4 miss\n`);
  expect(namesIn(cwd)).toEqual(names);
});
