import { expect, test } from 'vitest';
import { BOARD, ownShots, PROMPT, startGame } from '../support/battle.ts';
import { LEFT, RIGHT } from '../support/keys.ts';
import { openTerminal } from '../support/terminal.ts';

const ALL_CELLS = [...'ABCDEFGHIJ'].flatMap((letter) =>
  Array.from({ length: 10 }, (_, row) => letter + (row + 1)),
);

test.each(['\r', '\n', '\r\n'])(
  'shots pasted with %j are all played in order, up to the end screen',
  async (enter) => {
    const terminal = openTerminal(['play', BOARD, '--vs', 'easy', '--seed', '1']);
    if (enter !== '\r') await terminal.shows(PROMPT);
    await terminal.enter(ALL_CELLS.join(enter) + enter, /wins? in \d+ shots[\s\S]*> Rematch.*Quit$/);
    const played = ownShots(terminal);
    expect(played.length).toBeGreaterThan(17);
    expect(played).toEqual(ALL_CELLS.slice(0, played.length));
    await terminal.enter('J1\r', 'There is no entry "J1"');
    await terminal.enter(RIGHT, '> Review');
    await terminal.enter(`${LEFT}\r`, 'Keep it');
    await terminal.enter('\r', /Series: [\s\S]*your shot:$/);
  },
);

test.each([
  ['B4\nC5\n', ['B4', 'C5']],
  ['b4 c5\n\n# the corner\nJ9\n', ['B4', 'C5', 'J9']],
  ['fire B4\nhint\nC5\n', ['B4', 'C5']],
])('the paste %j is all moves, and is played', async (text, shots) => {
  const terminal = await startGame();
  terminal.paste(text);
  await terminal.shows(new RegExp(`You fire at ${shots.at(-1)}`));
  expect(ownShots(terminal)).toEqual(shots);
});

test.each([
  ['well played\nB4\n', 'well played B4'],
  ['B4\nwas my best shot\n', 'B4 was my best shot'],
  ['I might just\nresign\n', 'I might just resign'],
  ['B4', 'B4'],
])('the paste %j only goes into the prompt', async (text, line) => {
  const terminal = await startGame();
  terminal.paste(text);
  await terminal.shows(new RegExp(`your shot: ${line}$`));
  expect(ownShots(terminal)).toEqual([]);
});

test('the last line of a paste waits for Enter, unless a line break ends it', async () => {
  const terminal = await startGame();
  terminal.paste('B4\nC5');
  await terminal.shows(/Computer fires[\s\S]*your shot: C5$/);
  expect(ownShots(terminal)).toEqual(['B4']);
});
