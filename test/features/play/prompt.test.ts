import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ownShots, PROMPT, savedGame, startGame, WINNING_SHOTS } from '../../support/battle.ts';
import { fixture, scratch } from '../../support/cli.ts';
import { ESCAPE } from '../../support/keys.ts';
import { openTerminal } from '../../support/terminal.ts';

test('a game against the computer, with R and D', async () => {
  const terminal = await startGame();
  expect(terminal.screen()).toMatchSnapshot();
  await terminal.enter('r', 'Enter: move your ships that have not been hit');
  await terminal.enter('\r', /You randomize[\s\S]*your shot:$/);
  expect(terminal.screen()).not.toContain(' 1 <S==S==S==S==S>');
  await terminal.enter('d\r', 'Go ahead?');
  await terminal.enter(`\rd\r${ESCAPE}d\rd4\r`, /You fire at D4[\s\S]*Computer fires[\s\S]*your shot:$/);
  await terminal.enter('D\ry\r', /Computer fires 10 shots[\s\S]*your shot:$/);
  expect(terminal.screen()).toMatchSnapshot();
  expect(terminal.raw()).toMatch(/^\p{ASCII}*$/u);
});

test('what the rules leave out is not offered', async () => {
  const terminal = openTerminal(['play', '--vs', 'easy']);
  await terminal.enter('destroy no\rcoach no\rrandom\r\r', PROMPT);
  expect(terminal.screen()).toMatch(/Q quit {2}R move ships\n/);
  await terminal.enter('d\r', 'played without destroy');
  await terminal.enter('?\r', /r, randomize.*\n *fleet/);
});

test('bad input gets a message, and never costs a turn', async () => {
  const terminal = await startGame();
  await terminal.enter('a\r', '"a" is not a move');
  await terminal.enter('11\r', '"11" is not a move');
  await terminal.enter('K1\r', 'right edge');
  await terminal.enter('A0\r', 'top edge');
  await terminal.enter('A11\r', 'bottom edge');
  await terminal.enter('undo\r', 'Only a cell of a volley');

  await terminal.enter('A1\rA1\r', 'A1 was already fired at');
  expect(ownShots(terminal)).toEqual(['A1']);
});

test('victory, a rematch in which the other fires first, a resignation, and the score', async () => {
  const terminal = await startGame();
  await terminal.enter(`${WINNING_SHOTS}\r`, /You: accuracy[\s\S]*What next/);
  expect(terminal.screen()).toMatchSnapshot();
  await terminal.enter('\r', /> Keep it[\s\S]*Use the last fleet again/);
  await terminal.enter('use\r', 'Placed: A1-E1 A2-A5');
  await terminal.enter('\r', /Series: you lead 1-0[\s\S]*Computer fires at[\s\S]*your shot:$/);
  expect(ownShots(terminal)).toEqual([]);
  await terminal.enter('resign\ry\r', /Computer wins by resignation[\s\S]*What next/);
  expect(terminal.screen()).toMatchSnapshot();
  expect(savedGame(terminal)).toMatch(/^first .*2$[\s\S]*^player1 resign$/m);
  terminal.type(ESCAPE);
  expect(await terminal.exited).toBe(0);
  expect(terminal.everything()).toBe('Computer wins by resignation. Series: tied 1-1.');
});

test('an Enter too many does not choose Rematch', async () => {
  const terminal = await startGame();
  await terminal.enter(`${WINNING_SHOTS}\r\r\rrev`, /You win in[\s\S]*> Review/);
  expect(terminal.screen()).not.toContain('Not played');
});

test('words typed ahead for the game do not answer the end screen, except quit', async () => {
  const terminal = await startGame();
  await terminal.enter(`${WINNING_SHOTS}\rr\rd\ry\rA9\rq`, /over: 4 lines typed ahead[\s\S]*> Quit/);
});

test('a shot is on the screen before the reply, unless keys are waiting', async () => {
  const terminal = await startGame();
  await terminal.enter('F5\rF6\rF7\rF', /your shot: F$/);
  expect(terminal.raw()).not.toContain('is aiming');
  await terminal.enter('8\r', /You fire at F8.*\n.*Computer fires/);
  expect(terminal.raw()).toMatch(/You fire at F8[\s\S]*Computer is aiming[\s\S]*Computer fires/);
});

test('the fullest screen of a 10x10 game fits 80x24', async () => {
  const terminal = openTerminal(['play', fixture('boards/russian.json'), '--seed', '1']);
  await terminal.enter(`${'d\ry\r'.repeat(8)}heat hint\r`, /Hint:[\s\S]*your shot: \w+$/);
  expect(terminal.screen()).toMatch(
    /Your fleet[\s\S]*\n *10 .* 10 [\s\S]*You fire 10[\s\S]*Computer fires 10/,
  );
});

test('help scrolls in a small window, and what is typed at it goes to the prompt', async () => {
  const terminal = await startGame([], { columns: 40, rows: 20 });
  await terminal.enter('help\r', 'Down for more');
  await terminal.enter('\x1b[6~\x1b[6~', /resign[\s\S]*own ship hit/);
  await terminal.enter('J1\r', 'You fire at J1: hit!');
});

test('a folder that cannot be written gives a warning, and play goes on', async () => {
  const terminal = await startGame([], {
    env: { BATTLESHIP_HOME: join(scratch({ file: '' }), 'file', 'games') },
  });
  expect(terminal.screen()).toContain('Warning: the game cannot be saved');
  await terminal.enter('A1\r', 'Computer fires');
  await terminal.enter('q\r', 'could not be saved');
});

test('a whole script can be typed at the prompts', async () => {
  const terminal = openTerminal(['play']);
  await terminal.shows('Play against');
  await terminal.enter(
    '\rplayer2 human\rsize 4\rfleet 3,2\rsize 4\rturn salvo\rA1 h\rA3 h\rD1 v\rA4 h\rD1\r',
    /Player 1, shot 2 of 2:$/,
  );
});

test('a setting typed while placing is refused if it makes no game, or comes after a ship', async () => {
  const terminal = openTerminal(['play', '--vs', 'easy']);
  await terminal.enter('size 3\r', 'cannot fit');
  await terminal.enter('fleet 3,2\rA1 h\rsize 8\r', 'Settings must come before');
  await terminal.enter('J9 v\r', PROMPT);
  expect(savedGame(terminal)).toMatch(/size 10x10\nfleet 3,2\n/);
});

test('the line format is a whole game in words, without an escape code', async () => {
  const terminal = await startGame(['--format', 'line'], { env: { NO_COLOR: '1' }, columns: 200, rows: 70 });
  await terminal.enter('B7\rstatus\rfleet\rhelp\rheat\r', /Row 10: .*\n.*your shot:$/);
  expect(terminal.screen()).toMatch(/Player 1 fires at B7[\s\S]*Misses: [\s\S]*fleet: A1-E1[\s\S]*resign/);
  await terminal.enter(
    `${WINNING_SHOTS}\r`,
    /You sank the Destroyer![\s\S]*wins in[\s\S]*Surviving ships[\s\S]*Series: you lead 1-0[\s\S]*1\) Rematch/,
  );
  expect(terminal.raw()).not.toContain('\x1b');
  expect(terminal.raw()).not.toContain('A B C');
});

test.each(['normal', 'admiral'])('a rematch against %s offers a new fleet first', async (level) => {
  const terminal = await startGame(['--vs', level]);
  const ownFleet = () => /^player1 ships .*/m.exec(savedGame(terminal))[0];
  const first = ownFleet();
  await terminal.enter('resign\ry\r', '> Rematch');
  await terminal.enter('\r', '> Keep it');
  await terminal.enter('\r', /Series: [\s\S]*your shot:$/);
  expect(ownFleet()).not.toBe(first);
});

test('a plain terminal lists only the latest turns, also when a line asks the coach first', async () => {
  const terminal = await startGame([], { env: { TERM: 'dumb' } });
  await terminal.enter('F5\rF6\rhint F7\rhint F8\r', /You fire at F8.*\n.*\n.*\n.*your shot:$/);
  expect(terminal.screen().split('Your fleet').at(-1)).not.toContain('You fire at F7');
});

test('in sentences, a refusal comes before the shots that follow it on its line', async () => {
  const terminal = await startGame(['--format', 'line']);
  await terminal.enter('xx F5\r', /"xx" is not a move[\s\S]*Player 1 fires at F5/);
});
