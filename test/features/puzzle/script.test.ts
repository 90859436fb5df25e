import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { jsonLines, scratch } from '../../support/cli.ts';
import { setToday } from '../../support/clock.ts';
import { mapInTurn, run } from '../../support/run.ts';
import { AMBIGUOUS, SMALL, SOLVING_LINES } from './samples.ts';

async function play(input, { args = ['small.txt'], cwd = scratch({ 'small.txt': SMALL }), env = {} } = {}) {
  const { status, stdout, stderr } = await run(['puzzle', ...args, '--json'], { input, cwd, env });
  const events = jsonLines(stdout);
  return {
    status,
    stderr,
    events,
    end: events.at(-1),
    of: (kind) => events.filter(({ event }) => event === kind),
  };
}

test('the ships alone solve it, and the water may follow', async () => {
  const { status, events } = await play(`${SOLVING_LINES}A2-D2 water\n`);
  expect(status).toBe(0);
  expect(events).toMatchObject([
    { event: 'start', puzzle: SMALL, size: '4x4', grade: 'easy', ship: ['A1'], water: ['C3'] },
    { event: 'mark', ship: ['B1', 'C1'] },
    { event: 'mark', ship: ['A3', 'A4'] },
    { event: 'mark', ship: ['D3'] },
    { event: 'end', solved: true, hints: 0 },
  ]);
});

test('a solved puzzle still answers check, status and help, but takes no hint or mark', async () => {
  const { status, events } = await play(`${SOLVING_LINES}hint\napply\nfill\ncheck\nstatus\nhelp\n`);
  expect(status).toBe(0);
  expect(events.slice(4)).toMatchObject([
    { event: 'end', solved: true },
    { event: 'check', mistakes: [] },
    { event: 'status', text: expect.stringContaining('Lengths left: none.') },
    { event: 'help' },
  ]);
});

test('a mark too many is no solution', async () => {
  expect((await play(`D1 ship\n${SOLVING_LINES}`)).end).toMatchObject({ solved: false });
});

test('undo takes back a whole action, fill waters the finished lines, and check finds the wrong marks', async () => {
  const { events } = await play(
    'B1 water\nd1-b1 SHIP\ncheck\nundo\ncheck\nB1 clear\nfill 2\nB1 C1 ship\nfill\n',
  );
  expect(events.slice(2, -1)).toMatchObject([
    { event: 'mark', ship: ['B1', 'C1', 'D1'] },
    { event: 'check', mistakes: ['D1'] },
    { event: 'undo', water: ['B1'], clear: ['C1', 'D1'] },
    { event: 'check', mistakes: ['B1'] },
    { event: 'mark', clear: ['B1'] },
    { event: 'mark', water: ['A2', 'B2', 'C2', 'D2'] },
    { event: 'mark', ship: ['B1', 'C1'] },
    { event: 'mark', water: ['D1', 'B3', 'B4', 'C4'] },
  ]);
});

test.each([
  ['B7 ship', 'off-board'],
  ['A2-B3 ship', 'not-straight'],
  ['A1 water', 'forbidden'],
  ['undo', 'syntax'],
  ['apply', 'forbidden'],
  ['fill 1', 'forbidden'],
  ['fill 9', 'syntax'],
  ['B2', 'syntax'],
  ['B2 ship C2', 'syntax'],
  ['B2 boat', 'syntax'],
  [`${SOLVING_LINES}D3 water`, 'game-over'],
])('%j is refused as %s', async (input, code) => {
  const { status, of } = await play(`${input}\n`);
  expect([status, of('error')]).toMatchObject([1, [{ code, line: input.split('\n').length }]]);
});

test('a hint points, then explains, and a wrong mark comes before any deduction', async () => {
  const cwd = scratch({ 'small.txt': SMALL });
  const input = 'hint\nhint\napply\nD4 ship\nhint\nhint\napply\nstatus\n';
  expect(
    (await run(['puzzle', 'small.txt', '--format', 'line'], { cwd, input })).stdout.split('\n').slice(10),
  ).toMatchInlineSnapshot(`
    [
      "Look at A1. Ask again to be told why.",
      "A1 is the end of a ship that lies along row 1, so B1 is a ship cell, and A2 and B2 are water.",
      "Marked: B1 ship; A2 and B2 water. Total met: column B. 0 of 3 ships found.",
      "Marked: D4 ship. Total met: row 4 and column D. 1 of 3 ships found.",
      "Look at row 4, where a mark is wrong. Ask again to be told why.",
      "The mark on D4 is wrong: it is water.",
      "Marked: D4 water. 0 of 3 ships found.",
      "Row 1: 2 of 3 ship cells (A1 left end, B1 ship); no water yet.",
      "Row 2: 0 of 0 ship cells; unknown: C2 D2.",
      "Row 3: 0 of 2 ship cells; unknown: A3 B3 D3.",
      "Row 4: 0 of 1 ship cells; unknown: A4 B4 C4.",
      "Column A: 1 of 3 ship cells.",
      "Column B: 1 of 1 ship cells.",
      "Column C: 0 of 1 ship cells.",
      "Column D: 0 of 1 ship cells.",
      "Ships found: none. Lengths left: 3 2 1.",
      "Not solved yet: 0 of 3 ships found.",
      "",
    ]
  `);
});

test.each(['B1 water', 'B1 ship C1 water C2 ship', 'B3 ship'])(
  'after %s, no ship counts as found',
  async (line) => {
    expect((await play(`${line}\nstatus\n`)).of('status')[0].text).toContain('Ships found: none.');
  },
);

test('a grid shows shapes, totals and the fleet without colour', async () => {
  const cwd = scratch({ 'small.txt': SMALL });
  const { stdout } = await run(['puzzle', 'small.txt'], { cwd, input: 'B1-C1 ship D2 ship A4 water\n' });
  expect(stdout.slice(stdout.indexOf('Marked'))).toMatchInlineSnapshot(`
    "Marked: B1, C1 and D2 ship; A4 water.
        A  B  C  D
     1  <  +  >  . (3)
     2  .  .  .  o  0!
     3  .  .  ~  .  2
     4  ~  .  .  .  1
        3 (1)(1)(1)
    Fleet:  SSS  SS  S

    Not solved yet: 0 of 3 ships found.
    "
  `);
});

test.each(['easy', 'medium', 'hard', 'expert'])('hints alone solve a new %s puzzle', async (grade) => {
  const { status, of, end } = await play('hint\nhint\napply\n'.repeat(100), {
    args: ['--grade', grade, '--seed', '3'],
  });
  expect([status, end]).toMatchObject([0, { solved: true, grade, hints: of('mark').length }]);
  expect(of('hint').some(({ technique }) => technique === 'supposition')).toBe(grade === 'expert');
});

test('a puzzle with several solutions is not played', async () => {
  const { status, of } = await play('', { cwd: scratch({ 'small.txt': AMBIGUOUS }) });
  expect([status, of('error')]).toMatchObject([1, [{ code: 'several-solutions' }]]);
});

describe('saving', () => {
  test('every action is kept, and resuming brings back the marks, the hints and undo', async () => {
    setToday('2026-12-25');
    const cwd = scratch({ 'small.txt': SMALL });
    await play('B1 ship\nhint\nhint\nfill 2\nD4 ship\n', { cwd, args: ['small.txt', '--save', 'mine.txt'] });
    const { events, end } = await play(`undo\n${SOLVING_LINES}`, { cwd, args: ['--resume', 'mine.txt'] });
    expect(events[0].ship).toEqual(['A1', 'B1', 'D4']);
    expect(end).toMatchObject({ solved: true, hints: 1 });
    expect(readFileSync(join(cwd, 'mine.txt'), 'utf8')).toBe(
      `${SMALL}B1 ship\nhint\nA2 B2 C2 D2 water\nD4 ship\nundo\nC1 ship\nA3 A4 ship\nD3 ship\nsolved 2026-12-25\n`,
    );
    expect(readFileSync(join(cwd, 'small.txt'), 'utf8')).toBe(SMALL);
  });

  test('quit saves in the games folder, where only puzzle --resume looks for it', async () => {
    const env = { BATTLESHIP_HOME: scratch() };
    expect((await play('B1 ship\nquit\n', { env })).stderr).toContain(
      '"battleship puzzle --resume" continues it',
    );
    expect((await run(['play', '--resume'], { env })).stderr).toContain('there is no unfinished game');
    expect((await play(SOLVING_LINES, { env, args: ['--resume'] })).end).toMatchObject({ solved: true });
    expect((await play('', { env, args: ['--resume'] })).of('error')).toMatchObject([{ code: 'no-input' }]);
    expect(readdirSync(env.BATTLESHIP_HOME).filter((name) => name.endsWith('.puzzle'))).toHaveLength(1);
  });

  test('a damaged save is reported, and left as it is', async () => {
    const text = `${SMALL}B1 shi\n`;
    const cwd = scratch({ 'mine.txt': text });
    expect((await play('', { cwd, args: ['--resume', 'mine.txt'] })).of('error')).toMatchObject([
      { line: 8 },
    ]);
    expect(readFileSync(join(cwd, 'mine.txt'), 'utf8')).toBe(text);
  });
});

describe('the daily puzzle', () => {
  const puzzleOf = async (day, ...flags) =>
    (await play('', { args: ['--daily', '--date', day, ...flags] })).events[0].puzzle;

  async function solveDaily(env, day, before = '', args = ['--date', day]) {
    const { stdout } = await run(['puzzle', 'solve', '--json'], { input: await puzzleOf(day) });
    const input = `${before}${JSON.parse(stdout).files[0].ships.join(' ')} ship\n`;
    return (await play(input, { env, args })).end;
  }

  // People compare these across releases, so they must never be updated.
  test('is the same everywhere', async () => {
    setToday('2027-06-01');
    expect(await puzzleOf('2026-12-25', '--seed', '9')).toMatchInlineSnapshot(`
      "puzzle 1
      fleet 4,3,3,2,2,2,1,1,1,1
      . . o . . . . > . .  5
      . . . . . . . . . .  1
      . . < . . . . . . .  3
      . . . . . . . . . .  2
      . . . . . . . . . .  1
      . . . . . . . . . .  1
      . . v . . . . o . .  3
      . . . . . + . . . .  2
      . . . . . . . . . .  2
      . . . . . . . . . .  0
      2 0 4 1 2 4 3 2 1 1
      "
    `);
    const days = Array.from({ length: 28 }, (_, day) => `2027-02-${String(day + 1).padStart(2, '0')}`);
    const month = (await mapInTurn(days, puzzleOf)).join('');
    expect(createHash('sha256').update(month).digest('hex')).toMatchInlineSnapshot(
      `"fea1d71e67ab7b0923b55f52bce5c5e7d984f9b185cdaf728ed5c737fd64485d"`,
    );
  });

  test('has a streak of the days solved on time, and statistics count hints apart', async () => {
    const env = { BATTLESHIP_HOME: scratch() };
    setToday('2026-12-24');
    expect(await solveDaily(env, '2026-12-24')).toMatchObject({ solved: true, streak: 1 });
    setToday('2026-12-25');
    expect(await solveDaily(env, '2026-12-23')).toMatchObject({ streak: 1 });
    expect(await solveDaily(env, '2026-12-25', 'hint\n')).toMatchObject({ streak: 2 });
    expect((await play('', { env, args: ['--daily'] })).end).toMatchObject({ solved: true, hints: 1 });
    await play(SOLVING_LINES, { env, args: ['small.txt', '--save', join(env.BATTLESHIP_HOME, 'small.txt')] });
    writeFileSync(join(env.BATTLESHIP_HOME, 'torn.puzzle'), 'puzzle 1\nsolved 2026-12-25\n');

    const { stdout, stderr } = await run(['stats', '--json'], { env });
    expect(JSON.parse(stdout).puzzles).toEqual({
      solved: { easy: 1, medium: 2, hard: 0, expert: 0 },
      withHints: { easy: 0, medium: 1, hard: 0, expert: 0 },
      streak: 2,
    });
    expect(stderr).toMatch(/torn\.puzzle:2:1: warning/);
    setToday('2026-12-27');
    expect((await run(['stats'], { env })).stdout).toMatch(
      /without hints: 1 easy, 2 medium\.\nWith hints: 1 medium\.\n.*: 0 days/,
    );
  });

  test.each(['kept', 'deleted'])("a copy counts, if the day's own file is %s", async (fate) => {
    setToday('2026-12-25');
    const [env, copy] = [{ BATTLESHIP_HOME: scratch() }, join(scratch(), 'copy.txt')];
    await play('hint\nquit\n', { env, args: ['--daily', '--save', copy] });
    if (fate === 'deleted') rmSync(join(env.BATTLESHIP_HOME, 'daily-2026-12-25.puzzle'));
    expect(await solveDaily(env, '2026-12-25', '', ['--resume', copy])).toMatchObject({ streak: 1 });
    expect((await play('', { env, args: ['--daily'] })).end).toMatchObject({ solved: true, hints: 1 });
  });

  test('a copy that has fallen behind says that it does not count', async () => {
    setToday('2026-12-25');
    const [env, copy] = [{ BATTLESHIP_HOME: scratch() }, join(scratch(), 'copy.txt')];
    await play('quit\n', { env, args: ['--daily', '--save', copy] });
    await play('hint\n', { env, args: ['--daily'] });
    expect((await play('', { env, args: ['--resume', copy] })).stderr).toContain('This copy lacks marks');
    expect(await solveDaily(env, '2026-12-25', '', ['--resume', copy])).toMatchObject({ streak: 0 });
  });

  test.each(['--daily --grade hard', '--daily --size 6', '--date 2999-01-01', 'small.txt --daily'])(
    '%s is wrong usage',
    async (flags) => {
      expect((await run(['puzzle', ...flags.split(' ')])).status).toBe(2);
    },
  );
});
