import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { fixture, scratch } from '../../support/cli.ts';
import { run } from '../../support/run.ts';

const place = (input, flags = [], cwd = undefined) => run(['place', '--json', ...flags], { input, cwd });
const ships = ({ stdout }) => JSON.parse(stdout).ships;

test.each([
  ['F10 horizontal', 'F10-J10'],
  ['J6 vertical', 'J6-J10'],
  ['Carrier E5 up', 'E1-E5'],
  ['e5 a5', 'A5-E5'],
])('%j places %s', async (line, ship) => expect(ships(await place(line, ['--fleet', '5']))).toEqual([ship]));

test.each([
  ['G1 horizontal', /stdin:1:1: error: .*right edge.*\[off-board\]/],
  ['A1 h\nC1 v', /stdin:2:1: error: C1-C4 overlaps A1-E1 at C1.*\[overlap\]/],
  ['A1-C3', /\[not-straight\]/],
  ['A1 h\nA2-E2', /length 5, but still to place are 4,3,3,2,2 \[fleet\]/],
  ['A1 h', /missing ships of length 4, 3, 3, 2 and 2 \[fleet\]/],
  ['random\nA1 h', /one ship too many \[fleet\]/],
  ['undo', /no ship to take back/],
  ['touch no\nA1 h\nF2 h', /F2-I2 touches A1-E1/],
])('%j is refused with its reason, and writes nothing', async (input, reason) => {
  expect(await place(input)).toEqual({ status: 1, stdout: '', stderr: expect.stringMatching(reason) });
});

test('undo takes a ship back, and random places the rest', async () => {
  const placed = ships(await place('rules classic\nA1 h\nundo\nA2 h\nrandom\n'));
  expect([placed[0], placed.length]).toEqual(['A2-E2', 5]);
});

test('a board is converted, or added to', async () => {
  const board = fixture('compatibility/board-v1-grid.txt');
  expect((await place('', [board])).stdout).toBe(
    readFileSync(fixture('compatibility/board-v1-json.json'), 'utf8'),
  );
  const cwd = scratch({ 'half.txt': 'fleet 3,2\nA1-A3\n', 'bad.txt': 'fleet 3,2\nA1-A3\nA1-B1\n' });
  expect(ships(await place('C1 v\n', ['half.txt'], cwd))).toEqual(['A1-A3', 'C1-C2']);
  expect(await place('', ['bad.txt'], cwd)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('bad.txt:3:'),
  });
});

test('a file is overwritten only with --force', async () => {
  const cwd = scratch({ 'mine.txt': 'precious' });
  expect((await place('random', ['--out', 'mine.txt'], cwd)).status).toBe(2);
  expect(readFileSync(join(cwd, 'mine.txt'), 'utf8')).toBe('precious');
  expect((await place('random', ['--out', 'mine.txt', '--force'], cwd)).status).toBe(0);
  expect((await run(['validate', 'mine.txt'], { cwd })).status).toBe(0);
});
