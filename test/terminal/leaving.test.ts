// However the program ends or stops, the terminal is as it was found.

import { join } from 'node:path';
import { expect, test } from 'vitest';
import { BOARD, ownShots, PROMPT, startGame } from '../support/battle.ts';
import { BIN, scratch } from '../support/cli.ts';
import { RIGHT } from '../support/keys.ts';
import { runInTerminal, spawnTerminal } from '../support/pseudo-terminal.ts';
import { PATIENCE } from '../support/running.ts';

const onUnix = test.skipIf(process.platform === 'win32');

test.each([
  ['Ctrl-C', '\x03', 130],
  ['Ctrl-D', 'C\x04', 0],
])('%s leaves at once, with the game saved', async (_, keys, status) => {
  const terminal = await startGame([], { open: spawnTerminal });
  terminal.type(`B7\r${keys}`);
  expect(await terminal.exited).toBe(status);
  expect(ownShots(terminal)).toEqual(['B7']);
  expect(terminal.everything()).toMatch(/^The game is saved: .*$/);
  expect(terminal.modes()).toEqual([]);

  const menu = spawnTerminal([]);
  await menu.shows('Quit');
  menu.type(keys);
  expect(await menu.exited).toBe(status);
  expect(menu.modes()).toEqual([]);
});

onUnix.each([
  ['SIGINT', 130],
  ['SIGTERM', 143],
  ['SIGHUP', 129],
  ['SIGUSR2', undefined],
])('%s gives back the screen, the mouse and the cursor', async (signal, status) => {
  const terminal = await startGame([], { open: spawnTerminal });
  expect(terminal.modes()).toEqual(['alternate screen', 'mouse', 'no wrapping', 'bracketed paste']);
  terminal.kill(signal);
  expect(await terminal.exited).toEqual(status ?? expect.any(Number));
  expect(terminal.modes()).toEqual([]);
});

onUnix.each([
  ['the menu', [], 'Quit'],
  ['a game', ['play', BOARD], PROMPT],
])('closing the window in %s ends the program quietly', async (_, args, text) => {
  const terminal = spawnTerminal(args);
  await terminal.shows(text);
  terminal.hangUp();
  expect(await terminal.exited).toBe(129);
});

onUnix('Ctrl-Z gives the terminal back, and fg redraws it at its new size', async () => {
  // Bash would switch bracketed pastes on for its own prompt.
  const INPUTRC = join(scratch({ inputrc: 'set enable-bracketed-paste off\n' }), 'inputrc');
  const shell = runInTerminal('bash', ['--norc', '-i'], { env: { PS1: '$ ', HISTFILE: '', INPUTRC } });
  await shell.enter(`'${process.execPath}' '${BIN}' play '${BOARD}'\r`, PROMPT);
  await shell.enter('b7', /shot: b7$/);
  await shell.enter('\x1a', /Stopped[\s\S]*\$$/);
  expect(shell.modes()).toEqual([]);
  shell.resize(40, 20);
  await shell.enter('fg\r', /Yours:[\s\S]*shot: b7$/);
  await shell.enter(RIGHT, /shot: C7$/);
  await expect.poll(shell.modes, PATIENCE).toContain('mouse');
  await shell.enter('q\r', /The game is saved.*[\s\S]*\$$/);
  expect(shell.modes()).toEqual([]);
});

test('match shows its progress on a terminal', async () => {
  const terminal = spawnTerminal(['match', 'easy', '--games', '100000000']);
  await terminal.shows(/\d+\/100000000 games/);
  await terminal.enter('\x03', 'Interrupted after');
  expect(await terminal.exited).toBe(130);
});
