import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { battleship, fixture, scratch } from '../support/cli.ts';
import { DOWN, openTerminal, UP } from '../support/terminal.ts';

const MENU = /\? Menu[\s\S]*Quit\n\n.+$/;
const SMALL = ['--size', '4', '--fleet', '3,2'];

test('the title, and a menu with its current entry in reverse video', async () => {
  const terminal = openTerminal([]);
  await terminal.shows(MENU);
  expect(terminal.screen()).toMatchSnapshot();
  expect(terminal.reversed()).toBe('> New game');
  await terminal.enter(UP, '> Quit');
  expect(terminal.reversed()).toBe('> Quit');
  terminal.type('\r');
  expect(await terminal.exited).toBe(0);
  expect(terminal.raw()).toMatch(/^\p{ASCII}*$/u);
});

test('a narrow terminal gets a plain title', async () => {
  const terminal = openTerminal([], { columns: 40 });
  await terminal.shows(MENU);
  expect(terminal.screen()).toMatchSnapshot();
});

test('place both fleets, play, win, and review', async () => {
  const terminal = openTerminal(SMALL);
  await terminal.shows(MENU);
  await terminal.enter('5\r', 'Missing: the ships of player 1 and player 2.');
  await terminal.enter(`${UP}${UP}\r\r`, 'Ship of length 3');
  await terminal.enter('A1 horizontal\rB1 v\r', /B1-B2 overlaps A1-C1[\s\S]*length 2:$/);
  expect(terminal.screen()).toMatchSnapshot();
  await terminal.enter('A3 h\r\r', /player 1 \(done\)/);
  await terminal.enter(`${DOWN}\r\rD1 v\rA4 h\r\r`, /player 2 \(done\)/);
  await terminal.enter(`${DOWN}\rD1\rA1\r`, /A1: hit.\n.*\n\? Player 1, your shot:$/);
  expect(terminal.screen()).toMatchSnapshot();
  expect(terminal.reversed()).toBe('x x');
  await terminal.enter('D2\rD4\rD3\rC4\rA4\rB4\rB4\rC3\r', /Back to the menu$/);
  expect(terminal.screen()).toMatchSnapshot();
  await terminal.enter(`${DOWN}\r`, /Accuracy[\s\S]*Close the review$/);
  await terminal.enter(`${DOWN}\r\r`, /Player 1's fleet\n\? Place the ships/);
});

test('a fleet is rolled until it pleases, saved, and loaded for the other player', async () => {
  const cwd = scratch();
  const terminal = openTerminal(['--seed', '1'], { cwd });
  const placed = () => /Placed: (.*)/.exec(terminal.screen())[1];
  await terminal.shows(MENU);
  await terminal.enter(`3\r${DOWN}\r`, 'Roll again');
  const first = placed();
  await terminal.enter(`${DOWN}\r`, new RegExp(`Placed: (?!${first})[\\s\\S]*Back$`));
  const second = placed();
  await terminal.enter('3\rmine.txt\r', 'Saved as mine.txt.');
  expect(
    JSON.parse(battleship(['validate', 'mine.txt', '--json'], { cwd }).stdout).files[0].ships.sort(),
  ).toEqual(second.split(' ').sort());
  await terminal.enter('\r4\r3\rnone.txt\r', 'none.txt: cannot read it');
  await terminal.enter('3\rmine.txt\r\r', /player 1 \(done\)\n.*player 2 \(done\)/);
});

test('rules are changed, and a fleet that cannot fit is refused there and then', async () => {
  const terminal = openTerminal([fixture('boards/standard.txt')]);
  await terminal.shows(/player 1 \(done\)/);
  await terminal.enter('6\r2\r4\r', /cannot fit on a grid of 4x4[\s\S]*Grid: 10x10/);
  await terminal.enter('3\r2,3\r2\r5x4\r4\r5\r3\r6\r', /retro[\s\S]*Done$/);
  expect(terminal.screen()).toMatchSnapshot();
  await terminal.enter(
    '7\r',
    /does not fit the new rules[\s\S]*player 1 \(not placed\)[\s\S]*Rules \(custom\)/,
  );
});

test('boards from the command line are used by New game and by Play', async () => {
  const board = fixture('boards/russian.json');
  for (const keys of ['\r\r', '5\r']) {
    const terminal = openTerminal([board]);
    await terminal.shows(MENU);
    await terminal.enter(keys, /Enemy waters \(normal\)[\s\S]*Afloat: 4 3 3 2 2 2 1 1 1 1[\s\S]*your shot:$/);
  }
});

test('quit, restart and resume, choosing among several games', async () => {
  const env = { BATTLESHIP_HOME: scratch() };
  for (const shots of ['A1', 'B2 C3']) {
    const terminal = openTerminal([fixture('boards/standard.txt')], { env });
    await terminal.shows(MENU);
    await terminal.enter(`5\r${shots}\rq\r`, /The game is saved[\s\S]*Resume game\n/);
    terminal.type('7\r');
    await terminal.exited;
  }
  const terminal = openTerminal([], { env });
  await terminal.shows(MENU);
  await terminal.enter('2\r', /4 moves\n.*2 moves\n.*Back/);
  await terminal.enter(`${DOWN}\r`, /Player 1 fires at A1[\s\S]*your shot:$/);
});

test('place asks ship by ship, and writes the board', async () => {
  const cwd = scratch({ 'mine.txt': 'old' });
  const terminal = openTerminal(['place', ...SMALL, '--out', 'mine.txt', '--format', 'list'], { cwd });
  await terminal.shows('Overwrite it?');
  await terminal.enter('y\rC1 h\r', 'right edge');
  await terminal.enter('A1 v\r', ' 3 S . . .');
  terminal.type('undo\rB1 v\rD1 v\r');
  expect(await terminal.exited).toBe(0);
  expect(readFileSync(join(cwd, 'mine.txt'), 'utf8')).toMatch(/B1-B3\nD1-D2\n$/);
});
