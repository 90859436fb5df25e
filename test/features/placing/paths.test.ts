import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratch } from '../../support/cli.ts';
import { SMALL_RULES } from '../../support/saved-games.ts';
import { openTerminal } from '../../support/terminal.ts';

const BOARD = 'A1-C1\nA3-B3\n';

// On Windows a backslash parts folders, and a dragged path is in quotes.
const onUnix = test.skipIf(process.platform === 'win32');

async function expectToOpen(name, typed) {
  const cwd = scratch({ [name]: BOARD });
  const terminal = openTerminal(SMALL_RULES, { cwd, env: { HOME: cwd } });
  await terminal.enter(`3\rfrom\r${typed}\r`, 'Placed: A1-C1 A3-B3');
}

test.each([
  ['my board.txt', 'my board.txt'],
  ['my board.txt', '"my board.txt"'],
  ['my board.txt', "'my board.txt' "],
  ["O'Brien.txt", "O'Brien.txt"],
])('the file %s opens when it is typed as %s', (name, typed) => expectToOpen(name, typed));

onUnix.each([
  ['my board.txt', String.raw`my\ board.txt`],
  ['Boards (2026)/a&b.txt', String.raw`Boards\ \(2026\)/a\&b.txt `],
  ["O'Brien.txt", String.raw`'O'\''Brien.txt'`],
  ["O'Brien.txt", String.raw`O\'Brien.txt`],
  [String.raw`a\b.txt`, String.raw`a\b.txt`],
  ['my board.txt', String.raw`~/my\ board.txt`],
])('the file %s opens when it is dragged in as %s', (name, typed) => expectToOpen(name, typed));

test('a fleet is saved under a quoted name without its quotes', async () => {
  const cwd = scratch();
  await openTerminal([], { cwd }).enter('3\rat random\rsave\r"my fleet.txt"\r', 'Saved as my fleet.txt.');
  expect(existsSync(join(cwd, 'my fleet.txt'))).toBe(true);
});
