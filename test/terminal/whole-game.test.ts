import { expect, test } from 'vitest';
import { BOARD, PROMPT, WINNING_SHOTS } from '../support/battle.ts';
import { spawnTerminal } from '../support/pseudo-terminal.ts';
import { run } from '../support/run.ts';

test('a whole game from the menu is played, saved, and leaves the terminal as it was', async () => {
  const terminal = spawnTerminal([BOARD, BOARD, '--seed', '1']);
  await terminal.shows('> New game');
  await terminal.enter('\r', 'Easy computer');
  await terminal.enter('easy\r', PROMPT);
  await terminal.enter(`${WINNING_SHOTS}\r`, /You win in 17 shots[\s\S]*> Rematch/);
  await terminal.enter('back\r', '? Menu');
  terminal.type('quit\r');
  expect([await terminal.exited, terminal.modes()]).toEqual([0, []]);
  expect((await run(['replay', terminal.home, '--finished'])).status).toBe(0);
});

test('a puzzle is solved by its hints, is saved, and leaves the terminal as it was', async () => {
  const terminal = spawnTerminal(['puzzle', '--size', '5', '--grade', 'easy', '--seed', '1']);
  await terminal.shows('Find the fleet');
  await terminal.enter('??\t'.repeat(25), 'Solved, with');
  terminal.type('\x03');
  expect([await terminal.exited, terminal.modes()]).toEqual([130, []]);
  expect((await run(['stats'], { env: { BATTLESHIP_HOME: terminal.home } })).stdout).toContain(
    'With hints: 1 easy',
  );
});
