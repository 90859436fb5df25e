// The rules `answers` and `shots`, in scripts, records and on the screen.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { fixture, jsonLines, scratch } from '../../support/cli.ts';
import { mapInTurn, run } from '../../support/run.ts';
import { openTerminal } from '../../support/terminal.ts';

/** Player 2's ships lie in the first two rows. Player 1's are out of the way of player 2's shots. */
const gameAgainst = (ships) =>
  `size 6\nfleet 3,3,2\nplayer1 ships A4-C4 A5-C5 A6-B6\nplayer2 ships ${ships}\n`;
const GAME = gameAgainst('A1-C1 A2-C2 D1-E1');
const IDLE = 'A1 B1 C1 D1 E1 F1 A2 B2 C2 D2'.split(' ');
const turns = (shots) => shots.map((shot, index) => `${shot}\n${IDLE[index]}\n`).join('');
const WIN = turns(['A2', 'A1', 'B1', 'C1', 'D1', 'E1', 'B2']).concat('C2\n');

const play = (flags, input, options) => run(['play', ...flags.split(' ')], { input, ...options });
const eventsOf = async (flags, input) => jsonLines((await play(`${flags} --json`, input)).stdout);
const told = (events) =>
  events
    .filter(({ event, player }) => event === 'shot' && player === 1)
    .map(({ event, player, cell, ...rest }) => Object.values(rest).join(' '));

test.each([
  ['cells', ['hit', 'hit', 'hit', 'sunk A1-C1', 'hit', 'sunk D1-E1', 'hit', 'sunk A2-C2']],
  [
    'names',
    [
      'hit Cruiser 3',
      'hit Submarine 3',
      'hit Submarine 3',
      'sunk Submarine 3',
      'hit Destroyer 2',
      'sunk Destroyer 2',
      'hit Cruiser 3',
      'sunk Cruiser 3',
    ],
  ],
  ['lengths', ['hit', 'hit', 'hit', 'sunk 3', 'hit', 'sunk 2', 'hit', 'sunk 3']],
  ['hits', Array(8).fill('hit')],
])('under %s a shot tells just so much, and the record replays', async (answers, expected) => {
  const cwd = scratch();
  const { stdout } = await play(`--answers ${answers} --json --save game.txt`, GAME + WIN, { cwd });
  const events = jsonLines(stdout);
  expect(told(events)).toEqual(expected);
  expect(events[0].rules.answers).toBe(answers === 'cells' ? undefined : answers);
  expect(events.at(-1)).toMatchObject({ winner: 1, sunk: [3, 0] });
  expect(readFileSync(join(cwd, 'game.txt'), 'utf8').includes('answers')).toBe(answers !== 'cells');
  expect((await play('--script game.txt --json', '', { cwd })).stdout).toBe(stdout);
  for (const command of ['replay', 'review'])
    expect((await run([command, 'game.txt'], { cwd })).status).toBe(0);
});

test.each([
  ['names', 'A2 hit Cruiser', 'A2 hit Submarine', 'but it was hit Cruiser'],
  ['names', 'D1\nA1\nE1 sunk the destroyer', 'D1\nA1\nE1 sunk D1-E1', 'but it was sunk Destroyer'],
  ['lengths', 'D1\nA1\nE1 sunk 2', 'D1\nA1\nE1 sunk 3', 'but it was sunk length 2'],
  ['lengths', 'A2 hit', 'A2 hit Cruiser', '"answers lengths" does not tell that'],
  ['hits', 'D1\nA1\nE1 hit', 'D1\nA1\nE1 sunk', 'but it was hit'],
  ['cells', 'D1\nA1\nE1 sunk 2 B1 miss', 'D1\nA1\nE1 sunk 3', 'but it was sunk D1-E1'],
])('under %s, %j passes and %j does not', async (answers, right, wrong, message) => {
  expect((await play(`--answers ${answers}`, `${GAME}${right}\n`)).status).toBe(0);
  const { status, stderr } = await play(`--answers ${answers}`, `${GAME}${wrong}\n`);
  expect([status, stderr]).toEqual([1, expect.stringContaining(`${message} [expectation]`)]);
});

test('under lengths, a sunk ship is located only once the answers prove where it lay', async () => {
  const shots = ['A1', 'B1', 'D1', 'E1', 'C1'];
  const statusAfter = async (more) =>
    (await eventsOf('--answers lengths', `${GAME}${turns([...shots, ...more])}status\n`)).at(-2).text;
  const input = `${gameAgainst('A1-C1 D1-F1 A2-B2')}${turns(shots)}status\n${'F1\nF1\n'}status\n`;
  const [before, after] = (await eventsOf('--answers lengths', input)).filter(
    ({ event }) => event === 'status',
  );
  expect(before.text).toContain('has sunk: length 3 at C1.');
  expect(after.text).toContain('has sunk: A1-C1, D1-F1.');
  expect(await statusAfter([])).toContain('has sunk: D1-E1, A1-C1.');
});

test('under hits, only the end of the game tells how many ships have sunk', async () => {
  const start = `${GAME}D1 A6 E1 B6 status\n`;
  const events = await eventsOf('--answers hits', start);
  expect(events.at(-2).text).toContain('has 6 ship cells not yet hit');
  expect(events.at(-1).sunk).toEqual([0, 0]);
  expect((await eventsOf('--answers hits', `${start}resign\n`)).at(-1).sunk).toEqual([1, 1]);
});

describe('two fleets that answer alike', () => {
  const ALIKE = [
    ['lengths', 'A1-C1 D1-F1 A3-B3', 'C1-E1 A1-A3 B1-B2', 'A1 B1 D1 E1 C1'],
    ['names', 'A1-C1 A2-C2 E5-E6', 'C1-E1 A2-A4 F1-F2', 'C1 A2'],
    ['hits', 'A1-B1 A3-C3 A5-C5', 'A1-C1 D3-F3 F5-F6', 'A1 B1'],
  ];
  const recordOf = (answers, ships, shots) =>
    `battleship 1\nanswers ${answers}\nplayer2 hard\n${gameAgainst(ships)}${turns(shots.split(' '))}`;

  test.each(ALIKE)(
    'under %s give the same transcript, hints and computer shots',
    async (answers, one, other, shots) => {
      for (const format of ['grid', 'line', 'json']) {
        const [first, second] = await mapInTurn([one, other], (ships) => {
          const cwd = scratch({ 'game.txt': recordOf(answers, ships, shots) });
          return play(`--resume game.txt --seed 1 --format ${format}`, 'hint heat status D6\n', { cwd });
        });
        expect(first.status).toBe(0);
        expect(second).toEqual(first);
      }
    },
  );

  test.each(ALIKE)('under %s give the same screen', async (answers, one, other, shots) => {
    const [first, second] = await mapInTurn([one, other], async (ships) => {
      const cwd = scratch({ 'game.txt': recordOf(answers, ships, shots) });
      const terminal = openTerminal(['play', '--resume', 'game.txt', '--seed', '1'], { cwd });
      await terminal.shows('your shot');
      const screen = terminal.screen();
      await terminal.leave();
      return screen;
    });
    expect(second).toBe(first);
    if (answers === 'names') expect(first).toMatch(/Cruiser +x\W\W/);
  });
});

test('--shots makes every turn a volley, and only the last may be short', async () => {
  const cwd = scratch();
  const input = `${GAME}A1 B1 C1\nA1 B1 C1\nA2 B2 C2\nA2 B2 C2\nD1 E1 F6\n`;
  for (const answers of ['cells', 'hits']) {
    const { stdout } = await play(`--shots 3 --answers ${answers} --json --save ${answers}.txt`, input, {
      cwd,
    });
    expect(jsonLines(stdout).at(-1)).toMatchObject({ winner: 1, shots: [8, 6] });
    const replayed = await play(`--script ${answers}.txt --json --cells index --origin 0`, '', { cwd });
    expect(replayed.stdout).toBe(stdout);
  }
});

test.each([
  ['play --shots 2 --turn again', ''],
  ['random --shots 2 --rules salvo', ''],
  ['match easy easy --answers hits --turn salvo', ''],
  ['play --shots 0', ''],
  ['play --shots 51', ''],
  ['play --turn again', 'shots 2\nrandom\nrandom\n'],
])('%s is refused with exit 2', async (command, input) => {
  expect((await run(command.split(' '), { input })).status).toBe(2);
});

test('a record that leaves a rule out has its default, whatever the flags and the config file say', async () => {
  const cwd = scratch({
    'game.txt': `battleship 1\n${GAME}${WIN}`,
    '.battleshiprc.json': '{ "answers": "hits", "shots": 2 }',
  });
  expect((await run(['replay', 'game.txt'], { cwd })).status).toBe(0);
  expect((await play('--script game.txt --answers names', '', { cwd })).stderr).toContain('[rules-conflict]');
});

test("a preset replaces the config file's answers, and leaves its house rules", async () => {
  const cwd = scratch({ '.battleshiprc.json': '{ "answers": "hits", "coach": false, "destroy": "no" }' });
  const { stdout } = await play('--rules classic --json', 'random\nrandom\n', { cwd });
  expect(jsonLines(stdout)[0].rules).toEqual({
    size: '10x10',
    fleet: [5, 4, 3, 3, 2],
    touch: true,
    turn: 'single',
    destroy: false,
    coach: false,
  });
});

test('the word "shots" stays a move or a score where it was one', async () => {
  const events = await eventsOf('--cells index --origin 0', `${GAME}shots 7\nshots B1\n`);
  expect(events.flatMap(({ cell }) => cell ?? [])).toEqual(['B2', 'B1']);
  for (const input of ['Shots: 17\nA1-B1\n', '{"shots":17,"ships":["A1-B1"]}']) {
    const { stdout } = await run(['convert', '-', '--fleet', '2', '--json'], { input });
    expect(JSON.parse(stdout).rules.shots).toBeUndefined();
  }
});

test('under hits, a fleet in one line says what its figure counts', async () => {
  const board = fixture('boards/standard.txt');
  const terminal = openTerminal(['play', board, '--answers', 'hits', '--vs', 'easy'], { rows: 18 });
  await terminal.shows('===== ==== === === == == 19 left');
});
