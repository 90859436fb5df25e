import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { jsonLines, scratch } from '../../support/cli.ts';
import { run } from '../../support/run.ts';
import { answerMoves, BUGS, judgeBoard } from './student.ts';

async function makeKit(flags, out = scratch()) {
  const result = await run(['cases', '--out', out, '--seed', '1', ...flags.split(' ').filter(Boolean)]);
  expect(result.status, result.stderr).toBe(0);
  const read = (...path) => readFileSync(join(out, ...path), 'utf8');
  return { ...result, ...JSON.parse(read('cases.json')), out, read };
}

/** What the cases are about that the student's referee gets wrong. */
function failures({ boards, games, read }, bug) {
  const wrongBoards = boards.filter(({ file, code }) => judgeBoard(read(file), bug) !== code);
  const wrongGames = games.filter(({ folder }) => {
    const [first, second, moves, answers] = ['board1', 'board2', 'moves', 'answers'].map((name) =>
      read(folder, `${name}.txt`),
    );
    return `${answerMoves([first, second], moves, bug).join('\n')}\n` !== answers;
  });
  return [...new Set([...wrongBoards, ...wrongGames].map(({ about }) => about))];
}

const RULES = [
  '',
  '--rules russian',
  '--rules salvo',
  '--rules boxed',
  '--shots 3 --answers hits',
  '--size 7x12 --fleet 4,4,1 --turn again --answers lengths',
  '--size 26 --fleet 9,2,2',
  '--size 3 --fleet 2,1 --shots 2',
];

describe('a referee that was written apart from the engine', () => {
  test.each(RULES)('passes the kit of "%s"', async (flags) => {
    expect(failures(await makeKit(flags))).toEqual([]);
  });

  test.each([
    ['oneDigit', '', 'last row'],
    ['lastColumn', '', 'last column'],
    ['pastTheEdge', '', 'just off the grid'],
    ['rowZero', '', 'just off the grid'],
    ['repeatedMiss', '', 'a second shot'],
    ['repeatedHit', '', 'a second shot'],
    ['sharedShots', '', 'is no repeat'],
    ['refusalCostsTurn', '', 'costs no turn'],
    ['floodFill', '', 'ships that touch'],
    ['countsByLength', '', 'equal length'],
    ['playsOn', '', 'after the end'],
    ['hitKeepsTurn', '', ''],
    ['hitPassesTurn', '--rules russian', 'earns another shot'],
    ['fixedSalvo', '--rules salvo', 'a shot for each ship'],
    ['waitsForVolley', '--rules salvo', 'ends with the last ship'],
    ['waitsForVolley', '--shots 3', 'few cells are left'],
    ['twiceInVolley', '--shots 3', 'in the volley already'],
    ['tellsSinking', '--answers hits', 'answered with hit'],
    ['shipOverEdge', '', 'over the edge'],
    ['allowsOverlap', '', 'share a cell'],
    ['allowsDiagonal', '', 'not straight'],
    ['countsShips', '', 'too long'],
    ['allowsCorners', '--rules russian', 'only at a corner'],
    ['forbidsTouching', '', 'in which two ships touch'],
  ])('fails it with the bug %s under "%s", in a case about "%s"', async (bug, flags, about) => {
    expect(BUGS).toHaveProperty(bug);
    for (const seed of [1, 2, 3]) {
      const kit = await makeKit(`${flags} --count 25 --seed ${seed}`);
      expect(failures(kit, bug)).toContainEqual(expect.stringContaining(about));
    }
  });
});

test.each([
  ...RULES,
  '--format grid --rules russian',
  '--format json --cells index --origin 1',
  '--format csv --cells column,row --origin 1 --shots 2',
  '--format list --cells row,column --origin 0',
  '--cells index --origin 1 --size 5 --fleet 2,2,1,1',
  '--cells index --origin 0 --rules russian',
  '--format grid --cells index --origin 0',
])('validate, replay and play agree with the kit of "%s"', async (flags) => {
  const { out, boards, games, read, cells, origin } = await makeKit(`${flags} --count 30`);
  const validated = JSON.parse(
    (await run(['validate', '--json', ...boards.map(({ file }) => file)], { cwd: out })).stdout,
  );
  expect(validated.files.map(({ valid, problems }) => [valid, problems.map(({ code }) => code)])).toEqual(
    boards.map(({ valid, code }) => [valid, code ? [code] : []]),
  );
  const fleets = await run(['validate', '--strict', 'games/*/board?.txt'], { cwd: out });
  expect(fleets.stdout).toContain(`${2 * games.length} valid\n`);
  const scripts = games.map(({ folder }) => `${folder}/game.txt`);
  const replayed = await run(['replay', '--json', '--finished', '--keep-going', ...scripts], { cwd: out });
  expect(JSON.parse(replayed.stdout).files).toMatchObject(
    games.map(({ folder }) => ({ valid: true, checked: read(folder, 'moves.txt').split('\n').length })),
  );
  const numbering = cells ? ['--cells', cells, '--origin', String(origin)] : [];
  const { folder } = games.find(({ about }) => about.includes('just off the grid'));
  const played = await run(['play', 'board1.txt', 'board2.txt', '--keep-going', '--json', ...numbering], {
    cwd: join(out, folder),
    input: read(folder, 'moves.txt'),
  });
  // A volley's refusals are told before its shots.
  const answers = jsonLines(played.stdout).flatMap(
    ({ event, result }) => result ?? (event === 'error' ? 'refused' : []),
  );
  expect(answers.sort()).toEqual(read(folder, 'answers.txt').trim().split('\n').sort());
});

test.each([
  ['', ['off-board', 'overlap', 'fleet', 'not-straight', 'syntax']],
  ['--rules russian', ['off-board', 'overlap', 'fleet', 'not-straight', 'syntax', 'touching']],
  ['--format csv --cells row,column --origin 0', ['off-board', 'overlap', 'fleet', 'not-straight', 'syntax']],
  ['--rules russian --format grid', ['fleet', 'not-straight', 'touching', 'grid-size']],
])('the kit of "%s" has every fault that its notation can show', async (flags, codes) => {
  const { boards, stderr } = await makeKit(flags);
  expect(new Set(boards.map(({ code }) => code))).toEqual(new Set([null, ...codes]));
  expect(stderr).toBe('');
});

test('a seed repeats a kit, and --count is its size', async () => {
  const [a, b, other] = [
    await makeKit('--count 7'),
    await makeKit('--count 7'),
    await makeKit('--count 7 --seed 2'),
  ];
  const scriptsOf = ({ games, read }) => games.map(({ folder }) => read(folder, 'game.txt'));
  expect(scriptsOf(a)).toEqual(scriptsOf(b));
  expect(scriptsOf(a)).not.toEqual(scriptsOf(other));
  expect(a.boards.length + a.games.length).toBe(7);
  const [, needed] = /--count (\d+)/.exec(a.stderr);
  expect((await makeKit(`--count ${needed}`)).stderr).toBe('');
});

test('what the rules have no room for is named', async () => {
  const { stderr, boards, games } = await makeKit('--size 2 --fleet 1');
  expect(stderr).toMatch(/Left out.*two ships share a cell/);
  expect(boards.length + games.length).toBe(50);
});

test('a kit is replaced only with --force, which leaves nothing of it and keeps other files', async () => {
  const { out } = await makeKit('');
  for (const name of ['boards/mine.txt', 'games/game-03/mine.txt']) writeFileSync(join(out, name), '');
  expect(await run(['cases', '--out', out])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('--force'),
  });
  await makeKit('--count 4 --force', out);
  expect(readdirSync(join(out, 'boards'))).toEqual(['board-1.txt', 'board-2.txt', 'mine.txt']);
  expect(readdirSync(join(out, 'games'))).toEqual(['game-03', 'game-1', 'game-2']);
  expect(readdirSync(join(out, 'games/game-03'))).toEqual(['mine.txt']);
});

test.each([
  ['--cells index', '--origin 0 or --origin 1'],
  ['--size 3 --fleet 3,3,3,3', 'cannot-fit'],
  ['--count 0', 'from 1 to'],
])('"%s" is refused before anything is written', async (flags, words) => {
  const out = join(scratch(), 'kit');
  const result = await run(['cases', '--out', out, ...flags.split(' ')]);
  expect(result).toMatchObject({ status: 2, stderr: expect.stringContaining(words) });
  expect(existsSync(out)).toBe(false);
});
