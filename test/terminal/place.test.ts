import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratch } from '../support/cli.ts';
import { SMALL_RULES } from '../support/saved-games.ts';
import { openTerminal } from '../support/terminal.ts';

test('place asks ship by ship, and writes the board', async () => {
  const cwd = scratch({ 'mine.txt': 'old' });
  const terminal = openTerminal(['place', ...SMALL_RULES, '--out', 'mine.txt', '--format', 'list'], { cwd });
  await terminal.shows('Overwrite it?');
  await terminal.enter('y\rC1 h\r', 'right edge');
  terminal.type('A1 v\rundo\rB1 v\rD1 v\r');
  expect(await terminal.exited).toBe(0);
  expect(readFileSync(join(cwd, 'mine.txt'), 'utf8')).toMatch(/B1-B3\nD1-D2\n$/);
});
