import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { expect, test } from 'vitest';
import { cellName, Game, PRESETS, parseCell, Random, randomLayout, shipName } from '../../src/index.ts';
import { battleship, jsonLines, scratch } from '../support/cli.ts';
import { start } from '../support/running.ts';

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
    const [{ result, ship, name, length }] = table.fire([parseCell(cell)]).shots;
    send(`${result} ${ship ? shipName(ship) : (name ?? length ?? '')}\n`);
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

test('a program can play through a pipe, a line at a time', async () => {
  const game = start(['play', '--json', '--vs', 'normal']);
  game.send('random\n');
  await game.prints('"start"');
  game.send('B7\n');
  await game.prints('"player":2');
  game.child.stdin.end();
  expect(jsonLines((await game.ended).stdout).map(({ event }) => event)).toEqual([
    'start',
    'shot',
    'shot',
    'end',
  ]);
});
