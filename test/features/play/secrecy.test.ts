import { expect, test } from 'vitest';
import { CTRL_P, ESCAPE } from '../../support/keys.ts';
import { openTerminal } from '../../support/terminal.ts';

const TWO_HUMANS = ['play', '--vs', 'human', '--size', '4', '--fleet', '3,2'];
/** A ship on a grid or in a panel, or anything typed or said about the fleets used here. */
const SECRET = /^ *\d .*S|SS|A1|A3|D1|A4/m;

test.each([
  ['screens', []],
  ['sentences', ['--format', 'line']],
])('with %s nobody sees a fleet, not by scrolling up and not in the history', async (_, flags) => {
  // So few rows that everything scrolls.
  const terminal = openTerminal([...TWO_HUMANS, ...flags], { rows: 12 });
  const expectNoSecret = () => expect(terminal.everything().replace(/Type a ship.*/, '')).not.toMatch(SECRET);
  await terminal.shows(/Pass the keyboard[\s\S]*Player 1's fleet/);
  await terminal.enter('\rA1 h\r', 'Ship of length 2');
  expect(terminal.everything()).toMatch(SECRET);
  await terminal.enter('A3 h\r', /Pass the keyboard[\s\S]*Player 2's fleet/);
  expectNoSecret();
  await terminal.enter(`\r${CTRL_P}x`, /Ship of length 3.*: x$/);
  await terminal.enter(`\x7fD1 v\rA4 h\r${CTRL_P}x`, /your shot: x$/);
  expectNoSecret();

  await terminal.enter('\x7fC4\rfleet\r', /Pass the keyboard[\s\S]*Player 2's fleet/);
  expectNoSecret();
  await terminal.enter(ESCAPE, /Player 2, your shot:$/);
  expectNoSecret();
  await terminal.enter('fleet\r\r', /Player 2's fleet: D1-D3, A4-B4[\s\S]*Enter to hide it/);
  await terminal.enter('\r', /Player 2, your shot:$/);
  expectNoSecret();

  await terminal.enter('fleet\r\r', 'Enter to hide it');
  terminal.type('\x03');
  await terminal.exited;
  expectNoSecret();
});

test.each([
  ['single', 'c4 b4 d4', 'b4 d4'],
  ['salvo', 'c4 b3 d4', 'd4'],
])('in a %s turn, a line never passes the turn to the other person', async (turn, line, rest) => {
  const terminal = openTerminal([...TWO_HUMANS, '--turn', turn]);
  await terminal.enter(`A1 h\rA3 h\rD1 v\rA4 h\r${line}\r`, /Player 2, .*shot.*:$/);
  expect(terminal.screen()).toContain(`Not played, as it is Player 2's turn: "${rest}".`);
  expect(terminal.screen()).not.toContain('Player 2 fires');
});

test('after a game of two, a rematch asks both for new fleets, and player 2 fires first', async () => {
  const terminal = openTerminal(TWO_HUMANS);
  await terminal.enter('A1 h\rA3 h\rD1 v\rA4 h\rresign\ry\r', /Player 2 wins[\s\S]*> Rematch/);
  await terminal.enter('\r', /Pass the keyboard[\s\S]*Player 1's fleet/);
  await terminal.enter('\rat random\rkeep\r', /Pass the keyboard[\s\S]*Player 2's fleet/);
  await terminal.enter('\rat random\rkeep\r', /Player 2 leads 1-0[\s\S]*Player 2, your shot:$/);
});

test('a dumb terminal: nothing echoed or drawn unasked, numbered menus, and not one escape code', async () => {
  const terminal = openTerminal(TWO_HUMANS, { env: { TERM: 'dumb' }, rows: 200 });
  await terminal.shows('Press Enter');
  await terminal.enter('\rA1 h\rA1 v\rA3 h\r\rD1 v\rA4 h\rC4\r', /Player 2, your shot:$/);
  expect(terminal.everything()).toMatchSnapshot();
  expect(terminal.raw()).not.toMatch(SECRET);
  await terminal.enter('fleet\r\r', ' 4 S S o .');
  await terminal.enter(
    `D4\rD1\rC4\rD2\r${CTRL_P}\x7f3\x7f4\rB4\rD3\rA4\rA4\rC3\rB4\r`,
    /sank the Destroyer[\s\S]*Player 1 wins[\s\S]*3\) Quit/,
  );
  terminal.type('3\r');
  expect(await terminal.exited).toBe(0);
  expect(terminal.raw()).toMatch(/^[ -~\r\n\b]*$/);
});
