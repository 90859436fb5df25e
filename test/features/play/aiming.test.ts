import { expect, test } from 'vitest';
import { ownShots, PROMPT, placeOf, startGame } from '../../support/battle.ts';
import { BACKSPACE, DOWN, ESCAPE, LEFT, RIGHT, UP } from '../../support/keys.ts';
import { openTerminal } from '../../support/terminal.ts';

const NO_COLOR = { env: { NO_COLOR: '1' } };

test('the arrow keys aim and write the cell, Enter fires it, and the crosshair stays', async () => {
  const terminal = await startGame([], NO_COLOR);
  await terminal.enter(RIGHT + DOWN, /your shot: F6$/);
  expect(terminal.reversed()).toMatch(/ F 6 \[\.\] /);
  await terminal.enter('\r\r', /Aim at an untried cell[\s\S]*your shot:$/);
  await terminal.enter(LEFT, /your shot: E6$/);
  await terminal.enter(UP.repeat(5) + LEFT.repeat(4), /your shot: A1$/);
  await terminal.enter(UP + LEFT, /your shot: J10$/);
  await terminal.enter(DOWN + RIGHT, /your shot: A1$/);
  expect(ownShots(terminal)).toEqual(['F6']);
});

test('Enter fires at the opening crosshair, but not if it was typed before that was shown', async () => {
  const terminal = await startGame();
  await terminal.enter('\r', 'You fire at E5');
  await terminal.leave();
  const ahead = openTerminal(['play', '--vs', 'easy']);
  await ahead.enter('random\r\r\r', 'Aim at an untried cell');
  expect(ownShots(ahead)).toEqual([]);
});

test('Tab aims at the next cell that is worth a shot, and goes round', async () => {
  const terminal = await startGame();
  await terminal.enter('F5\r', 'Computer fires');
  await terminal.enter(`${LEFT}\t`, /your shot: G5$/);
  await terminal.enter(`j10${RIGHT}${LEFT}\t`, /your shot: A1$/);
});

test('typing moves the crosshair, and replaces what the arrows wrote', async () => {
  const terminal = await startGame([], NO_COLOR);
  await terminal.enter(`${RIGHT}b7`, /your shot: b7$/);
  expect(terminal.reversed()).toMatch(/ B 7 \[\.\] /);
  await terminal.enter(RIGHT, /your shot: C7$/);
  await terminal.enter(` ${DOWN}`, /your shot: C7 C8$/);
  await terminal.enter(`${ESCAPE}hnt${LEFT}${LEFT}i`, /your shot: hint$/);
  await terminal.enter('\r', /Hint: (\w+),[\s\S]*your shot: \1$/);
});

test.each([
  [80, 24],
  [140, 45],
])('at %ix%i a click aims, and a click on the aimed cell fires', async (columns, rows) => {
  const terminal = await startGame([], { columns, rows });
  expect(terminal.modes()).toContain('mouse');
  terminal.click({ x: 0, y: 0 });
  for (const cell of ['E5', 'J2']) {
    terminal.click(placeOf(terminal, cell));
    await terminal.shows(new RegExp(`your shot: ${cell}$`));
  }
  terminal.click(placeOf(terminal, 'J2'));
  await terminal.shows(/You fire at J2: hit![\s\S]*your shot:$/);
  expect(ownShots(terminal)).toEqual(['J2']);
});

test("a volley's cells are drawn as they are chosen, and can be taken back", async () => {
  const terminal = await startGame(['--turn', 'salvo']);
  await terminal.enter(`${RIGHT}\r`.repeat(4), /(\{\+\}){3}\[\+\][\s\S]*shot 5 of 5:$/);
  await terminal.enter(BACKSPACE, /shot 4 of 5:$/);
  await terminal.enter(LEFT + LEFT, /shot 4 of 5: undo G5$/);
  await terminal.enter('\r', /\{\+\}\[\.\]\{\+\}[\s\S]*shot 3 of 5:$/);
  await terminal.enter('A1 B1 C1\r', /You fire 5 shots[\s\S]*shot 1 of 5:$/);
  expect(ownShots(terminal)).toEqual(['F5', 'H5', 'A1', 'B1', 'C1']);
});

test('Esc goes back a step at a time: the line, the volley, the game', async () => {
  const terminal = await startGame(['--turn', 'salvo']);
  await terminal.enter('A1\rB', /shot 2 of 5: B$/);
  await terminal.enter(ESCAPE, /shot 2 of 5:$/);
  await terminal.enter(ESCAPE, /shot 1 of 5:$/);
  await terminal.enter(ESCAPE, /^The game is saved/);
  expect(await terminal.exited).toBe(0);
});

test('where the grid cannot fit, the view follows the crosshair', async () => {
  const terminal = openTerminal(['play', '--vs', 'easy', '--size', '26'], { columns: 40, rows: 20 });
  await terminal.enter('random\r\r', PROMPT);
  await terminal.enter('a1', /A B C[\s\S]* 1 >\./);
  await terminal.enter(DOWN.repeat(25) + RIGHT.repeat(25), /X Y Z[\s\S]*26 .*>\.[\s\S]*shot: Z26$/);
  expect(terminal.screen()).toMatchSnapshot();
});
