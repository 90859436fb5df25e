import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { expect, test } from 'vitest';
import {
  cellName,
  Game,
  PRESETS,
  parseCell,
  Random,
  randomLayout,
  STRATEGIES,
  shipName,
} from '../../../src/index.ts';
import { battleship, jsonLines, scratch } from '../../support/cli.ts';
import { start } from '../../support/running.ts';

function assist(input, flags = ['--rules', 'classic'], options = {}) {
  const result = battleship(['assist', '--json', '--seed', '1', ...flags], { input, ...options });
  const events = result.stdout ? jsonLines(result.stdout) : [];
  const only = (name) => events.filter(({ event }) => event === name);
  return {
    ...result,
    only,
    names: events.map(({ event }) => event),
    errors: only('error').map(({ code }) => code),
  };
}

test.each(Object.keys(PRESETS))('its calls sink a %s fleet, and the record replays', async (preset) => {
  const rules = { ...PRESETS[preset], turn: 'single' };
  const ships = randomLayout(rules, new Random(3));
  const table = new Game(rules, { 1: ships, 2: ships }, true);
  const save = join(scratch(), 'table.txt');
  const { child, send, ended } = start([
    'assist',
    '--rules',
    preset,
    '--json',
    '--seed',
    '1',
    '--save',
    save,
  ]);
  for await (const line of createInterface({ input: child.stdout })) {
    const { event, cell } = JSON.parse(line);
    if (event === 'end') child.stdin.end();
    if (event !== 'hint') continue;
    const [{ result, ship }] = table.fire([parseCell(cell)]).shots;
    send(`${result} ${ship ? shipName(ship) : ''}\n`);
  }
  const { status, stdout } = await ended;
  const end = { event: 'end', winner: 1, shots: [table.score(1).shots, 0] };
  expect([status, jsonLines(stdout).at(-1)]).toMatchObject([0, end]);
  const replay = jsonLines(battleship(['play', '--json', '--script', save]).stdout);
  expect(replay.at(-1)).toMatchObject(end);
  expect(replay.slice(1, -1).map(({ cell }) => cell)).toEqual(
    table.moves.map(({ shots }) => cellName(shots[0].cell)),
  );
});

test('a hint follows the start, each shot and each undo, and a bare answer is to that hint', () => {
  const { names, only, status } = assist('m\nh\nundo\nJ1 miss\n');
  const hints = only('hint').map(({ cell }) => cell);
  expect([status, names.join(' ')]).toEqual([0, 'start hint shot hint shot hint undo hint shot hint end']);
  expect(only('shot').map(({ cell, result }) => `${cell} ${result}`)).toEqual([
    `${hints[0]} miss`,
    `${hints[1]} hit`,
    'J1 miss',
  ]);
  expect(hints[3]).toBe(hints[1]);
  expect(only('end')).toMatchObject([{ winner: null, shots: [2, 0], hits: [0, 0] }]);
});

test("its calls are hard's shots, one for one", () => {
  const rules = PRESETS.classic;
  const [ships, random] = [randomLayout(rules, new Random(5)), new Random(1)];
  const game = new Game(rules, { 1: ships, 2: ships }, true);
  while (!game.winner) game.fire(STRATEGIES.hard.shoot(game.view(1), 1, random));
  const shots = game.moves.flatMap((move) => move.shots);
  const answers = shots.map(({ result, ship }) => `${result} ${ship ? shipName(ship) : ''}\n`);
  const calls = assist(answers.join('')).only('hint');
  expect(calls.map(({ cell }) => cell)).toEqual(shots.map(({ cell }) => cellName(cell)));
});

const CORNER = 'B1 hit\nC1 hit\nA2 hit\n';

test.each([
  ['B6 hit\nB7 sunk', 'B6-B7'],
  [`${CORNER}A1 sunk 3`, 'A1-C1'],
  [`${CORNER}A1 sunk cruiser`, 'A1-C1'],
  [`${CORNER}a1 s a2-a1`, 'A1-A2'],
  // With A1-A2 or A1-B1 sunk, nothing could cover the other hits.
  [`${CORNER}D1 miss\nB2 miss\nC2 miss\nA1 sunk`, 'A1-C1'],
])('%j sinks %s', (script, ship) => {
  expect(assist(script).only('shot').at(-1)).toMatchObject({ result: 'sunk', ship });
});

test.each([
  ['A1 sunk', 'impossible'],
  ['A2 miss\nB1 miss\nA1 hit', 'impossible'],
  ['A1 hit\nA2 miss\nB1 miss', 'impossible'],
  ['B6 hit\nB7 sunk 3', 'impossible'],
  ['B6 hit\nB7 sunk B7-B8', 'impossible'],
  [`${CORNER}A1 sunk`, 'ambiguous'],
  ['A1 miss\nA1 hit', 'repeat-shot'],
  ['K1 miss', 'off-board'],
  ['B7', 'syntax'],
  ['B7 hit twice', 'syntax'],
  ['undo', 'syntax'],
])('the last line of %j is %s: it changes nothing, and stops a script', (script, code) => {
  const { status, errors, only } = assist(`${script}\nJ10 miss\n`);
  expect([status, errors, only('shot').length]).toEqual([1, [code], script.split('\n').length - 1]);
});

test('ships that may not touch make a diagonal hit impossible', () => {
  expect(assist('B2 hit\nC3 hit\n', ['--rules', 'russian']).errors).toEqual(['impossible']);
});

test('a salvo is called whole, and `volley` shrinks it', () => {
  const [first, second, third] = assist('m\nvolley 2\n', ['--rules', 'salvo']).only('hint');
  expect([first.volley.length, second.volley, third.volley.length]).toEqual([5, first.volley.slice(1), 2]);
});

test('a game is saved without what was undone, and resumed only by assist', () => {
  const env = { BATTLESHIP_HOME: scratch() };
  expect(assist('B6 hit\nB7 sunk\nC1 hit\nundo\nquit\n', [], { env }).stderr).toContain('assist --resume');
  expect(battleship(['play', '--resume'], { env }).stderr).toContain('no unfinished game');
  const save = join(scratch(), 'copy.txt');
  expect(assist('D1 miss\nundo\nundo\n', ['--resume', '--save', save], { env }).status).toBe(0);
  expect(readFileSync(save, 'utf8')).toMatch(/player2 ships unknown\nplayer1 B6 hit\n$/);
  expect(battleship(['play', '--resume', save]).stderr).toContain('battleship assist');
});
