import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { jsonLines, readFixture, scratch } from '../../support/cli.ts';
import { mapInTurn, run } from '../../support/run.ts';
import { AMBIGUOUS, SMALL } from './samples.ts';

async function solved(input, ...flags) {
  const { status, stdout } = await run(['puzzle', 'solve', '--json', ...flags], { input });
  return { status, ...JSON.parse(stdout).files[0] };
}

describe('puzzle solve', () => {
  test('gives the solution and the grade', async () => {
    expect(await solved(SMALL)).toEqual({
      status: 0,
      file: 'stdin',
      valid: true,
      solutions: 1,
      complete: true,
      ships: ['A1-C1', 'A3-A4', 'D3'],
      grade: 'easy',
      problems: [],
    });
    const { steps } = await solved(SMALL, '--steps');
    expect(steps[0]).toEqual({
      technique: 'given-part',
      text: expect.any(String),
      ship: ['B1'],
      water: ['A2', 'B2'],
    });
  });

  test('names a cell where two solutions differ, even with a limit of 1', async () => {
    const problems = [
      {
        code: 'several-solutions',
        line: 3,
        column: expect.toBeOneOf([1, 5]),
        message: expect.stringMatching(/[AC]1 is a ship cell in one/),
      },
    ];
    expect(await solved(AMBIGUOUS)).toMatchObject({
      status: 1,
      solutions: 2,
      complete: true,
      grade: null,
      problems,
    });
    expect(await solved(AMBIGUOUS, '--limit', '1')).toMatchObject({
      status: 1,
      solutions: 1,
      complete: false,
      problems,
    });
  });

  test.each([
    [
      SMALL.replace('3 1 1 1', '3 1 1 2'),
      7,
      'the totals of the columns add up to 7, but the fleet has 6 cells',
    ],
    [SMALL.replace('  3', '  ?').replace('  0', '  4'), 3, 'the totals of the rows add up to 7'],
    [SMALL.replace('. . . .  0', '. . S .  0'), 4, 'row 2 has more than its 0 ship cells'],
    [SMALL.replace('< . . .', '. . . <'), 3, 'D1 cannot have the shape that is given'],
    [SMALL.replace('  0', '  9'), 4, 'the totals of the rows add up to 15'],
    [SMALL.replace('3,2,1', '2,2,2'), 1, 'it follows that'],
  ])('says why there is no solution, and where: %#', async (text, line, cause) => {
    const problems = [{ code: 'no-solution', line, message: expect.stringContaining(cause) }];
    expect(await solved(text)).toMatchObject({
      status: 1,
      solutions: 0,
      complete: true,
      ships: [],
      problems,
    });
  });

  test('holds a puzzle to the flags, and to the limits on a board file', async () => {
    const verdicts = [
      await solved(SMALL, '--size', '5'),
      await solved(SMALL + '# padding\n'.repeat(110_000)),
    ];
    expect(verdicts.map(({ status, problems }) => [status, problems[0].code])).toEqual([
      [1, 'rules-conflict'],
      [1, 'too-large'],
    ]);
  });

  test('takes an address as an argument, and several puzzles in a file', async () => {
    const cwd = scratch({ 'two.txt': `${SMALL}\n${AMBIGUOUS}` });
    const { stdout } = await run(
      ['puzzle', '--json', 'solve', '4x4f3,1,1,1:3,1,1,1,3,0,2,1,LiW', 'two.txt'],
      { cwd },
    );
    expect(JSON.parse(stdout).files).toMatchObject([
      { valid: true },
      { line: 1, valid: true },
      { line: 9, valid: false },
    ]);
  });

  test.each([
    ['text', /a\.txt:3:\d+: error: .*\[several-solutions\].*1 puzzle checked: 0 valid, 1 failed/s],
    ['github', /^::error file=.*a\.txt,line=3,col=\d+,title=several-solutions::/],
    ['junit', /<failure type="several-solutions"/],
    ['sarif', /"ruleId":"several-solutions".*The puzzle has more than one solution/],
  ])('reports as %s', async (format, pattern) => {
    const cwd = scratch({ 'a.txt': AMBIGUOUS });
    expect(await run(['puzzle', 'solve', '.', '--format', format], { cwd })).toMatchObject({
      status: 1,
      stdout: expect.stringMatching(pattern),
    });
  });
});

test('in a mixed folder, each command checks its own kind', async () => {
  const cwd = scratch({
    'board.txt': 'Puzzle 1\nA1-A5\nC1-C4\nE1-E3\nG1-G3\nI1-I2\nA9-B9\n',
    'game.txt': readFixture('compatibility/record-v1-finished.txt'),
    'link.txt': '4x4f3,1,1,1:3,1,1,1,3,0,2,1,LiW\n',
    'puzzle.txt': SMALL,
  });
  const checked = await mapInTurn([['validate'], ['replay'], ['puzzle', 'solve']], async (command) => {
    const { status, stdout } = await run([...command, '.', '--json'], { cwd });
    return [status, ...JSON.parse(stdout).files.map(({ file }) => file)];
  });
  expect(checked).toEqual([
    [0, 'board.txt'],
    [0, 'game.txt'],
    [0, 'link.txt', 'puzzle.txt'],
  ]);
  for (const command of ['validate', 'replay']) {
    const named = await run([command, 'puzzle.txt'], { cwd });
    expect(named).toMatchObject({
      status: 1,
      stdout: expect.stringContaining('check it with "battleship puzzle solve"'),
    });
  }
});

describe('puzzle new', () => {
  test('repeats with a seed, and writes what solve accepts', async () => {
    const args = ['puzzle', 'new', '--seed', '5', '--count', '3', '--grade', 'hard'];
    const { stdout } = await run(args);
    expect(stdout).toMatch(/^puzzle 1\nfleet 4,3,3,2,2,2,1,1,1,1\n/);
    const { files } = JSON.parse((await run(['puzzle', 'solve', '--json'], { input: stdout })).stdout);
    expect(files.map(({ grade }) => grade)).toEqual(['hard', 'hard', 'hard']);
    const asJson = jsonLines((await run([...args, '--json'])).stdout);
    expect(asJson.map(({ puzzle }) => puzzle).join('\n')).toBe(stdout);
    expect(asJson.map(({ ships }) => ships)).toEqual(files.map(({ ships }) => ships));
  });

  test('its JSON can be solved, from a pipe or a folder, and is no board', async () => {
    const cwd = scratch({ 'set/board.json': '["A1-A5", "C1-C4", "E1-E3", "G1-G3", "I1-I2"]' });
    const args = ['puzzle', 'new', '--size', '6', '--count', '2', '--seed', '1', '--json'];
    const { stdout: input } = await run(args);
    await run([...args, '--out', 'set'], { cwd });
    const checked = async (...command) =>
      JSON.parse((await run([...command, '--json'], { cwd, input })).stdout).files;
    const verdicts = jsonLines(input).map(({ ships, grade }) => ({ valid: true, ships, grade }));
    expect(await checked('puzzle', 'solve')).toMatchObject(
      verdicts.map((each, index) => ({ ...each, line: index + 1 })),
    );
    expect(await checked('puzzle', 'solve', 'set')).toMatchObject(verdicts);
    expect(await checked('validate', 'set')).toMatchObject([{ file: join('set', 'board.json') }]);
  });

  test.each(['{"ships":[]}', '{"puzzle":"puzzle 1', JSON.stringify({ puzzle: SMALL }, null, 2)])(
    'other JSON is told what is wanted: %#',
    async (input) => {
      const problems = [{ code: 'syntax', line: 1, message: expect.stringContaining('puzzle new --json') }];
      expect(await solved(input)).toMatchObject({ status: 1, problems });
    },
  );

  test('fills a folder, and overwrites nothing unasked', async () => {
    const cwd = scratch();
    const args = ['puzzle', 'new', '--size', '6', '--count', '2', '--out', 'set'];
    expect((await run(args, { cwd })).status).toBe(0);
    expect(readdirSync(join(cwd, 'set'))).toEqual(['puzzle-1.txt', 'puzzle-2.txt']);
    expect((await run(args, { cwd })).status).toBe(2);
  });

  test.each([
    ['--size 2 --grade expert', 'found no expert puzzle on 2x2'],
    ['--size 3 --fleet 3,3,3', '[cannot-fit]'],
    ['--touch', 'ships never touch'],
  ])('%s cannot be had', async (flags, message) => {
    const result = await run(['puzzle', 'new', ...flags.split(' ')]);
    expect(result).toMatchObject({ status: 2, stdout: '', stderr: expect.stringContaining(message) });
  });
});
