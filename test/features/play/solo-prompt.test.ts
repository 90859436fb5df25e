// `play --solo` at a terminal.

import { expect, test } from 'vitest';
import { scratch } from '../../support/cli.ts';
import { openTerminal } from '../../support/terminal.ts';

const SHIPS = 'size 10\nfleet 3,2\nD1-D3\nA4-B4\n';
const WIN = 'A1 D1 D2 D3 A4 B4\r';

async function startSolo(options = {}) {
  const cwd = scratch({ 'board.txt': SHIPS });
  const terminal = openTerminal(['play', 'board.txt', '--solo'], { cwd, ...options });
  await terminal.shows('your shot');
  return terminal;
}

test.each([
  [80, 24, 'A1\rresign\ry\r', 'You give up after 1 shot.'],
  [120, 40, WIN, 'You sink the fleet in 6 shots, 83% on target.'],
])('the end screen of %ix%i has the sea, and no opponent', async (columns, rows, keys, verdict) => {
  const terminal = await startSolo({ columns, rows });
  await terminal.enter(keys, 'What next?');
  expect(terminal.screen()).toContain(verdict);
  expect(terminal.screen()).toMatch(/A +B +C +D/);
  expect(terminal.screen()).not.toMatch(/Series|Rematch|Your fleet|Computer/);
});

test('the viewer knows of no other side', async () => {
  const terminal = await startSolo();
  await terminal.enter(WIN, 'What next?');
  await terminal.enter('review\r', 'Move 0 of');
  await terminal.enter('status\r', 'The fleet: D1-D3, A4-B4.');
  await terminal.enter('\r', 'Move 0 of');
  await terminal.enter('help\r', 'the position in words');
  expect(terminal.screen()).not.toContain('other side');
});
