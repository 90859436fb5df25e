// The reports that a teacher puts in a spreadsheet: `--format csv` and `--each`.
import { parse } from 'csv-parse/sync';
import { expect, test } from 'vitest';
import { scratch } from '../support/cli.ts';
import { run } from '../support/run.ts';

const BOARD = 'size 3\nfleet 2\nA1-A2\n';
const GAME = 'size 3\nfleet 2\nA1 v\nB1 v\nB1 hit\nA1 miss\n';

async function csv(args, files) {
  const { status, stdout } = await run([...args, '--format', 'csv'], { cwd: scratch(files) });
  return { status, stdout, rows: parse(stdout, { columns: true, bom: true }) };
}

test('a row for each file, with its first error', async () => {
  const { status, rows } = await csv(['validate', '.'], { 'a.txt': BOARD, 'b.txt': `${BOARD}A2-B2\n` });
  expect(status).toBe(1);
  expect(rows).toMatchObject([
    { file: 'a.txt', valid: 'true', errors: '0', code: '' },
    { file: 'b.txt', valid: 'false', errors: '2', code: 'overlap', line: '4' },
  ]);
});

test("a game's row has its counts", async () => {
  const { rows } = await csv(['replay', 'game.txt', '--keep-going'], { 'game.txt': GAME });
  expect(rows).toMatchObject([{ valid: 'false', winner: '', checked: '2', failed: '1' }]);
});

test.each([
  ['=1+1.txt', "'=1+1.txt"],
  ['@a,"b".txt', `'@a,"b".txt`],
  ['a;-b.txt', "a;'-b.txt"],
  [' +a.txt', "' +a.txt"],
  ['a\n=b.txt', 'a\\x0a=b.txt'],
])('the file %j is no formula', async (name, cell) => {
  expect((await csv(['validate', '.'], { [name]: BOARD })).rows).toMatchObject([
    { file: cell, valid: 'true' },
  ]);
});

test('a name beyond ASCII gets the mark that Excel needs', async () => {
  const { stdout, rows } = await csv(['validate', '.'], { 'a.txt': BOARD, 'Zoë.txt': BOARD });
  expect(stdout).toMatch(/^\uFEFFfile,/);
  expect(rows).toHaveLength(2);
});

test('a report too long to hold back is whole', async () => {
  const lines = '{"ships":["A1-A2"]}\n'.repeat(15_000);
  const { rows, stdout } = await csv(['validate', 'müny.jsonl', '--fleet', '2'], { 'müny.jsonl': lines });
  expect(stdout).not.toMatch(/[^\r]\n/);
  expect(rows.map(({ file }) => file)).toEqual(
    Array.from({ length: 15_000 }, (_, index) => `müny.jsonl:${index + 1}`),
  );
});

test.each([
  ['validate', BOARD, 'battleship 1\nplayer1 human\n'],
  ['replay', GAME.replace('miss', 'hit'), BOARD],
])(
  '%s --each fails the folders that hold nothing of its kind, in their places',
  async (command, good, other) => {
    const files = { 'a/notes.md': '', 'b/deep/x.txt': good, 'c/x.txt': other };
    const { status, rows } = await csv([command, '*', '--each'], files);
    expect(status).toBe(1);
    expect(rows.map(({ file, code }) => `${file} ${code}`)).toEqual([
      'a/ missing',
      'b/deep/x.txt ',
      'c/ missing',
    ]);
    expect((await csv([command, '*'], files)).status).toBe(0);
    expect((await csv([command, 'a', '--each'], files)).status).toBe(1);
  },
);

test.each(['text', 'json', 'github', 'junit', 'sarif'])(
  'the %s report has a missing folder',
  async (format) => {
    const cwd = scratch({ 'ann/notes.md': '' });
    const { status, stdout, stderr } = await run(['validate', 'ann', '--each', '--format', format], { cwd });
    expect(status).toBe(1);
    expect(format === 'text' ? stderr : stdout).toMatch(/ann.*missing|missing.*ann/s);
  },
);
