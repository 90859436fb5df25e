import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratch } from '../../support/cli.ts';
import { run } from '../../support/run.ts';

async function play(input) {
  const cwd = scratch();
  const result = await run(['play', '--size', '4', '--fleet', '3,2', '--save', 'game'], { cwd, input });
  return { ...result, record: () => readFileSync(join(cwd, 'game'), 'utf8') };
}

test.each([
  ['row,column', '0,0-0,2 2,0-2,1'],
  ['row,column', '(0, 0) - (0, 2) (2;0)-(2;1)'],
  ['row,column', '00-02 20-21'],
  ['column,row', '0,0 H; 0,2 H;'],
  ['index', '0-2 8-9'],
])('a fleet on one line may have cells as %s: %s', async (cells, ships) => {
  const { record } = await play(
    `cells ${cells}\norigin 0\nplayer1 ships ${ships}\nplayer2 ships D1-D3 A1-A2\n`,
  );
  expect(record()).toContain('player1 ships A1-C1 A3-B3\n');
});

test.each([
  ['player1 ships 0,0-0,2 2,0-2,1', /^stdin:1:.*give --cells/],
  ['cells row,column\norigin 0\nplayer1 ships 0,0-0,2 2,0-2,x', /^stdin:3:29: /],
  ['random\nrandom\nturn,cell\n#REF!,A1\n2,B1', /^stdin:4:1: .*spreadsheet/],
])('%j is refused', async (input, message) => {
  expect(await play(input)).toMatchObject({ status: 1, stderr: expect.stringMatching(message) });
});
