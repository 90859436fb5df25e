import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { fixture, readFixture, scratch } from '../../support/cli.ts';
import { mapInTurn, run } from '../../support/run.ts';

const SMALL = 'size 4\nfleet 3,1\ntouch no\nturn salvo\nA1-A3\nC2\n';
const OVERLAP = 'fleet 3,2\nA1-A3\nA2-B2\n';

const convert = (cwd, args, input = '') => run(['convert', ...args.split(' ')], { cwd, input });
const boardOf = (json) => ({ ...JSON.parse(json), ships: new Set(JSON.parse(json).ships) });
const written = (cwd) => readdirSync(join(cwd, 'out')).sort().join(' ');

test('one board goes to stdout, and stdin is read only for -', async () => {
  const cwd = scratch({ 'a.txt': SMALL });
  const csv = 'size,4x4\nfleet,3 1\ntouch,no\nturn,salvo\nstart,end\nA1,A3\nC2,C2\n';
  expect(await convert(cwd, 'a.txt --format csv', 'junk')).toEqual({ status: 0, stdout: csv, stderr: '' });
  expect((await convert(cwd, '- --format csv', SMALL)).stdout).toBe(csv);
  expect(await convert(cwd, '--format csv', SMALL)).toMatchObject({ status: 2, stdout: '' });
});

test.each(['grid', 'list', 'json', 'csv'])('%s reads back with its rules', async (format) => {
  const cwd = scratch();
  const rules = [
    '--rules russian',
    '--size 26x3 --fleet 1',
    '--size 2 --fleet 2,2 --turn salvo',
    '--size 26',
  ];
  const lines = await mapInTurn(
    rules,
    async (flags) => (await run(`random --json --seed 1 ${flags}`.split(' '))).stdout,
  );
  expect((await convert(cwd, `- --format ${format} --out there`, lines.join(''))).status).toBe(0);
  expect((await convert(cwd, 'there --json --out out')).status).toBe(0);
  const readBack = lines.map((_, index) => readFileSync(join(cwd, `out/stdin-${index + 1}.json`), 'utf8'));
  expect(readBack.map(boardOf)).toEqual(lines.map(boardOf));
});

test('invalid boards are reported, and the rest are written', async () => {
  const cwd = scratch({
    'b/ann.v2.txt': SMALL,
    'b/ben.txt': OVERLAP,
    'b/c/cy.json': readFixture('boards/russian.json'),
  });
  const { status, stdout } = await convert(cwd, 'b --format csv --out out');
  expect([status, written(cwd)]).toEqual([1, 'ann.v2.csv cy.csv']);
  expect(stdout).toContain((await run(['validate', 'b'], { cwd })).stdout);
  expect(await convert(cwd, 'b/ben.txt --json')).toEqual({
    status: 1,
    stdout: '',
    stderr: expect.stringContaining('[overlap]'),
  });
});

test('boards of one name do not overwrite each other', async () => {
  const names = ['b/ann/board.txt', 'b/ben/Board.txt', 'b/x.txt', 'b/x.board', 'b/x-2.txt'];
  const cwd = scratch(Object.fromEntries(names.map((name) => [name, SMALL])));
  const { status, stdout } = await convert(cwd, 'b --json --out out');
  expect([status, written(cwd)]).toEqual([0, 'ann-board.json ben-Board.json x-2.json x-3.json x.json']);
  expect(stdout).toMatch(/ann.board\.txt .*ann-board\.json/);
});

test('nothing is written if a file would be overwritten without --force', async () => {
  const cwd = scratch({ 'a.txt': SMALL, 'b.txt': SMALL, 'out/b.csv': 'precious' });
  expect([(await convert(cwd, '. --format csv --out out')).status, written(cwd)]).toEqual([2, 'b.csv']);
  expect([(await convert(cwd, '. --format csv --out out --force')).status, written(cwd)]).toEqual([
    0,
    'a.csv b.csv',
  ]);
});

test('several boards need --out, and any needs --format', async () => {
  expect(await run(['convert', fixture('boards/lists'), '--json'])).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining('--out'),
  });
  expect((await run(['convert', fixture('boards/standard.txt')])).stderr).toContain('--format');
});
