import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { scratch } from '../../support/cli.ts';
import { DOWN, ESCAPE } from '../../support/keys.ts';
import { openTerminal } from '../../support/terminal.ts';

const calledCell = (terminal) => /The answer at (\w+)/.exec(terminal.screen())[1];

test('one key answers the call, the arrows choose another cell, and undo takes it back', async () => {
  const terminal = openTerminal(['assist', '--rules', 'classic', '--seed', '1']);
  await terminal.shows('Fire at');
  const first = calledCell(terminal);
  await terminal.enter('m', `${first} miss.`);
  const second = calledCell(terminal);
  await terminal.enter(DOWN, `The call is ${second}.`);
  const own = calledCell(terminal);
  await terminal.enter('x', `${own} hit.`);
  await terminal.enter('undo\r', `Taken back: ${own} hit.`);
  expect(calledCell(terminal)).toBe(second);
  await terminal.enter('s', 'cannot be true');
  await terminal.enter('H1 hit\r', 'H1 hit.');
  await terminal.enter(ESCAPE, 'assist --resume');
  expect(await terminal.exited).toBe(0);

  const menu = openTerminal([], { env: { BATTLESHIP_HOME: terminal.home } });
  await menu.shows('Resume game');
  await menu.enter('2\r', /2 shots[\s\S]*H1 hit\./);
});

test('leaving before any answer saves nothing, unless --save names a file', async () => {
  const cwd = scratch();
  const env = { BATTLESHIP_HOME: cwd };
  const menu = openTerminal([], { env });
  await menu.shows('Tabletop advice');
  await menu.enter('assist\r', 'Fire at');
  await menu.enter('q\r', 'Tabletop advice');
  await menu.leave();
  expect(menu.everything()).not.toContain('saved');
  for (const [flags, files] of [
    [[], []],
    [['--save', 'table.txt'], ['table.txt']],
  ]) {
    const terminal = openTerminal(['assist', ...flags], { env, cwd });
    await terminal.shows('Fire at');
    await terminal.leave();
    expect(readdirSync(cwd)).toEqual(files);
  }
});

test('answer keys that are pressed ahead each answer, and a word typed ahead is one answer', async () => {
  const terminal = openTerminal(['assist', '--rules', 'classic', '--seed', '1']);
  await terminal.enter('mmx', /3 shots[\s\S]* hit\./);
  await terminal.enter('miss\r', /4 shots[\s\S]* miss\./);
});

test.each(['xterm', 'dumb'])(
  'on %s it asks which of several ships sank, and plays to the end',
  async (TERM) => {
    const terminal = openTerminal(['assist', '--size', '4', '--fleet', '3,2'], { env: { TERM } });
    await terminal.shows('The answer at');
    await terminal.enter(
      'B1 hit\rC1 hit\rA2 hit\rA1 sunk\r',
      /Which ship sank at A1[\s\S]*A1-C1[\s\S]*A1-A2/,
    );
    await terminal.enter('1\r', 'A1 sunk A1-C1');
    await terminal.enter('A3 sunk\r', 'The whole fleet is sunk, in 5 shots.');
    terminal.type('\r');
    expect(await terminal.exited).toBe(0);
  },
);

test('`volley 2` outlasts an undo, and is still in force when the menu resumes the game', async () => {
  const terminal = openTerminal(['assist', '--rules', 'salvo', '--seed', '1']);
  const twoCalls = /Fire at [A-J]\d+ [A-J]\d+\./;
  await terminal.enter('J1 miss\rJ2 miss\rvolley 2\rundo\r', 'Taken back: J2 miss.');
  await terminal.enter('quit\r', 'assist --resume');
  await terminal.exited;
  await openTerminal([], { env: { BATTLESHIP_HOME: terminal.home } }).enter('2\r', twoCalls);
});

async function askedWhichSank(env = {}) {
  const terminal = openTerminal(['assist', '--size', '4', '--fleet', '3,2'], { env });
  await terminal.enter('B1 hit\rC1 hit\rA2 hit\rA1 sunk\r', 'Which ship sank at A1');
  return terminal;
}

test.each(['xterm', 'dumb'])('on %s, `?` and `undo` work at the question which ship sank', async (TERM) => {
  const terminal = await askedWhichSank({ TERM });
  await terminal.enter('?\r', 'take back the last answer');
  await terminal.enter('undo\r', 'Taken back: A1 sunk.');
  await terminal.enter('undo\r', 'Taken back: A2 hit.');
});

test('`q` leaves from the question which ship sank', async () => {
  const terminal = await askedWhichSank();
  await terminal.enter('q\r', 'assist --resume');
  expect(await terminal.exited).toBe(0);
});

test('Enter alone asks for the answer, and a typed cell is the one that is lit', async () => {
  const terminal = openTerminal(['assist', '--rules', 'classic', '--seed', '1']);
  await terminal.enter('\r', 'Say what you heard at');
  await terminal.enter('A1 hi', /The answer at A1: A1 hi$/);
  await terminal.enter('t\rB 2, mi', /The answer at B2: B 2, mi$/);
});

test('the key bar offers no key that begins a cell', async () => {
  await openTerminal(['assist', '--size', '14']).shows('X hit  S sunk  Type miss, undo, help');
});

test('where no sinking is told, S is no key, and may begin a word', async () => {
  const terminal = openTerminal(['assist', '--answers', 'hits']);
  await terminal.shows('M miss  X hit  Type undo, help');
  await terminal.enter('s', /The answer at \w+: s$/);
  await terminal.enter('tatus\r', 'After 0 shots');
});

test('under the boxed rules, a bare hit asks which ship was named', async () => {
  const terminal = openTerminal(['assist', '--rules', 'boxed', '--seed', '1']);
  await terminal.shows('Fire at');
  const cell = calledCell(terminal);
  await terminal.enter('x', `Which ship was hit at ${cell}?`);
  await terminal.enter(`${DOWN}\r`, `${cell} hit Battleship.`);
});
