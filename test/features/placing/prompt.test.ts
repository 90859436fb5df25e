import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { placeOf } from '../../support/battle.ts';
import { scratch } from '../../support/cli.ts';
import { DOWN, ESCAPE, LEFT, RIGHT, UP } from '../../support/keys.ts';
import { PATIENCE } from '../../support/running.ts';
import { SMALL_RULES } from '../../support/saved-games.ts';
import { openTerminal } from '../../support/terminal.ts';

async function startPlacing() {
  const terminal = openTerminal(['place', '--size', '6', '--fleet', '4,3,2', '--format', 'list'], {
    rows: 20,
  });
  await terminal.shows(/length 4.*:$/);
  return terminal;
}

async function expectBoard(terminal, ships) {
  expect(await terminal.exited).toBe(0);
  expect(terminal.screen().split('\n').slice(-3).sort()).toEqual(ships.sort());
}

test('a ghost moves and turns, shows where it is refused, and writes its line', async () => {
  const terminal = await startPlacing();
  await terminal.enter(RIGHT + DOWN, /2 {2}\. <S==S==S==S>[\s\S]*: B2 horizontal$/);
  await terminal.enter(' ', /: B2 vertical$/);
  await terminal.enter(DOWN + DOWN, /runs over the bottom edge[\s\S]*: B4 vertical$/);
  await terminal.enter(`${UP}\rb4 h`, /B4-D4 overlaps B3-B6[\s\S]*: b4 h$/);
  expect(terminal.screen()).toMatchSnapshot();
  await terminal.enter(`\r${RIGHT}\r`, /length 2.*:$/);
  await terminal.enter(`${UP}${UP}\r`, /Enter to finish, or undo:$/);
  terminal.type('\r');
  await expectBoard(terminal, ['B3-B6', 'C4-E4', 'C1-D1']);
});

test('any placed ship can be lifted: with Tab, with a click, or by a line', async () => {
  const terminal = await startPlacing();
  await terminal.enter('A1 h\rA3 h\r', /length 2.*:$/);
  await terminal.enter(`${UP}\t`, /1 of 3 placed[\s\S]*: A\d horizontal$/);
  await terminal.enter(`\r`, /2 of 3 placed/);
  await terminal.enter('lift F6\r', 'no ship on F6');
  await terminal.enter('lift B3\r', /length 3.*: A3 horizontal$/);
  await terminal.enter(`${DOWN}\r`, /2 of 3 placed/);
  terminal.click(placeOf(terminal, 'C1'));
  await terminal.shows(/length 4.*: A1 horizontal$/);
  terminal.click(placeOf(terminal, 'B2'));
  await terminal.shows(/: B2 horizontal$/);
  terminal.click(placeOf(terminal, 'B2'));
  terminal.type('F5 v\r');
  await expectBoard(terminal, ['B2-E2', 'A4-C4', 'F5-F6']);
});

test('a lifted ship keeps its length while a longer one is missing', async () => {
  const terminal = await startPlacing();
  await terminal.enter('A1-B1\rlift A1\r', /length 2.*: A1 horizontal 2$/);
  await terminal.enter(' \r', /1 \/S\\.*\n *2 \\S\/[\s\S]*length 4.*:$/);
});

test('every cell of a large grid can be brought into view, and Esc leaves', async () => {
  const terminal = openTerminal(['place', '--size', '20', '--fleet', '2']);
  await terminal.shows(/\n +1 <S==S>/);
  await terminal.enter(DOWN.repeat(19), /\n +20 <S==S>/);
  await terminal.enter(UP.repeat(19), /\n +1 <S==S>/);
  terminal.type(ESCAPE + ESCAPE);
  expect(await terminal.exited).toBe(0);
  expect(terminal.everything()).toBe('');
});

test('place asks ship by ship, and writes the board', async () => {
  const cwd = scratch({ 'mine.txt': 'old' });
  const terminal = openTerminal(['place', ...SMALL_RULES, '--out', 'mine.txt', '--format', 'list'], { cwd });
  await terminal.shows('Overwrite it?');
  await terminal.enter('y\rC1 h\r', 'right edge');
  terminal.type('A1 v\rundo\rB1 v\rD1 v\r');
  expect(await terminal.exited).toBe(0);
  expect(readFileSync(join(cwd, 'mine.txt'), 'utf8')).toMatch(/B1-B3\nD1-D2\n$/);
});

test('Enter places the ghost that is lit, and the key bar says when it lifts', async () => {
  const terminal = await startPlacing();
  await terminal.enter('\r', '1 of 3 placed');
  await terminal.enter('\r\r', /3 of 3 placed[\s\S]*Enter finish/);
  terminal.click(placeOf(terminal, 'F6'));
  await terminal.enter(UP.repeat(5) + LEFT.repeat(5), /Enter lift[\s\S]*: lift A1$/);
});

test('a blank line in a pasted list places nothing', async () => {
  const terminal = await startPlacing();
  terminal.paste('A6-D6\n\nA4-C4\n\nA2-B2\n');
  await expectBoard(terminal, ['A6-D6', 'A4-C4', 'A2-B2']);
});

test.each(['xterm', 'dumb'])('on %s a rolled fleet is shown first, and can be rolled again', async (TERM) => {
  const cwd = scratch();
  const args = ['play', '--vs', 'easy', '--rules', 'classic', '--seed', '1', '--save', 'game.txt'];
  const terminal = openTerminal(args, { cwd, env: { TERM } });
  await terminal.enter('A1 h\rr\r', /Enter to keep it.*:$/);
  const rolled = terminal.screen();
  terminal.type('r\r');
  await expect.poll(terminal.screen, PATIENCE).not.toBe(rolled);
  await terminal.enter('\r', 'your shot');
  expect(readFileSync(join(cwd, 'game.txt'), 'utf8')).toMatch(/^player1 ships A1-E1 /m);
});

test('a pasted script goes on after `random`', async () => {
  const terminal = openTerminal(['play', '--vs', 'easy']);
  await terminal.shows('Ship of length');
  terminal.paste('random\nB7\n');
  await terminal.shows('You fire at B7');
});
