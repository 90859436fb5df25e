import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { fixture, readFixture, scratch } from '../../support/cli.ts';
import { SMALL_GAME } from '../../support/games.ts';
import { run } from '../../support/run.ts';

const RECORD = readFixture('compatibility/record-v1-finished.txt');
const FLEETS = 'size 3\nfleet 2\nA1 v\nB1 v\n';
const GAMES = {
  'g/a.txt': RECORD,
  'g/b.game': `${FLEETS}B1 hit\n`,
  'g/c.TXT': `${FLEETS}B1 miss\nB2\n`,
  'g/board.txt': readFixture('boards/standard.txt'),
  'g/notes.md': '',
};

const replay = (files, ...args) => run(['replay', ...args], { cwd: scratch(files) });
const problemsOf = ({ stdout }) => JSON.parse(stdout).files.flatMap(({ problems }) => problems);

test('every game in a folder is played, and boards are passed over', async () => {
  const { status, stdout } = await replay(GAMES, 'g', '--json');
  const failure = { severity: 'error', code: 'expectation', message: expect.any(String), line: 5, column: 1 };
  expect(status).toBe(1);
  expect(JSON.parse(stdout)).toEqual({
    valid: false,
    files: [
      { file: join('g/a.txt'), valid: true, winner: 1, problems: [] },
      { file: join('g/b.game'), valid: true, winner: null, problems: [] },
      { file: join('g/c.TXT'), valid: false, winner: null, problems: [failure] },
    ],
    skipped: [join('g/board.txt'), join('g/notes.md')],
  });
});

test('a lone game shows its winner, also from stdin', async () => {
  expect(await run(['replay'], { input: RECORD })).toEqual({
    status: 0,
    stdout: 'stdin: player 1 wins\n1 game checked: 1 valid\n',
    stderr: '',
  });
});

test.each([
  ['text', /^g.b\.game:5:1: error: .*\[unfinished\]$/m],
  ['github', /^::error file=g\/b\.game,line=5,col=1,title=unfinished::/m],
  ['junit', /tests="3" failures="2".*<failure type="unfinished"/s],
  ['sarif', /"ruleId":"unfinished"/],
])('--finished fails a game without a winner, in %s', async (format, finding) => {
  expect(await replay(GAMES, 'g', '--finished', '--format', format)).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(finding),
  });
});

test('a script that never gets to a game is warned of', async () => {
  const files = { 'a.txt': 'size 3\nfleet 2\nA1 v\n' };
  expect(problemsOf(await replay(files, 'a.txt', '--json'))).toMatchObject([
    { severity: 'warning', code: 'unfinished' },
  ]);
  expect([(await replay(files, 'a.txt')).status, (await replay(files, 'a.txt', '--strict')).status]).toEqual([
    0, 1,
  ]);
});

test('a file that is missing or empty is trouble, and does not stop the others', async () => {
  const result = await replay({ ...GAMES, 'empty.txt': '' }, 'none.txt', 'empty.txt', 'g/c.TXT', '--json');
  expect([result.status, ...problemsOf(result).map(({ code }) => code)]).toEqual([
    2,
    'file',
    'no-input',
    'expectation',
  ]);
});

test('nothing is saved, and no program is started', async () => {
  const home = scratch();
  const check = (input) => run(['replay', '-'], { input, env: { BATTLESHIP_HOME: home } });
  expect([(await check(`${FLEETS}B1\nquit\n`)).status, readdirSync(home)]).toEqual([0, []]);
  expect(await check('player2 bot\nrandom\nA1\n')).toMatchObject({
    status: 2,
    stdout: expect.stringContaining('no program'),
  });
  expect((await check(RECORD.replace('player2 hard', 'player2 bot'))).status).toBe(0);
});

test('a script with chance in it is played as under --seed 0', async () => {
  // Every ship of two cells or more crosses one of these.
  const cells = ['A1', 'C1', 'B2', 'D2', 'A3', 'C3', 'B4', 'D4'];
  const input = `size 4\nfleet 3,2\nplayer2 easy\nrandom\n${cells.map((cell) => `${cell} miss\n`).join('')}`;
  for (const flags of [[], ['--seed', '5']]) {
    const played = await run(['play', '--seed', '0', ...flags], { input });
    expect((await run(['replay', ...flags], { input })).stdout).toContain(played.stderr);
    expect(played.stderr).toContain('[expectation]');
  }
});

test("the project's own games are valid", async () => {
  expect((await run(['replay', fixture('games')])).status).toBe(0);
});

test('a folder of scripts with a bad first line is reported as the same scripts are by name', async () => {
  const names = Array.from({ length: 50 }, (_, place) => join('g', `${100 + place}.txt`));
  const cwd = scratch(Object.fromEntries(names.map((name) => [name, `size 99\n${SMALL_GAME}A4\n`])));
  const named = await run(['replay', '--json', ...names], { cwd });
  expect([named.status, JSON.parse(named.stdout).files.length]).toEqual([1, 50]);
  const found = await run(['replay', '--json', 'g'], { cwd });
  expect([found.status, JSON.parse(found.stdout)]).toEqual([1, { ...JSON.parse(named.stdout), skipped: [] }]);
});

// B2 sinks player 2's only ship.
test.each([
  ['cell,result,sunk', 'B2,hit,yes', undefined],
  ['cell,sunk,result', 'B2,yes,hit', undefined],
  ['cell,hit,sunk', 'B2,true,true', undefined],
  ['cell,hit,sunk', 'B2,true,false', 'expectation'],
  ['cell,hit,sunk', 'B2,,0', 'expectation'],
  ['cell,result,sunk', 'B2,miss,yes', 'syntax'],
  ['cell,result,sunk', 'B2,sunk,no', 'syntax'],
  ['cell,sunk,hit', 'B2,true,false', 'syntax'],
])('under %s both answers of %s count', async (header, row, code) => {
  const files = { 'a.txt': `${FLEETS}${header}\nB1,,\nC3,,\n${row}\n` };
  expect(problemsOf(await replay(files, 'a.txt', '--json'))[0]?.code).toBe(code);
});

test.each([
  ['row,column', '0,1 2,2\n1,1 sunk B1-B2', undefined],
  ['row,column', '0,1 2,2\n1,1 sunk B2-B3', 'expected "sunk B2-B3"'],
  ['row,column', '0,1 2,2\n1,1 sunk 0,1-1,1', 'may be a ship or shots'],
  ['row,column', '0,1 2,2\n(1,1) sunk (0,1)-(1,1)', 'may be a ship or shots'],
  ['index', '1 8\n4 sunk 1-4', 'may be a ship or shots'],
])("with cells as %s, the sunk ship's ends in %j are never fired at", async (cells, moves, message) => {
  const files = { 'a.txt': `cells ${cells}\norigin 0\n${FLEETS}${moves}\n` };
  const problems = problemsOf(await replay(files, 'a.txt', '--json'));
  expect(problems.map((each) => each.message)).toEqual(message ? [expect.stringContaining(message)] : []);
});

test("a table's player 2 is player 2, even if its player 1 fired out of turn", async () => {
  const files = { 'a.txt': `first 2\n${FLEETS}player,cell\n1,C1\n2,C2\n` };
  expect(problemsOf(await replay(files, 'a.txt', '--json'))).toMatchObject([{ code: 'out-of-turn' }]);
});
