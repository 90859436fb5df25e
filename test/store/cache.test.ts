import { mkdirSync, readFileSync, renameSync, rmSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { GameCache } from '../../src/store/cache.ts';
import { latestFiles } from '../../src/store/games-folder.ts';
import { run } from '../support/run.ts';
import { homeWith, LOSS, recordOf, SMALL_RULES, winIn } from '../support/saved-games.ts';

// A file that was written a moment ago is not cached.
beforeEach(() => void vi.spyOn(Date, 'now').mockReturnValue(Date.now() + 3_600_000));
afterEach(() => {
  vi.restoreAllMocks();
  vi.unstubAllEnvs();
});

const GAMES = [recordOf(winIn(12)), recordOf(LOSS), recordOf(winIn(7)), recordOf(['player1 A1 hit'])];
const SCRIPT = 'A1-C1\nA3-B3\nA1\nB2\nC3\nD4\n';

const cacheFiles = (home) => ['results', 'skills', 'studies'].map((name) => join(home, `${name}.cache`));

/** All that depends on the cache: the statistics with their warning, and the moves of `admiral`. */
async function answers(env) {
  const play = await run(['play', ...SMALL_RULES, '--vs', 'admiral', '--seed', '1'], { env, input: SCRIPT });
  expect(play.stdout).toContain('Computer fires');
  return [play, await run(['stats'], { env }), await run(['stats', '--json'], { env })];
}

const edit = (path, change) => writeFileSync(path, change(readFileSync(path, 'utf8')));

test.each([
  ['kept', () => {}],
  ['deleted', (path) => rmSync(path)],
  ['emptied', (path) => writeFileSync(path, '')],
  ['truncated', (path) => edit(path, (text) => text.slice(0, -20))],
  ['garbled', (path) => writeFileSync(path, Buffer.alloc(300, 0xfe))],
  [
    'changed, but still JSON',
    (path) => edit(path, (text) => text.replace(/"(shots|accuracy|row)":\d/g, '"$1":3')),
  ],
  [
    'unwritable',
    (path) => {
      rmSync(path);
      mkdirSync(path);
    },
  ],
  [
    'impossible to replace',
    (path) => {
      rmSync(path);
      mkdirSync(`${path}.${process.pid}.tmp`);
    },
  ],
])('a cache that is %s changes no result', async (_, damage) => {
  const env = homeWith(GAMES);
  const first = await answers(env);
  for (const path of cacheFiles(env.BATTLESHIP_HOME)) damage(path);
  expect(await answers(env)).toEqual(first);
  expect(await answers(env)).toEqual(first);
});

test.each([
  [
    'edited, keeping its size and time',
    (path) => {
      const { mtime } = statSync(path);
      edit(path, (text) => text.replace('player2 normal', 'player2 casual'));
      utimesSync(path, mtime, mtime);
    },
  ],
  ['replaced', (path) => renameSync(path.replace(/2\.txt$/, '1.txt'), path)],
  ['cut short', (path) => writeFileSync(path, recordOf(LOSS.slice(0, 2)))],
  ['deleted', (path) => rmSync(path)],
])('a game that is %s is not taken from the cache', async (_, change) => {
  const env = homeWith(GAMES);
  const before = await answers(env);
  change(join(env.BATTLESHIP_HOME, '2.txt'));
  const after = await answers(env);
  for (const path of cacheFiles(env.BATTLESHIP_HOME)) rmSync(path);
  expect(after).not.toEqual(before);
  expect(after).toEqual(await answers(env));
});

/** Opens the cache as a process would. `ask` gives the names of the files that had to be read. */
function opened() {
  const cache = new GameCache('results');
  const ask = (files) =>
    files.flatMap((file) => {
      const derive = vi.fn(() => file.name);
      expect(cache.get(file, derive)).toBe(file.name);
      return derive.mock.calls.map(() => file.name);
    });
  return { ask, save: () => cache.save() };
}

function filesOf(records) {
  vi.stubEnv('BATTLESHIP_HOME', homeWith(records).BATTLESHIP_HOME);
  return latestFiles().reverse();
}

test('of two processes that use it at once, the later one writes, and the rest is worked out again', () => {
  const files = filesOf(GAMES);
  const [one, other] = [opened(), opened()];
  one.ask(files.slice(0, 2));
  other.ask(files.slice(1));
  one.save();
  other.save();
  expect(opened().ask(files)).toEqual(['0.txt']);
});

test('a file that may still change within the same tick of the clock is not cached', () => {
  const files = filesOf(GAMES.slice(0, 1));
  Date.now.mockReturnValue(files[0].stats.ctimeMs + 1);
  const first = opened();
  first.ask(files);
  first.save();
  expect(opened().ask(files)).toEqual(['0.txt']);
});

test('nothing is kept of a deleted game', () => {
  const files = filesOf(GAMES);
  const first = opened();
  first.ask(files);
  first.save();
  rmSync(files[0].path);
  opened().save();
  expect(opened().ask(files)).toEqual(['0.txt']);
});
