import { describe, expect, test } from 'vitest';
import { ESCAPE, RIGHT } from '../../support/keys.ts';
import { homeWith, LOSS, recordOf } from '../../support/saved-games.ts';
import { openTerminal } from '../../support/terminal.ts';

/** The third shot is at a corner that the first two have cut off. */
const MOVES = ['B1', 'A2', 'A1'].flatMap((cell, turn) => [
  `player1 ${cell} miss`,
  `player2 D${turn + 1} miss`,
]);
const FINISHED = recordOf([...MOVES, 'player1 resign']);

async function practice(records, args = [], env = {}) {
  const terminal = openTerminal(args, { env: { ...homeWith(records), ...env } });
  await terminal.enter('practice\r', /Which cell|no mistake/);
  return terminal;
}

test.each([
  ['no game', []],
  ['only an unfinished game', [recordOf(MOVES)]],
  ['only a game between programs', [recordOf(LOSS, { player1: 'easy' })]],
  ['only a damaged game', [recordOf(['player1 A1 hit'])]],
])('with %s, it says what to do', async (_, records) => {
  expect((await practice(records)).screen()).toMatch(/no mistake to practise yet[\s\S]*Finish a game first/);
});

test('the costliest mistake comes first, and a wrong pick gets the chances and a reason', async () => {
  const terminal = await practice([FINISHED]);
  expect(terminal.screen()).toMatch(/position 1 of 3[\s\S]*shot 3 of your game on 2020-03-14, vs normal/);
  await terminal.enter('b1\r', /B1 was already fired at \((miss|hit|sunk)\)/);
  await terminal.enter('z9\r', /Z9/);
  await terminal.enter('a1\r', 'No ship afloat fits through A1.');
  expect(terminal.screen()).toMatch(/A1 has 0\.0%, but C3 has[\s\S]*That is where you fired in the game/);
  await terminal.enter('\r', 'position 2 of 3');
  await terminal.enter(ESCAPE, 'New game');
});

test('a shot is picked with the arrows, with Enter alone, or with the mouse, and the round ends with a score', async () => {
  const terminal = await practice([FINISHED]);
  await terminal.enter(`${RIGHT}\r`, 'C2 has');
  await terminal.enter('\r\r', /position 2 of 3[\s\S]*B2 has/);
  await terminal.enter('\r', /position 3 of 3[\s\S]*Which cell/);
  const lines = terminal.screen().split('\n');
  const y = lines.findIndex((line) => line.includes('['));
  const at = { x: lines[y].indexOf('['), y };
  terminal.click(at);
  await terminal.shows('Your shot: B2');
  terminal.click(at);
  await terminal.shows('Well aimed: B2 has');
  await terminal.enter('\r', /you found a best shot in \d of 3 positions/);
});

test.each([
  ['a plain terminal', [], { TERM: 'dumb' }, /1 \. o \. \.[\s\S]*Chances in %/],
  ['sentences', ['--format', 'line'], {}, /Misses: B1, A2\.[\s\S]*Row 1: A1 0\.0%/],
])('it works in %s', async (_, args, env, shown) => {
  const terminal = await practice([FINISHED], args, env);
  await terminal.enter('A1\r', 'No ship afloat fits through A1.');
  expect(terminal.everything()).toMatch(shown);
});

describe.each(['xterm-256color', 'dumb'])('with TERM=%s', (TERM) => {
  test.each([
    ['names', ['D1 hit Cruiser', 'A1 miss'], 'Hit: Cruiser at D1.'],
    ['lengths', ['B4 hit', 'A3 hit', 'A4 sunk length 2', 'D1 miss'], 'Sunk: length 2 at A4.'],
    ['hits', ['D1 hit', 'A1 miss'], 'No sinking is told. Lengths: 3, 2. Ships may touch.'],
  ])('all that the answers told under %s is shown', async (answers, shots, told) => {
    const moves = shots.flatMap((shot, turn) => [`player1 ${shot}`, `player2 D${turn + 1} miss`]);
    const enemy = answers === 'lengths' ? 'A1-A3 A4-B4' : 'D1-D3 A4-B4';
    const record = recordOf([...moves, 'player1 resign'], { enemy, more: [`answers ${answers}`] });
    expect((await practice([record], [], { TERM })).screen()).toContain(told);
  });
});
