import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratch } from '../../support/cli.ts';
import { DOWN, ESCAPE, RIGHT } from '../../support/keys.ts';
import { run } from '../../support/run.ts';
import { homeWith, recordOf, winIn } from '../../support/saved-games.ts';
import { openTerminal } from '../../support/terminal.ts';
import { SMALL, SOLVING_LINES } from './samples.ts';

const openSmall = (options = {}) =>
  openTerminal(['puzzle', 'small.txt'], { cwd: scratch({ 'small.txt': SMALL }), ...options });

/** Where a text first stands on the screen. */
function pointAt(terminal, text) {
  const lines = terminal.screen().split('\n');
  const y = lines.findIndex((line) => line.includes(text));
  return { x: lines[y].indexOf(text), y };
}

test('10x10 fits 80x24, with a hint that is explained', async () => {
  const terminal = openTerminal(['puzzle', '--seed', '3']);
  await terminal.shows('Find the fleet');
  await terminal.enter('?', 'Ask again to be told why');
  await terminal.enter('?', 'Tab marks it');
  expect(terminal.screen()).toMatchSnapshot();
});

test('keys mark, fill, check and undo, and the solved fleet stays on the screen', async () => {
  const terminal = openSmall();
  await terminal.shows('0 of 3 ships found');
  await terminal.enter(`${RIGHT}\r${RIGHT}\r`, '1 of 3 ships found');
  await terminal.enter(`${DOWN}\r`, '0!');
  await terminal.enter('!', '1 mistake: C2.');
  await terminal.enter('-', '(0)');
  await terminal.enter('=A3\r\rA4\r\r', '2 of 3 ships found');
  await terminal.enter('D3 ship\r', 'Solved, with no hints!');
  expect(terminal.screen()).toMatchSnapshot();
  terminal.type('\r');
  expect(await terminal.exited).toBe(0);
});

test('a click marks a cell, and on a total fills its line', async () => {
  const terminal = openTerminal(['puzzle', '--seed', '3', '--save', 'mine.txt'], { cwd: scratch() });
  await terminal.shows('Find the fleet');
  const corner = pointAt(terminal, '[.]');
  terminal.click({ x: corner.x + 4, y: corner.y + 1 });
  await terminal.shows('[S]');
  terminal.click({ x: corner.x + 4, y: corner.y + 1 });
  await terminal.shows('[~]');
  const waters = () => terminal.screen().split('~').length;
  const before = waters();
  terminal.click(pointAt(terminal, '(0)'));
  await expect.poll(waters).toBeGreaterThan(before + 5);
});

test('with the letters down the side, the picture and the words turn together', async () => {
  const home = scratch({ 'settings.json': JSON.stringify({ letteredRows: true }) });
  const terminal = openSmall({ env: { BATTLESHIP_HOME: home } });
  await terminal.shows('Find the fleet');
  await terminal.enter('??', 'a ship that lies along column 1');
  expect(terminal.screen()).toContain('[^]');
});

test('on a wide grid, long totals are written downward, and the fleet stays in view', async () => {
  const terminal = openTerminal(
    'puzzle --size 26 --fleet 20,20,14,13,12,11 --grade easy --seed 5'.split(' '),
  );
  await terminal.shows('Find the fleet');
  expect(terminal.screen()).toMatchSnapshot();
});

test('a third hint shows every step of a supposition beside the grid', async () => {
  const terminal = openTerminal(['puzzle', '--grade', 'expert', '--seed', '3']);
  await terminal.shows('Find the fleet');
  await terminal.enter(`${'?\t'.repeat(13)}??`, 'Suppose that');
  await terminal.enter('?', 'Now there is no room');
  expect(terminal.screen()).toMatchSnapshot();
});

test('a plain terminal prints the grid after each line, and ends when it is solved', async () => {
  const terminal = openSmall({ env: { TERM: 'dumb' } });
  await terminal.shows('Fleet:');
  await terminal.enter('B1 wet\r', '"wet" is not understood');
  await terminal.enter(SOLVING_LINES.replaceAll('\n', '\r'), 'Solved, with no hints!');
  expect(terminal.everything()).toContain(' 1  <  +  >  ~ (3)');
  expect(await terminal.exited).toBe(0);
});

test('the menu starts a puzzle, and Resume game goes on with it', async () => {
  const terminal = openTerminal(['--seed', '3']);
  await terminal.enter('puzzle\r', 'Which puzzle?');
  await terminal.enter('hard\r', 'Puzzle, 10x10, hard');
  await terminal.enter(' ', '[~]');
  await terminal.enter(ESCAPE, '? Menu');
  await terminal.enter('resume\r', /Puzzle, 10x10, hard.*\[~\]/s);
});

test('History lists puzzles among the games, and Statistics counts them', async () => {
  const env = homeWith([recordOf(winIn(5))]);
  const saved = join(env.BATTLESHIP_HOME, 'small.puzzle');
  writeFileSync(saved, SMALL);
  await run(['puzzle', '--resume', saved], { env, input: `hint\n${SOLVING_LINES}` });
  const terminal = openTerminal([], { env });
  await terminal.enter('statistics\r', 'With hints: 1 easy');
  await terminal.enter(ESCAPE, '? Menu');
  await terminal.enter('history\r', /solved, 1 hint +Puzzle, 4x4, easy.*\n.*won/);
  await terminal.enter('\r', 'This game');
  await terminal.enter('view\r', 'Solved, with 1 hint!');
  await terminal.enter('\r', 'Delete a game');
});
