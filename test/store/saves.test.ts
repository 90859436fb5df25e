import { existsSync, readFileSync, utimesSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { recoverRecord } from '../../src/game/records.ts';
import { MAX_RECORD_MIB } from '../../src/notation/script/record.ts';
import { glanceAtGames, savedGames } from '../../src/store/games-folder.ts';
import { SaveFile } from '../../src/store/save-file.ts';
import { deleteGame, isBeingPlayed } from '../../src/store/saved-games.ts';
import { readFixture, scratch } from '../support/cli.ts';

const FINISHED = readFixture('compatibility/record-v1-finished.txt');
const UNFINISHED = readFixture('compatibility/record-v1-unfinished.txt');
const DAMAGED = UNFINISHED.replace('touch', 'tuoch');

const recordOf = (text) => recoverRecord(text, {}).record;
const numbers = (games) => [...games].map(({ path }) => Number.parseInt(basename(path), 10));

/** A games folder of 0.txt, 1.txt and so on, latest first. */
function home(...texts) {
  const folder = scratch(Object.fromEntries(texts.map((text, number) => [`${number}.txt`, text])));
  for (const number of texts.keys()) utimesSync(join(folder, `${number}.txt`), 0, 1e9 - number);
  vi.stubEnv('BATTLESHIP_HOME', folder);
  onTestFinished(() => void vi.unstubAllEnvs());
  return folder;
}

async function claimed(path) {
  const file = await SaveFile.create(path);
  onTestFinished(() => file.close());
  return file;
}

test('games are listed latest first, by their state', () => {
  home(FINISHED, UNFINISHED, 'A shopping list', DAMAGED, FINISHED.replace(/winner.*\n/, ''), UNFINISHED);
  const problems = [];
  expect(numbers(savedGames('any', (problem) => problems.push(problem)))).toEqual([0, 1, 4, 5]);
  expect(problems).toMatchObject([{ file: expect.stringContaining('3.txt'), line: 4 }]);
  expect(numbers(savedGames('finished'))).toEqual([0, 4]);
  expect(numbers(savedGames('unfinished'))).toEqual([1, 5]);
});

test('a game is not read until it is taken', () => {
  const folder = home(UNFINISHED, DAMAGED);
  const games = savedGames('any');
  games.next();
  writeFileSync(join(folder, '1.txt'), FINISHED);
  expect(numbers(games)).toEqual([1]);
});

test('a glance never denies an unfinished game, however old', () => {
  home(FINISHED, DAMAGED);
  expect(glanceAtGames()).toMatchObject({ hasGames: true, mayResume: false, problems: [{ line: 4 }] });
  home(...Array(60).fill(FINISHED), UNFINISHED);
  expect(glanceAtGames()).toMatchObject({ hasGames: true, mayResume: true });
  expect(numbers(savedGames('unfinished'))).toEqual([60]);
});

test('a game that is being played is known as such, and cannot be deleted', async () => {
  const path = join(home(UNFINISHED), '0.txt');
  const file = await claimed(path);
  file.rewrite(recordOf(FINISHED));
  expect(await isBeingPlayed(path)).toBe(true);
  await expect(deleteGame(path)).rejects.toThrow('being played');
  file.close();
  expect(await isBeingPlayed(path)).toBe(false);
  await deleteGame(path);
  expect(existsSync(path)).toBe(false);
});

test('moves are appended to a rewritten file, until it is rewritten again', async () => {
  const path = join(scratch(), 'game.txt');
  const file = await claimed(path);
  const opening = FINISHED.slice(0, FINISHED.indexOf('player2 B3'));
  file.rewrite(recordOf(opening), `# Private\n${opening}`);
  file.save(recordOf(FINISHED));
  expect(readFileSync(path, 'utf8')).toBe(`# Private\n${FINISHED}`);
  file.rewrite(recordOf(FINISHED));
  expect(readFileSync(path, 'utf8')).toBe(FINISHED);
});

test('nothing is written that would be too large to read back', async () => {
  const path = join(scratch({ 'game.txt': FINISHED }), 'game.txt');
  const file = await claimed(path);
  file.rewrite(recordOf(FINISHED), FINISHED + '\n'.repeat(MAX_RECORD_MIB * 2 ** 20));
  expect([file.failure, readFileSync(path, 'utf8')]).toEqual([expect.stringContaining('16 MiB'), FINISHED]);
});
