import { describe, expect, test } from 'vitest';
import { jsonLines, scratch } from '../../support/cli.ts';
import { run } from '../../support/run.ts';

const START = 'size 3\nfleet 2\nA1 v\nB1 v\n';

async function replay(script, ...flags) {
  const { status, stdout } = await run(['replay', '--json', ...flags], { input: script });
  const [file] = JSON.parse(stdout).files;
  return { status, ...file, codes: file.problems.map(({ code, line }) => `${line} ${code}`) };
}

describe('refused', () => {
  test.each([
    'K9 refused',
    'K9 refused off-board',
    'k9: REFUSED (off-board)',
    '1. player1 K9 -> refused',
    'K9 refused A0 refused',
    'player2 A1 refused out-of-turn',
    'banana refused syntax',
    'two words refused',
    'AA1 refused',
    'cell,result\nK9,refused\nA9,refused off-board',
    '{"cell": "K9", "result": "refused"}',
  ])('%j is met, and costs no turn', async (lines) => {
    expect(await replay(`${START}${lines}\nplayer1 B1 hit\n`)).toMatchObject({ status: 0, codes: [] });
  });

  test.each([
    ['B1 hit C3 miss B1 refused repeat-shot', ''],
    ['B1 C3 B2 sunk A1 refused game-over resign refused', ''],
    ['r refused forbidden d refused hint refused', '--no-randomize --no-destroy --no-coach'],
    ['B1 B1 refused repeat-shot d refused out-of-turn B2 sunk', '--shots 2'],
    ['B1 hit B2 sunk A1 refused game-over', '--shots 3'],
    ['3,0 refused off-board\n-1,0 refused\n0,1 hit', '--cells row,column --origin 0'],
  ])('%j is met under "%s"', async (lines, flags) => {
    const { status, stderr } = await run(['play', ...flags.split(' ').filter(Boolean)], {
      input: `${START}${lines}\n`,
    });
    expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  });

  test.each([
    ['B1 refused', 'expectation', 'expected B1 to be refused, but it is legal'],
    ['resign refused', 'expectation', 'it is legal'],
    ['K9 refused repeat-shot', 'expectation', 'it was refused as off-board'],
    ['K9 refused of-board', 'syntax', '"of-board" is no code'],
    ['K9 miss refused', 'syntax', 'one answer'],
    ['refused', 'syntax', 'is not a move'],
  ])('%j fails as %s, and makes no move', async (line, code, words) => {
    const result = await replay(`${START}${line}\nplayer1 B1 hit\n`, '--keep-going');
    expect(result).toMatchObject({ status: 1, codes: [`5 ${code}`] });
    expect(result.problems[0].message).toContain(words);
  });

  test('a ship can be expected to be refused too', async () => {
    const script = 'size 3\nfleet 2\nA3 v refused off-board\nA1 v refused\nA1 v\nB1 v\nB1 hit\n';
    expect(await replay(script, '--keep-going')).toMatchObject({
      codes: ['4 expectation'],
      checked: 3,
      failed: 1,
    });
  });

  test("it holds in a player's own file, also after the end", async () => {
    const board = 'size 3\nfleet 2\nA1-A2\n';
    const cwd = scratch({ board, one: 'K9 refused\nA1\nA2\nC3 refused off-board\n', two: 'C3\n' });
    const { status, stderr } = await run(['play', 'board', 'board', '--moves', 'one', '--moves', 'two'], {
      cwd,
    });
    expect(status).toBe(1);
    expect(stderr).toMatch(/^one:4:1: .* refused as game-over/);
  });
});

describe('replay --keep-going', () => {
  const SCRIPT = `${START}B1 miss\nK9 miss\nC3 miss\nK9\nC1\nC2 hit\nB2 sunk\nwinner player2\n`;

  test('reports every failure, and counts the expectations', async () => {
    expect(await replay(SCRIPT, '--keep-going')).toMatchObject({
      status: 1,
      valid: false,
      winner: 1,
      checked: 6,
      failed: 4,
      codes: ['5 expectation', '6 off-board', '8 off-board', '10 expectation', '12 expectation'],
    });
    const { stdout } = await run(['replay', '--keep-going'], { input: SCRIPT });
    expect(stdout).toContain('stdin: player 1 wins; 2 of 6 expectations met');
  });

  test('without it a game stops at its first failure, and has no counts', async () => {
    const result = await replay(SCRIPT);
    expect(result.codes).toEqual(['5 expectation']);
    expect(result).not.toHaveProperty('checked');
  });

  test('wrong answers are never too many, but bad moves are', async () => {
    const cells = [...'CDEFGHIJ'].flatMap((column) => [1, 2, 3, 4, 5, 6, 7, 8, 9].map((row) => column + row));
    const wrong = `fleet 2\nA1 v\nA1 v\n${cells.map((cell) => `${cell} hit\n${cell} hit\n`).join('')}`;
    expect(await replay(wrong, '--keep-going')).toMatchObject({ checked: 144, failed: 144 });
    const { problems } = await replay(START + 'B1 refused\n'.repeat(500), '--keep-going');
    expect(problems.at(-1).message).toBe('gave up after 100 bad moves in a row');
  });

  test('answers that a last volley leaves unchecked get a warning', async () => {
    const result = await replay(`${START}C3 sunk\n`, '--keep-going', '--shots', '2');
    expect(result).toMatchObject({ valid: true, checked: 0, codes: ['5 unfinished'] });
  });

  test('a wrong fleet ends the game, since no move can be read after it', async () => {
    const script = 'size 3\nfleet 2\nplayer1 ships A1-A3\nplayer2 ships A1-A2\nA1 hit\n';
    expect(await replay(script, '--keep-going')).toMatchObject({ codes: ['3 fleet'], checked: 0 });
  });
});

describe('play --solo', () => {
  const solo = (input, ...flags) =>
    run(['play', 'board.txt', '--solo', ...flags], {
      input,
      cwd: scratch({ 'board.txt': 'size 3\nfleet 2\nA1-A2\n' }),
    });

  test.each([[[]], [['--shots', '5']], [['--turn', 'salvo']]])(
    'fires every shot at the board, with %j',
    async (flags) => {
      const events = jsonLines((await solo('C3 miss\nA1\nA2\n', '--json', ...flags)).stdout);
      expect(events.slice(1)).toMatchObject([
        ...['miss', 'hit', 'sunk'].map((result) => ({ player: 1, result })),
        { event: 'end', winner: 1, shots: [3, 0] },
      ]);
    },
  );

  test('draws one grid, which shows no ship', async () => {
    expect((await solo('C3\n')).stdout).toContain('   A B C\n 1 . . .\n 2 . . .\n 3 . . o\n');
  });

  test('its save can be resumed, replayed and reviewed', async () => {
    const cwd = scratch({ board: 'size 3\nfleet 2\nA1-A2\n', shots: 'A1\n' });
    await run(['play', 'board', '--solo', '--moves', 'shots', '--save', 'game.txt'], { cwd });
    const resumed = await run(['play', '--resume', 'game.txt', '--format', 'line'], { cwd, input: 'A2\n' });
    expect(resumed.stdout).toMatch(/^Player 1 shoots alone.*sinks the fleet in 2 shots\.\n$/s);
    for (const command of ['replay', 'review'])
      expect((await run([command, 'game.txt'], { cwd })).status).toBe(0);
  });

  test.each([
    ['A1\n', ['board.txt'], 2, 'one board'],
    ['A1\n', ['--vs', 'hard'], 2, 'cannot be used with'],
    ['player2 hard\nA1\n', [], 2, 'player 2 is a target'],
    ['fleet\n', [], 1, 'no fleet'],
    ['r\n', [], 1, 'without randomize'],
  ])('%j with %j is refused', async (input, flags, status, words) => {
    expect(await solo(input, ...flags)).toMatchObject({ status, stderr: expect.stringContaining(words) });
  });
});
