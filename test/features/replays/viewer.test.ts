import { expect, test } from 'vitest';
import { scratch } from '../../support/cli.ts';
import { DOWN, END, ESCAPE, HOME, LEFT, RIGHT, UP } from '../../support/keys.ts';
import { run } from '../../support/run.ts';
import { homeWith, LOSS, recordOf, winIn } from '../../support/saved-games.ts';
import { openTerminal } from '../../support/terminal.ts';

/** Player 1 hits D1, and then twice fires far from it. */
const BLUNDERS = ['D1 hit', 'D4 miss', 'A1 miss', 'C4 miss', 'A3 miss', 'C3 miss'].map(
  (shot, turn) => `player${1 + (turn % 2)} ${shot}`,
);

async function watch(record, ...flags) {
  const terminal = openTerminal(['replay', 'game.txt', '--watch', ...flags], {
    cwd: scratch({ 'game.txt': record }),
  });
  await terminal.shows('Move 0 of');
  return terminal;
}

test('keys and words step both ways', async () => {
  const terminal = await watch(recordOf(winIn(6)));
  await terminal.enter(`${RIGHT}${RIGHT}\r`, /You fire at D1: hit[\s\S]*Move 3 of 11/);
  await terminal.enter(LEFT, 'Move 2 of 11');
  expect(terminal.screen()).not.toContain('D1: hit');
  await terminal.enter(END, /wins in 6 shots[\s\S]*accuracy[\s\S]*Move 11 of 11/);
  await terminal.enter(`${HOME}7\rb\r`, 'Move 6 of 11');
  await terminal.enter('fly\r', '"fly" is no word');
  terminal.type(ESCAPE);
  expect(await terminal.exited).toBe(0);
});

test('a game plays by itself to its end, and a key stops it', async () => {
  const terminal = await watch(recordOf(winIn(6)));
  await terminal.enter('  ', 'Space play');
  await terminal.enter('9\r ', /Space play[\s\S]*Move 11 of 11/);
});

test('it jumps from mistake to mistake, with the chances that the shooter had', async () => {
  const terminal = await watch(recordOf([...BLUNDERS, 'player1 resign']));
  await terminal.enter(DOWN, /\{ *\+ *\}[\s\S]*Mistake 1 of 2: A1, .*; (D2|C1) has[\s\S]*Move 2 of 7/);
  await terminal.enter(DOWN, /Mistake 2 of 2: A3[\s\S]*Move 4 of 7/);
  await terminal.enter(UP, 'Mistake 1 of 2');
  await terminal.enter(`${END}worst\r`, /Mistake \d of 2/);
  await terminal.enter('side\r', 'Following Computer.');
});

test('ships are where they were at the time', async () => {
  const terminal = await watch(
    recordOf(['player1 randomize A2-C2 A4-B4', 'player1 resign']),
    '--format',
    'line',
  );
  await terminal.enter('status\r', "Player 1's fleet: A1-C1, A3-B3.");
  await terminal.enter('next\rstatus\r', "Player 1's fleet: A2-C2, A4-B4.");
  await terminal.enter('chances\r', /Row 1: A1 \d/);
});

test.each([
  ['the computer', 'normal', /Player 1's fleet/],
  ['a second person', 'human', /Misses/],
])('an unfinished game never shows the fleet of %s', async (_, player2, status) => {
  const screens = [];
  for (const enemy of ['D1-D3 A4-B4', 'B3-D3 C4-D4']) {
    const terminal = await watch(recordOf(LOSS.slice(0, 4), { player2, enemy }));
    await terminal.enter(`${END}\t`, /\d\d \| \d\d[\s\S]*accuracy[\s\S]*Move 4 of 4/);
    const seas = terminal.screen();
    await terminal.enter('status\r', status);
    screens.push(seas + terminal.screen());
    await terminal.leave();
  }
  expect(screens[0]).toBe(screens[1]);
  expect(screens[0].includes('A3-B3')).toBe(player2 === 'normal');
});

test('without the coach, an unfinished game gives no chances', async () => {
  const terminal = await watch(recordOf(BLUNDERS, { more: ['coach no'] }));
  await terminal.enter('\t', 'played without the coach');
});

test("the end screen's review is the viewer", async () => {
  const terminal = openTerminal([], { env: homeWith([recordOf(winIn(5).slice(0, -2))]) });
  await terminal.enter('2\rB4\r', 'Rematch');
  await terminal.enter('review\r', /accuracy[\s\S]*Move 0 of 9/);
  await terminal.enter(ESCAPE, 'Rematch');
});

test('--watch refuses a pipe, several files and a wrong record', async () => {
  const cwd = scratch({ 'game.txt': recordOf(['player1 A1 hit']) });
  for (const [args, message] of [
    [['game.txt'], 'needs a terminal'],
    [['game.txt', 'game.txt'], 'shows one game'],
    [['game.txt', '--json'], 'writes no json'],
  ]) {
    const { status, stderr } = await run(['replay', '--watch', ...args], { cwd });
    expect([status, stderr]).toEqual([2, expect.stringContaining(message)]);
  }
  const terminal = openTerminal(['replay', 'game.txt', '--watch'], { cwd });
  expect(await terminal.exited).toBe(1);
  expect(terminal.screen()).toContain('game.txt:10:');
});

test('without the coach, a finished game gives its chances', async () => {
  const terminal = await watch(recordOf([...BLUNDERS, 'player1 resign'], { more: ['coach no'] }));
  await terminal.enter(DOWN, /Mistake 1 of 2: A1, .*%/);
});

test('under hits, a fleet that was destroyed but never revealed is sunk, and the legend has the mark', async () => {
  const cwd = scratch();
  const input = ['A1', 'B1', 'C1', 'A3', 'B3'].map((cell) => `${cell} hit\n`).join('');
  await run('assist --size 4 --fleet 3,2 --answers hits --save game.txt'.split(' '), { input, cwd });
  const terminal = openTerminal(['replay', 'game.txt', '--watch'], { cwd });
  await terminal.shows('Move 0 of');
  expect(terminal.screen()).not.toContain('sunk');
  await terminal.enter(END, /Cruiser +---[\s\S]*Destroyer +--[\s\S]*- +sunk/);
});
