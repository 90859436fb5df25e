import { readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { fixture, jsonLines, readFixture, scratch } from '../../support/cli.ts';
import { SMALL_GAME } from '../../support/games.ts';
import { run } from '../../support/run.ts';

const WIN = 'D1 D4 D2 C4 D3 B4 A4 A4 B4\n';

async function play(input, flags = [], options = {}) {
  const result = await run(['play', '--json', ...flags], { input, ...options });
  const events = result.stdout ? jsonLines(result.stdout) : [];
  const only = (name) => events.filter(({ event }) => event === name);
  return {
    ...result,
    events,
    errors: only('error').map(({ code }) => code),
    shots: only('shot').map(({ player, cell }) => `${player}${cell}`),
  };
}

test.each(['standard', 'classic', 'salvo', 'russian'])(
  'the %s fixture prints grids after every turn, and its winner',
  async (preset) => {
    const script = readFixture(`games/${preset}.txt`);
    const { status, stdout } = await run([], { input: script });
    expect(status).toBe(0);
    expect(stdout.match(/^ {3}A B C D E F G H I J +A B C/gm)).toHaveLength(
      1 + script.match(/^player[12] /gm).length,
    );
    expect(stdout).toContain(`Player ${/^winner player(\d)/m.exec(script)[1]} wins`);
  },
);

test('the JSON events', async () => {
  const rules = { size: '4x4', fleet: [3, 2], touch: true, turn: 'single' };
  expect((await play(`${SMALL_GAME}A4 D4 B4 r\n`)).events).toEqual([
    { event: 'start', rules },
    { event: 'shot', player: 1, cell: 'A4', result: 'hit' },
    { event: 'shot', player: 2, cell: 'D4', result: 'miss' },
    { event: 'shot', player: 1, cell: 'B4', result: 'sunk', ship: 'A4-B4' },
    { event: 'randomize', player: 2 },
    { event: 'end', winner: null, shots: [2, 1], hits: [2, 0], sunk: [1, 0] },
  ]);
});

test('the line format', async () => {
  expect(
    (
      await run(['play', '--format', 'line'], {
        input: `player1 name Captain\n${SMALL_GAME}A4 A1 B4 D4 fleet status\n`,
      })
    ).stdout,
  ).toMatchSnapshot();
});

test.each(['standard', 'retro'])('the %s marks, in a replay and against a computer', async (marks) => {
  const record = (kind) =>
    `battleship 1\nsize 5\nfleet 3,2\ntouch no\nplayer2 ${kind}\nplayer1 ships A1-C1 A3-B3\nplayer2 ships E1-E3 A5-B5\nA5 A3 B5 B3 E1 A1 A1 E5\n`;
  const lastTurn = async (kind) =>
    (await run(['play', '--marks', marks], { input: record(kind) })).stdout.split('\n\n').at(-2);
  expect(`${await lastTurn('human')}\n\n${await lastTurn('easy')}`).toMatchSnapshot();
});

describe('a bad move', () => {
  test.each([
    ['a', 'syntax'],
    ['11', 'syntax'],
    ['K1', 'off-board'],
    ['A0', 'off-board'],
    ['A11', 'off-board'],
    ['player2 A1', 'out-of-turn'],
    ['rules classic', 'syntax'],
    ['winner nobody', 'syntax'],
  ])('%j stops a script as %s, and with --keep-going costs no turn', async (move, code) => {
    const input = `random\nrandom\n\n${move}\nB2\n`;
    expect(await play(input)).toMatchObject({
      status: 1,
      errors: [code],
      shots: [],
      stderr: expect.stringMatching(/^stdin:4:\d+: error: /),
    });
    expect(await play(input, ['--keep-going'])).toMatchObject({ status: 0, errors: [code], shots: ['1B2'] });
  });

  test('leaves the earlier moves of its line standing, and gets a caret', async () => {
    const { status, shots, stderr } = await play(`${SMALL_GAME}A1 A2 A1 B2\n`);
    expect([status, shots]).toEqual([1, ['1A1', '2A2']]);
    expect(stderr).toBe(
      'stdin:7:7: error: A1 was already fired at (miss): choose another cell [repeat-shot]\n  7 | A1 A2 A1 B2\n    |       ^\n',
    );
  });

  test("at a sunk ship's cell is no new hit", async () => {
    const { errors, events } = await play(`${SMALL_GAME}A4 D4 B4 C4 A4\n`, ['--keep-going']);
    expect([errors, events.at(-1).hits]).toEqual([['repeat-shot'], [2, 0]]);
  });

  test('after the last ship sank is game-over', async () => {
    expect(await play(`${SMALL_GAME}${WIN}C3\n`)).toMatchObject({ status: 1, errors: ['game-over'] });
  });

  test('a hundred times in a row ends even --keep-going', async () => {
    expect((await play(SMALL_GAME + 'y\n'.repeat(99), ['--keep-going'])).status).toBe(0);
    expect(await play(SMALL_GAME + 'y\n'.repeat(100), ['--keep-going'])).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('gave up'),
    });
  });

  test.each([
    ['A1', false],
    ['help zzz', false],
    ['A1 K9', false],
    ['Turn 3', true],
    ['---', true],
  ])('only what is carried out ends such a row: with %j in it, giving up is %j', async (line, givesUp) => {
    const bad = 'zzz\n'.repeat(60);
    const { stderr } = await play(`turn salvo\nrandom\nrandom\n${bad}${line}\n${bad}`, ['--keep-going']);
    expect(stderr.includes('gave up')).toBe(givesUp);
  });
});

test.each(['player1 A1 hit\n', 'winner player1\n', `${WIN}winner player2\n`])(
  'the false expectation %j fails a script',
  async (moves) => {
    for (const flags of [[], ['--keep-going']])
      expect(await play(SMALL_GAME + moves, flags)).toMatchObject({ status: 1, errors: ['expectation'] });
  },
);

test('B7 on 12x8 is column 2, row 7', async () => {
  expect((await play('size 12x8\nfleet 1\nA1\nB7\nL8 L8 B7 sunk\n')).status).toBe(0);
  expect((await play('size 12x8\nfleet 1\nA1\nB7\nH12\n')).errors).toEqual(['off-board']);
});

describe('a volley', () => {
  const salvo = `turn salvo\n${SMALL_GAME}`;
  test('is not answered until it is complete', async () =>
    expect((await play(`${salvo}D1\n`)).shots).toEqual([]));
  test('loses only its bad cell, and has no R once begun', async () => {
    expect(await play(`${salvo}D1 D1 Z9\nr\nD2\n`, ['--keep-going'])).toMatchObject({
      errors: ['repeat-shot', 'off-board', 'out-of-turn'],
      shots: ['1D1', '1D2'],
    });
  });
});

test.each(readdirSync(fixture('moves')))('the move file %s', async (name) => {
  const cwd = scratch({ 'a.txt': 'size 4\nfleet 3,2\nA1-C1\nA3-B3\n' });
  expect(await play('', ['a.txt', 'a.txt', '--script', fixture(`moves/${name}`)], { cwd })).toMatchObject({
    status: 0,
    shots: ['1A1', '2D4', '1B1', '2D3', '1C1', '2A2'],
  });
});

test.each([
  ['CR', (text) => text.replaceAll('\n', '\r')],
  ['a byte-order mark and CRLF', (text) => `\ufeff${text.replaceAll('\n', '\r\n')}`],
  ['UTF-16', (text) => Buffer.from(`\ufeff${text}`, 'utf16le')],
  ['capitals and no final newline', (text) => text.toUpperCase().trimEnd()],
])('a script saved with %s plays the same', async (_, resave) => {
  const script = readFixture('games/salvo.txt');
  expect(await play(resave(script))).toEqual(await play(script));
});

describe('boards', () => {
  const files = {
    'classic.txt': 'A1-A5\nC1-C4\nE1-E3\nG1-G3\nI1-I2\n',
    'blank.txt': '..........\n'.repeat(10),
    'russian.json': readFixture('boards/russian.json'),
  };

  test('without rules get the first preset that fits, and the normal computer', async () => {
    for (const boards of [['classic.txt'], ['classic.txt', 'blank.txt']]) {
      const { stdout } = await run(['play', ...boards, '--format', 'line'], {
        input: 'A1\n',
        cwd: scratch(files),
      });
      expect(stdout).toMatch(/^Rules: classic.*\n.*Computer \(player 2, normal\).*\n.*\nComputer fires/);
    }
  });

  test('play any kind of turn, but contradict neither a flag nor each other', async () => {
    const cwd = scratch({ ...files, 'own.txt': `rules classic\n${files['classic.txt']}` });
    expect((await play('A1\n', ['own.txt', '--rules', 'salvo'], { cwd })).events[0].rules.turn).toBe('salvo');
    expect(await play('A1\n', ['own.txt', '--rules', 'russian'], { cwd })).toMatchObject({
      status: 1,
      errors: ['rules-conflict'],
    });
    expect((await play('A1\n', ['own.txt', 'russian.json'], { cwd })).errors).toEqual(['rules-conflict']);
    expect(await play('size 8\nrandom\n', ['--size', '9', '--keep-going'])).toMatchObject({
      status: 1,
      errors: ['rules-conflict'],
    });
  });
});

test("a computer's fleet shows only when the game is over", async () => {
  const script =
    'size 4\nfleet 3,2\nplayer2 easy\nplayer1 ships A1-C1 A3-B3\nplayer2 ships D1-D3 A4-B4\nA1 fleet heat\n';
  const enemyGrids = (text) =>
    text
      .split('\n')
      .map((line) => (/^ \d /.test(line) ? line.slice(40) : ''))
      .join('');
  expect(enemyGrids((await run(['play'], { input: script })).stdout)).not.toContain('S');
  const lost = `battleship 1\n${script.replace(/A1 fleet.*/, 'A1 B1 C1 A1 B1 C1 A2 A3 B2 B3')}`;
  const { stdout } = await run(['play'], { input: lost });
  expect(stdout).toContain('Surviving ships: D1-D3, A4-B4.');
  expect(enemyGrids(stdout).match(/S/g)).toHaveLength(5);
});

test.each(['easy', 'normal', 'hard'])('a seed repeats a game against %s, with R and D', async (level) => {
  const eventsOf = async (seed) => (await play('random\nA1 r d r\n', ['--vs', level, '--seed', seed])).events;
  expect(await eventsOf('5')).toHaveLength(26);
  expect(await eventsOf('5')).toEqual(await eventsOf('5'));
  expect(await eventsOf('5')).not.toEqual(await eventsOf('6'));
});

test('hint and heat give real chances', async () => {
  const [, hint, heat] = (await play('rules classic\nrandom\nrandom\nhint heat\n')).events;
  expect(hint).toEqual({
    event: 'hint',
    player: 1,
    cell: expect.stringMatching(/^[EF][56]$/),
    chance: expect.closeTo(0.2136, 2),
  });
  expect(heat.chances.map((row) => row.length)).toEqual(Array(10).fill(10));
  expect(heat.chances.flat().reduce((sum, chance) => sum + chance)).toBeCloseTo(17, 1);
});

test("a player's name stays text", async () => {
  const { stdout } = await run(['play'], { input: `player1 name ::error::\x1b[2J\n${SMALL_GAME}A1\n` });
  expect(stdout).toContain('\\x1b[2J');
  expect(stdout).not.toContain('\x1b');
  expect(stdout).not.toMatch(/^\s*::/m);
});

test("nobody can ask for the other's fleet", async () => {
  expect((await play('player2 hard\nrandom\nplayer2 fleet\n')).errors).toEqual(['out-of-turn']);
});
