import { expect, test } from 'vitest';
import { openTerminal, UP } from '../support/terminal.ts';

const TWO_HUMANS = ['--size', '4', '--fleet', '3,2'];
/** A ship's mark on a grid, or anything typed or said about the fleets used here. */
const SECRET = /^ \d .*S|A1|A3|D1|A4/m;

test('nobody sees a fleet, not by scrolling up and not in the history', async () => {
  // So few rows that everything scrolls.
  const terminal = openTerminal(['play', '--vs', 'human', ...TWO_HUMANS], { rows: 8 });
  await terminal.shows('Ship of length 3');
  await terminal.enter('A1 h\r', 'Ship of length 2');
  expect(terminal.everything()).toMatch(SECRET);
  await terminal.enter(`A3 h\r${UP}x`, /Ship of length 3: x$/);
  expect(terminal.everything()).not.toMatch(SECRET);
  await terminal.enter(`\x7fD1 v\rA4 h\r${UP}x`, /your shot: x$/);
  expect(terminal.everything().replace(/A1 to D4/, '')).not.toMatch(SECRET);

  await terminal.enter('\x7fC4\rfleet\r', /Player 2's fleet: D1-D3, A4-B4[\s\S]*Press a key/);
  await terminal.enter(' ', /Player 2, your shot:$/);
  expect(terminal.everything()).not.toMatch(SECRET);

  await terminal.enter('fleet\r', 'Press a key');
  terminal.type('\x03');
  await terminal.exited;
  expect(terminal.everything()).not.toMatch(SECRET);
});

test('a dumb terminal: numbered menus, nothing echoed or drawn unasked, and not one escape code', async () => {
  const terminal = openTerminal(TWO_HUMANS, { env: { TERM: 'dumb' }, rows: 200 });
  await terminal.shows('Number [1]:');
  await terminal.enter('9\r2\r1\r4\r1\rA1 h\rA1 v\rA3 h\r1\r1\rD1 v\rA4 h\r1\rC4\r', /Player 2, your shot:$/);
  expect(terminal.everything()).toMatchSnapshot();
  expect(terminal.raw()).not.toMatch(SECRET);
  await terminal.enter('fleet\r', ' 4 S S o .');
  await terminal.enter(
    `D4\rD1\rC4\rD2\r${UP}\x7f3\x7f4\rB4\rD3\rA4\rA4\rC3\rB4\r`,
    /Player 1 wins[\s\S]*3\) Back to the menu/,
  );
  terminal.type('3\r7\r');
  expect(await terminal.exited).toBe(0);
  expect(terminal.raw()).toMatch(/^[ -~\r\n\b]*$/);
});
