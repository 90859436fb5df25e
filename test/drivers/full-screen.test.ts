import { expect, test } from 'vitest';
import { startGame } from '../support/battle.ts';

test('a resize redraws the screen for the new window, and keeps what was typed', async () => {
  const terminal = await startGame();
  await terminal.enter('J1\rB', /Computer fires[\s\S]*your shot: B$/);
  for (const [width, height, sign] of [
    [40, 20, /^ *Enemy waters[\s\S]*Yours:[\s\S]*shot: B$/],
    [140, 45, /A {4}B[\s\S]*shot: B$/],
  ]) {
    terminal.resize(width, height);
    await terminal.shows(sign);
    expect(terminal.screen()).toMatchSnapshot();
  }
});

test('a key rewrites only the lines that it changes, and erases none', async () => {
  const terminal = await startGame();
  const before = terminal.raw().length;
  await terminal.enter('b', /your shot: b$/);
  expect(terminal.raw().slice(before)).not.toMatch(/\[[0-3]?J|\[2K|Your fleet/);
});
