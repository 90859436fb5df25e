import { join } from 'node:path';
import { expect, test } from 'vitest';
import { jsonLines, readFixture, scratch } from '../support/cli.ts';
import { mapInTurn, run } from '../support/run.ts';
import { recordOf } from '../support/saved-games.ts';

const RC = '.battleshiprc.json';
const SMALL = '{ "size": 4, "fleet": [3, 2] }';
const BOARD = 'A1-A3\nC2-D2\n';

const runIn = (files, args, { input = '', folder = '.' } = {}) =>
  run(args.split(' '), { input, cwd: join(scratch(files), folder) });
const rulesOf = async (files, flags = '') =>
  JSON.parse((await runIn(files, `random --json${flags}`)).stdout).rules;

test('the nearest file, from the current folder upward, gives the rules', async () => {
  const files = { [RC]: '{"rules":"russian"}', [`class/${RC}`]: SMALL, 'class/ann/board.txt': BOARD };
  expect((await runIn(files, 'validate board.txt', { folder: 'class/ann' })).status).toBe(0);
  expect((await runIn(files, 'validate class/ann/board.txt')).status).toBe(1);
  expect((await runIn(files, `validate class/ann/board.txt --config class/${RC}`)).status).toBe(0);
});

test('a flag beats it, and --rules and --no-config set all of its rules aside', async () => {
  const files = { [RC]: '{ "rules": "russian", "size": "12x9", "turn": "salvo" }' };
  expect(await rulesOf(files)).toMatchObject({ size: '12x9', touch: false, turn: 'salvo' });
  expect(await rulesOf(files, ' --touch --size 11')).toMatchObject({
    size: '11x11',
    touch: true,
    turn: 'salvo',
  });
  expect(await rulesOf(files, ' --rules classic')).toEqual(await rulesOf({}, ' --rules classic'));
  expect(await rulesOf(files, ' --no-config')).toEqual(await rulesOf({}));
  expect((await runIn({ [RC]: '{' }, '--no-config random')).status).toBe(0);
});

test.each([
  ['validate a.txt', ''],
  ['convert a.txt --json', ''],
  ['place a.txt', ''],
  ['place', 'size 5\n'],
  ['play a.txt', 'A1\n'],
  ['play', 'size 5\nrandom\n'],
  ['replay -', 'size 5\nrandom\n'],
])('a conflict in `%s` names it', async (args, input) => {
  const { status, stdout, stderr } = await runIn({ [RC]: SMALL, 'a.txt': `size 5\n${BOARD}` }, args, {
    input,
  });
  expect([status, stdout + stderr]).toEqual([1, expect.stringContaining(`"size 4x4" from ${RC}`)]);
});

test.each(['play --script g.txt', 'play --resume g.txt', 'replay g.txt', 'review g.txt'])(
  'a record keeps its own rules in `%s`',
  async (args) => {
    const record = { 'g.txt': readFixture('compatibility/record-v1-finished.txt') };
    expect(await runIn({ ...record, [RC]: '{"rules":"russian"}' }, args)).toEqual(await runIn(record, args));
    expect((await runIn(record, `${args} --rules russian`)).status).toBe(1);
  },
);

test('it says how cells are written, in boards and in moves', async () => {
  const config = '{ "size": 4, "fleet": 2, "cells": "column,row", "origin": 0 }';
  const files = { [RC]: config, 'a.txt': '1,0 2,0\n' };
  expect((await runIn(files, 'validate a.txt')).stdout).toContain('B1-C1');
  expect((await runIn(files, 'validate a.txt --cells row,column')).stdout).toContain('A2-A3');
  const script = { input: '0,0 1,0\n1,0 2,0\n2,0\n' };
  expect((await runIn(files, 'place --format list', { input: '1 0 v\n' })).stdout).toContain('B1-B2');
  expect((await runIn(files, 'play --format line', script)).stdout).toContain('C1: hit');
  expect(await runIn(files, 'review -', script)).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('C1'),
  });
  const events = jsonLines((await runIn(files, 'play a.txt a.txt --json', { input: '2,0\n' })).stdout);
  expect(events[1]).toMatchObject({ cell: 'C1', result: 'hit' });
});

test('strict and marks are defaults too', async () => {
  const files = {
    [RC]: '{"strict":true,"marks":"retro"}',
    'a.txt': 'size 4x3\nfleet 3,2\nxxx.\n..x.\n..x.\n',
  };
  expect([
    (await runIn(files, 'validate a.txt')).status,
    (await runIn(files, 'validate a.txt --no-strict')).status,
  ]).toEqual([1, 0]);
  const game = { input: 'random\nrandom\nA1\n' };
  expect(await runIn(files, 'play --seed 1', game)).toEqual(
    await runIn({}, 'play --seed 1 --marks retro', game),
  );
});

test.each([
  ['coach', 'hint'],
  ['randomize', 'randomize'],
  ['destroy', 'destroy'],
])('--%s turns on what the file or a line turns off, but not in a record', async (rule, move) => {
  const statuses = (files, head) =>
    mapInTurn(['', ` --${rule}`], async (flag) => {
      return (await runIn(files, `play --seed 1${flag}`, { input: `${head}${move}\n` })).status;
    });
  expect(await statuses({ [RC]: `{"${rule}":false}` }, 'random\nrandom\n')).toEqual([1, 0]);
  expect(await statuses({}, `${rule} no\nrandom\nrandom\n`)).toEqual([1, 0]);
  expect(await statuses({}, recordOf([], { more: [`${rule} no`] }))).toEqual([1, 1]);
});

test('--first 1 beats a line, as --first 2 does', async () => {
  const { stdout } = await runIn({}, 'play --json --first 1', { input: 'first 2\nrandom\nrandom\nA1\n' });
  expect(jsonLines(stdout)[1]).toMatchObject({ player: 1, cell: 'A1' });
});

test('its patterns start at its own folder, wherever the command runs, and it is never a board', async () => {
  const files = {
    [RC]: '{ "size": 4, "fleet": "3,2", "include": ["*"], "exclude": ["/boards/old", "/new"] }',
    'boards/old/a.txt': 'junk',
    'boards/new/a': BOARD,
  };
  const names = async (args, folder) =>
    JSON.parse((await runIn(files, args, { folder })).stdout).files.map(({ file }) => file);
  expect(await names('validate . --json', '.')).toEqual([join('boards/new/a')]);
  expect(await names('validate . --json', 'boards')).toEqual([join('new/a')]);
  expect(await names('validate . --json --exclude new', 'boards')).toEqual([join('old/a.txt')]);
});

test.each([
  ['{\n  "rule": "classic"\n}', '2:3', '"rule" is no setting'],
  ['{ "vs": "./bot" }', '1:3', '"vs" is no setting'],
  ['{ "__proto__": 1 }', '1:3', 'is no setting'],
  ['{ "rules": "klassic" }', '1:12', 'rules must be standard'],
  ['{ "origin": 2 }', '1:13', 'origin must be 0 or 1'],
  ['{ "fleet": [3, [2]] }', '1:12', 'fleet cannot be an array'],
  ['{ "strict": null }', '1:13', 'strict cannot be null'],
  ['{ "exclude": [1] }', '1:14', 'a list of patterns'],
  ['{ "size": 8,\r\n  "size": 8 }', '2:3', 'given twice'],
  ['{ "size": 8 "touch": true }', '1:13', 'comma expected'],
  ['', '1:1', 'value expected'],
  ['["classic"]', '1:1', 'an object'],
  ['['.repeat(100_000), '1:1', 'too many brackets'],
])('bad config %# is exit 2 with its position', async (config, position, message) => {
  const { status, stdout, stderr } = await runIn({ [RC]: config }, 'random');
  expect([status, stdout]).toEqual([2, '']);
  expect(stderr).toMatch(new RegExp(`^${RC}:${position}: error: .*${message}`));
});

test('it may be saved with comments, a last comma or as UTF-16, but a named one must exist', async () => {
  const text = '\ufeff{ // for the class\r\n "size": 8, }';
  for (const encoding of ['utf8', 'utf16le'])
    expect((await rulesOf({ [RC]: Buffer.from(text, encoding) })).size).toBe('8x8');
  expect(await runIn({}, 'random --config none.json')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('none.json'),
  });
});
