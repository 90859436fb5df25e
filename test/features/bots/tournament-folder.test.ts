import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { TournamentFolder } from '../../../src/features/bots/tournament-folder.ts';
import { fixture, scratch } from '../../support/cli.ts';

const RELEASED = fixture('compatibility/f6479d8/tournament');
const SETUP = 'tournament.json';
const RESULT = '1-easy_vs_2-normal/result.json';

function releasedFolder() {
  const path = scratch();
  cpSync(RELEASED, path, { recursive: true });
  return TournamentFolder.open(path);
}

test('a released folder is read, and written again with nothing lost', async () => {
  const folder = await releasedFolder();
  const setup = folder.readSetup();
  const results = folder.readResults(setup);
  expect(results.map(({ scores }) => scores.map(({ wins }) => wins).join(':'))).toEqual([
    '0:2',
    '1:1',
    '1:1',
  ]);
  folder.begin(setup, results);
  for (const pair of results) folder.saveResult(setup, pair);
  for (const name of [SETUP, RESULT]) {
    const [now, before] = [folder.path, RELEASED].map((path) =>
      JSON.parse(readFileSync(join(path, name), 'utf8')),
    );
    expect(now).toMatchObject(before);
  }
  expect(folder.readSetup()).toEqual(setup);
});

test.each([
  [SETUP, '{', '['],
  [SETUP, '"version": 1', '"version": 2'],
  [SETUP, '"size": "4x4",', ''],
  [SETUP, '"4x4"', '"huge"'],
  [SETUP, '"games": 2', '"games": -2'],
  [SETUP, '"easy",', ''],
  [RESULT, '"seed": 1', '"seed": 2'],
  [RESULT, '"wins": 2', '"wins": 3'],
  [RESULT, '"scores": [', '"scores": [{ "wins": 0, "forfeits": [] },'],
  [RESULT, '[]', '[{ "reason": "bored", "message": "", "game": 1, "count": 1 }]'],
])('%s is damaged if %j becomes %j', async (name, before, after) => {
  const folder = await releasedFolder();
  const path = join(folder.path, name);
  writeFileSync(path, readFileSync(path, 'utf8').replace(before, after));
  expect(() => folder.readResults(folder.readSetup())).toThrow('this is damaged');
});
