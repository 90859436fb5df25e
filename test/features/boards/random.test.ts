import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { shipCells } from '../../../src/engine/ship.ts';
import { parseShips } from '../../../src/notation/ship.ts';
import { jsonLines, scratch } from '../../support/cli.ts';
import { publishedChance } from '../../support/published.ts';
import { mapInTurn, run } from '../../support/run.ts';

test('100,000 classic boards match the published chance of every cell', async () => {
  const boards = jsonLines(
    (await run(['random', '--rules', 'classic', '--count', '100000', '--seed', '1'])).stdout,
  );
  const shares = Array(100).fill(0);
  for (const { column, row } of boards.flatMap(({ ships }) =>
    parseShips(ships.join(' ')).flatMap(shipCells),
  )) {
    shares[10 * row + column] += 1 / boards.length;
  }
  expect(boards).toHaveLength(100_000);
  expect(Math.max(...shares.map((share, index) => Math.abs(share - publishedChance(index))))).toBeLessThan(
    0.006,
  );
});

test('a seed gives the same board in all three formats, with its rules', async () => {
  const readings = await mapInTurn(['grid', 'list', 'json'], async (format) => {
    const { stdout } = await run([
      'random',
      '--rules',
      'russian',
      '--size',
      '12x9',
      '--seed',
      '3',
      '--format',
      format,
    ]);
    const [{ valid, ships }] = JSON.parse(
      (await run(['validate', '--json'], { input: stdout })).stdout,
    ).files;
    return { valid, ships: ships.sort() };
  });
  expect(readings).toEqual(Array(3).fill({ valid: true, ships: readings[0].ships }));
});

test('--count with --out writes a file a board, and overwrites none unasked', async () => {
  const cwd = scratch();
  const write = async (...more) =>
    (await run(['random', '--count', '10', '--out', 'boards', ...more], { cwd })).status;
  expect([await write(), await write(), await write('--force')]).toEqual([0, 2, 0]);
  expect(readdirSync(join(cwd, 'boards'))).toHaveLength(10);
  expect((await run(['validate', 'boards'], { cwd })).status).toBe(0);
});

test('a fleet that cannot fit is exit 2', async () => {
  expect(await run(['random', '--rules', 'classic', '--size', '4'])).toEqual({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining('cannot fit on a grid of 4x4'),
  });
});
