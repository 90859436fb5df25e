import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { cellName, Game, PRESETS, Random, randomLayout, STRATEGIES, shipName } from '../../../src/index.ts';
import { jsonLines, scratch } from '../../support/cli.ts';
import { run } from '../../support/run.ts';

async function assist(input, flags = ['--rules', 'classic'], options = {}) {
  const result = await run(['assist', '--json', '--seed', '1', ...flags], { input, ...options });
  const events = result.stdout ? jsonLines(result.stdout) : [];
  const only = (name) => events.filter(({ event }) => event === name);
  return {
    ...result,
    only,
    names: events.map(({ event }) => event),
    errors: only('error').map(({ code }) => code),
  };
}

test('a hint follows the start, each shot and each undo, and a bare answer is to that hint', async () => {
  const { names, only, status } = await assist('m\nh\nundo\nJ1 miss\n');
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

test("its calls are hard's shots, one for one", async () => {
  const rules = PRESETS.classic;
  const [ships, random] = [randomLayout(rules, new Random(5)), new Random(1)];
  const game = new Game(rules, { 1: ships, 2: ships }, true);
  while (!game.winner) game.fire(STRATEGIES.hard.shoot(game.view(1), 1, random));
  const shots = game.moves.flatMap((move) => move.shots);
  const answers = shots.map(({ result, ship }) => `${result} ${ship ? shipName(ship) : ''}\n`);
  const calls = (await assist(answers.join(''))).only('hint');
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
])('%j sinks %s', async (script, ship) => {
  expect((await assist(script)).only('shot').at(-1)).toMatchObject({ result: 'sunk', ship });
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
])('the last line of %j is %s: it changes nothing, and stops a script', async (script, code) => {
  const { status, errors, only } = await assist(`${script}\nJ10 miss\n`);
  expect([status, errors, only('shot').length]).toEqual([1, [code], script.split('\n').length - 1]);
});

test('ships that may not touch make a diagonal hit impossible', async () => {
  expect((await assist('B2 hit\nC3 hit\n', ['--rules', 'russian'])).errors).toEqual(['impossible']);
});

test('a salvo is called whole, and `volley` shrinks it', async () => {
  const [first, second, third] = (await assist('m\nvolley 2\n', ['--rules', 'salvo'])).only('hint');
  expect([first.volley.length, second.volley, third.volley.length]).toEqual([5, first.volley.slice(1), 2]);
});

test('a game is saved without what was undone, and resumed only by assist', async () => {
  const env = { BATTLESHIP_HOME: scratch() };
  expect((await assist('B6 hit\nB7 sunk\nC1 hit\nundo\nquit\n', [], { env })).stderr).toContain(
    'assist --resume',
  );
  expect((await run(['play', '--resume'], { env })).stderr).toContain('no unfinished game');
  const save = join(scratch(), 'copy.txt');
  expect((await assist('D1 miss\nundo\nundo\n', ['--resume', '--save', save], { env })).status).toBe(0);
  expect(readFileSync(save, 'utf8')).toMatch(/player2 ships unknown\nplayer1 B6 hit\n$/);
  expect((await run(['play', '--resume', save])).stderr).toContain('battleship assist');
});

test.each([
  ['quit', 'volley 2\nquit\n'],
  ['a shot', 'volley 2\nm\nm\n'],
  ['an undo', 'm\nvolley 2\nundo\nquit\n'],
  ['a later volley and an undo', 'volley 4\nm\nvolley 2\nm\nundo\nundo\n'],
])('`volley 2` outlasts %s, and two resumptions', async (_, script) => {
  const cwd = scratch();
  await assist(script, ['--rules', 'salvo', '--size', '6', '--fleet', '2,2,1,1,1', '--save', 'game.txt'], {
    cwd,
  });
  for (const input of ['m\nundo\nquit\n', 'quit\n']) {
    const calls = (await assist(input, ['--resume', 'game.txt'], { cwd })).only('hint');
    expect([calls[0].volley.length, calls.at(-1).volley.length]).toEqual([2, 2]);
  }
});

test.each([
  ['B7 missed', 'miss'],
  ['B7 MISS', 'miss'],
  ['B7: miss!', 'miss'],
  ['fire B7 - hit!', 'hit'],
])('%j is a %s here, as it is in a script for `play`', async (line, result) => {
  expect((await assist(`${line}\n`)).only('shot')).toMatchObject([{ cell: 'B7', result }]);
  const enemy = result === 'hit' ? 'B7-B8' : 'J1-J2';
  const played = await run(['play', '--json'], { input: `fleet 2\nA1-B1\n${enemy}\n${line}\n` });
  expect([played.status, jsonLines(played.stdout)[1]]).toMatchObject([0, { cell: 'B7', result }]);
});

test('--keep-going gives up after a hundred refused shots in a row, unless a request comes between them', async () => {
  const repeats = 'A1 miss\n'.repeat(60);
  expect((await assist(repeats + repeats, ['--keep-going'])).stderr).toContain('gave up');
  expect((await assist(`${repeats}status\n${repeats}`, ['--keep-going'])).status).toBe(0);
});

describe('at a table with other answers', () => {
  const assist = (flags, input, options) =>
    run(['assist', '--format', 'line', ...flags.split(' ')], { input, ...options });

  test('the names are taken as they are heard, and the save resumes', async () => {
    const cwd = scratch();
    await assist(
      '--rules boxed --save game.txt',
      'B7 hit submarine\nC7 hit the cruiser\nB8 hit sub\nB9 sunk\n',
      { cwd },
    );
    const { stdout } = await assist('--resume game.txt', 'status\n', { cwd });
    expect(stdout).toContain('Sunk: B7-B9.\nHits on ships afloat: Cruiser at C7.');
  });

  test('a length is enough under lengths, even where the ship may lie in two places', async () => {
    const cwd = scratch();
    const { status } = await assist(
      '--rules classic --answers lengths --save game.txt',
      'A1 hit\nC1 hit\nB1 sunk 2\n',
      { cwd },
    );
    expect(status).toBe(0);
    expect((await assist('--resume game.txt', 'status\n', { cwd })).stdout).toContain(
      'Sunk: length 2 at B1.',
    );
  });

  test('under hits the game ends with the last hit', async () => {
    expect((await assist('--fleet 2,1 --answers hits', 'A1 hit\nB1 hit\nE5 hit\n')).stdout).toContain(
      'The whole fleet is sunk',
    );
  });

  test.each([
    ['--rules boxed', 'B7 hit', 'as in "B7 hit Carrier" [ambiguous]'],
    ['--rules boxed', 'B7 hit canoe', '"canoe" is no ship of this fleet'],
    ['--rules boxed', 'B7 hit cruiser\nE7 hit cruiser', 'does not reach that far'],
    ['--rules boxed', 'B7 hit destroyer\nB8 hit destroyer', 'that hit sinks the Destroyer'],
    ['--rules boxed', 'B7 sunk carrier', 'sinks only after 5 hits'],
    ['--answers lengths', 'A1 hit\nC1 hit\nB1 sunk', 'may be 3 long or 2 long'],
    ['--answers lengths', 'A1 hit\nB1 sunk 3', 'the hits there make no ship of length 3'],
    ['--answers hits', 'A1 sunk', 'write only "hit" or "miss"'],
  ])('%s refuses %j', async (flags, lines, message) => {
    expect(await assist(flags, `${lines}\n`)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining(message),
    });
  });
});
