import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { expect, test } from 'vitest';
import { PRESETS } from '../../../src/engine/rules.ts';
import { widest } from '../../../src/view/screen/layout.ts';
import { fixture, scratch } from '../../support/cli.ts';
import { DOWN, ESCAPE, LEFT, RIGHT, UP } from '../../support/keys.ts';
import { run } from '../../support/run.ts';
import { SMALL_RULES } from '../../support/saved-games.ts';
import { openTerminal } from '../../support/terminal.ts';

const MENU = /\? Menu[\s\S]*Quit/;
const BOARDS = { 'one.txt': 'A1-C1\nA3-B3\n', 'two.txt': 'D1-D3\nA4-B4\n' };
const WIN_AS_PLAYER_1 = 'D1\rD4\rD2\rC4\rD3\rC3\rA4\rC2\rB4\r';

async function openMenu(args = [], options = {}) {
  const terminal = openTerminal(args, options);
  await terminal.shows(MENU);
  return terminal;
}

async function clickOn(terminal, text, result) {
  const lines = terminal.screen().split('\n');
  const y = lines.findIndex((line) => line.includes(text));
  terminal.click({ x: lines[y].indexOf(text), y });
  await terminal.shows(result);
}

test('the title and the groups are on the first screen, and Quit is last', async () => {
  const terminal = await openMenu();
  expect(terminal.screen()).toMatch(
    /###[\s\S]*BATTLE.*GET BETTER\n.*1 > New game.*How to play\n.*2 +Resume game.*\n.*3 +Place ships: player 1.*\n.*4 +Place ships: player 2.*\n.*5 +Play.*\n.*6 +Rules/,
  );
  expect(terminal.screen()).toContain('WITH A FRIEND');
  expect(terminal.screen()).toContain('____/_____\\___|');
  expect(terminal.reversed()).toBe('> New game');
  await terminal.enter(LEFT, '> How to play');
  await terminal.enter(RIGHT, '> New game');
  await terminal.enter(UP, '> Quit');
  terminal.type('\r');
  expect(await terminal.exited).toBe(0);
  expect(terminal.raw()).toMatch(/^\p{ASCII}*$/u);
});

test('a narrow window has one column, and every entry can be reached', async () => {
  const terminal = openTerminal([], { columns: 40, rows: 20 });
  await terminal.shows('New game');
  expect(terminal.screen()).toMatch(/B ?A ?T ?T ?L ?E[\s\S]*1 > New game\n +2 +Resume game/);
  const count = Number(/\(1 of (\d+)\)/.exec(terminal.screen())[1]);
  for (let number = 2; number <= count; number++) await terminal.enter(DOWN, `${number} > `);
  expect(terminal.reversed()).toBe('> Quit');
  await terminal.enter('how\r', 'Each side hides 6 ships');
});

test('every entry is on a screen of 60x20', async () => {
  const terminal = await openMenu([], { columns: 60, rows: 20 });
  expect(terminal.screen()).toMatch(/\? Menu\n.*BATTLE.*\n1 > New game/);
});

test('a plain terminal has the same groups, and says that the entry for a real table advises', async () => {
  const terminal = openTerminal([], { env: { TERM: 'dumb' } });
  await terminal.shows(
    /Battle:\n1\) New game.*With a friend:\n.*Tabletop advice\nGet better:\n.*\n\n\d+\) Settings\n\d+\) Quit\nNumber/s,
  );
});

test('a click chooses an entry of the title, of a list, of a column and of a row', async () => {
  const terminal = await openMenu(SMALL_RULES);
  await clickOn(terminal, 'History', 'Not available: no game has been played yet.');
  await clickOn(terminal, 'GET BETTER', '> History');
  await clickOn(terminal, 'New game', 'Hard computer');
  await clickOn(terminal, 'Hard computer', 'Keep it');
  await clickOn(terminal, 'Keep it', /\(hard\)[\s\S]*your shot/);
  await terminal.leave();
  const record = fixture('compatibility/record-v1-finished.txt');
  const ended = openTerminal(['play', '--resume', 'game.txt'], {
    cwd: scratch({ 'game.txt': readFileSync(record, 'utf8') }),
  });
  await ended.shows('What next?');
  await clickOn(ended, 'Quit', /^(?![\s\S]*What next)/);
  expect(await ended.exited).toBe(0);
  expect(terminal.raw() + ended.raw()).not.toContain('\x1b[99');
});

test('without the mouse, a menu leaves text to be selected', async () => {
  const home = scratch({ 'settings.json': '{"mouse":false}' });
  const terminal = await openMenu([], { env: { BATTLESHIP_HOME: home } });
  expect(terminal.modes()).not.toContain('mouse');
});

test('Esc first dismisses a refusal', async () => {
  const terminal = await openMenu();
  await terminal.enter('\r99\r', 'There is no entry');
  await terminal.enter(ESCAPE, /^(?![\s\S]*There is no entry)/);
  expect(terminal.screen()).toContain('Hard computer');
});

test.each([
  ['a terminal', {}],
  ['a dumb terminal', { TERM: 'dumb' }],
])('three presses of Enter reach the first shot on %s', async (_, env) => {
  await openTerminal([], { env }).enter('\r\r\r', /your shot:$/);
});

test('nothing but what was named is chosen', async () => {
  const terminal = await openMenu();
  await terminal.enter('2\r', 'Not available: no unfinished game.');
  await terminal.enter('hist\r', 'Not available: no game has been played yet.');
  await terminal.enter('99\r', 'There is no entry "99"');
  await terminal.enter('res\r', 'Not available: no unfinished game.');
  await terminal.enter('how\r', 'The first to sink every ship wins.');
});

test('Esc goes back a step at a time, and at the title only leads to Quit', async () => {
  const terminal = await openMenu();
  await terminal.enter('\r\r', 'Keep it');
  await terminal.enter(ESCAPE, 'Play against\x20');
  await terminal.enter(ESCAPE, MENU);
  await terminal.enter('rules\rgrid\r', 'Size, such as');
  await terminal.enter(ESCAPE, '> Grid');
  await terminal.enter(ESCAPE, '> Rules');
  await terminal.enter(ESCAPE, '> Quit');
});

test('Play asks for what is missing, and for nothing else', async () => {
  const terminal = await openMenu();
  await terminal.enter('5\rhard\r', 'Keep it');
  await terminal.enter('\r', /\(hard\)[\s\S]*your shot:$/);
  await terminal.enter('q\r', /player 1 \(played\)[\s\S]*Play against the hard computer/);
  await terminal.enter('5\r\r', /\(hard\)[\s\S]*your shot:$/);
});

test('New game after a game of two asks for fresh fleets, and Play offers the old ones', async () => {
  const terminal = await openMenu(SMALL_RULES, { cwd: scratch(BOARDS) });
  await terminal.enter('3\rfrom\rone.txt\r\r', /player 1 \(done\)/);
  await terminal.enter('4\r\rfrom\rtwo.txt\r\r', /player 2 \(done\)/);
  await terminal.enter(`5\r${WIN_AS_PLAYER_1}`, 'Rematch');
  await terminal.enter('back\r', /player 1 \(played\).*\n.*player 2 \(played\)/);
  await terminal.enter('1\r\r', 'Pass the keyboard');
  await terminal.enter('\r', 'Roll again');
  await terminal.enter(ESCAPE, '> Second player');
  await terminal.enter(ESCAPE, MENU);
  await terminal.enter(`5\r\r\r\r\r${WIN_AS_PLAYER_1}`, 'Rematch');
});

test('boards from the command line serve Play, and New game every time', async () => {
  const terminal = await openMenu([fixture('boards/russian.json')]);
  for (const keys of ['5\r', '1\r\r', '1\r\r']) {
    await terminal.enter(keys, /Enemy waters \(normal\)[\s\S]*Dinghy[\s\S]*your shot:$/);
    await terminal.enter('q\r', /The game is saved[\s\S]*player 1 \(done\)/);
  }
});

test('a fleet is rolled until it pleases, saved, and loaded for the other player', async () => {
  const cwd = scratch();
  const terminal = await openMenu(['--seed', '1'], { cwd });
  await terminal.enter('3\rat random\rroll\rsave\rmine.txt\r', 'Saved as mine.txt.');
  await terminal.enter('\r4\r\r3\rnone.txt\r', 'none.txt: cannot read it');
  await terminal.enter('3\rmine.txt\r\r', /player 1 \(done\).*\n.*player 2 \(done\)/);
  await terminal.leave();
  expect((await run(['validate', 'mine.txt'], { cwd })).status).toBe(0);
});

test('a size or a fleet that is refused is asked for again', async () => {
  const terminal = await openMenu([fixture('boards/standard.txt')]);
  await terminal.enter('6\r2\r30\r', /Size must be[\s\S]*Size, such as/);
  await terminal.enter('4\r', /cannot fit on a grid of 4x4[\s\S]*Size, such as/);
  await terminal.enter('\r3\r2,3\r2\r5x4\r4\r5\rsalvo\r', /5x4[\s\S]*3,2[\s\S]*touch +no[\s\S]*salvo/);
  await terminal.enter(
    'done\r',
    /does not fit the new rules[\s\S]*player 1 \(not placed\)[\s\S]*Rules \(custom\)/,
  );
});

test('who fires first and the switches outlast a preset, and reach the record', async () => {
  const cwd = scratch();
  const terminal = await openMenu(['--save', 'game.txt'], { cwd });
  await terminal.enter('6\rfirst\rrandomize\rdestroy\rcoach\rpreset\rclassic\rdone\r', 'Rules (classic)');
  await terminal.enter('1\r\r\r', /Computer fires[\s\S]*your shot:$/);
  expect(readFileSync(join(cwd, 'game.txt'), 'utf8')).toContain(
    'first player2\nrandomize no\ndestroy no\ncoach no\n',
  );
});

test('the levels have figures only under rules for which those are true', async () => {
  const classic = await openMenu(['--rules', 'classic']);
  await classic.enter(
    '\r',
    /Easy[\s\S]*Casual[\s\S]*Normal[\s\S]*Hard computer +about 44 shots[\s\S]*Admiral computer +adapts to you/,
  );
  await classic.leave();
  const small = await openMenu(SMALL_RULES);
  await small.enter('\r', 'Hard computer');
  expect(small.screen()).not.toMatch(/about \d/);
});

test.each(Object.keys(PRESETS))('How to play is one screen of 80x24 under %s', async (preset) => {
  const terminal = await openMenu(['--rules', preset]);
  await terminal.enter('how\r', /Enter to go back\.$/);
  // A page that is too tall says "Down for more" in place of "Press".
  expect(terminal.screen()).toMatch(new RegExp(`How to play +${preset} rules.*Press Enter to go back`, 's'));
  const lines = terminal
    .raw()
    .split(/(?<=\[\d+;1H)/)
    .map(stripVTControlCharacters);
  expect(widest(lines)).toBeLessThanOrEqual(80);
});

test('a line that fills a narrow window keeps its last letter', async () => {
  const terminal = openTerminal([], { columns: 60, rows: 20 });
  await terminal.enter('how\r', 'such as B2, and fire\n');
});

test('the note on Turns tells a volley', async () => {
  const terminal = await openMenu(['--shots', '3']);
  await terminal.enter(`6\r${DOWN.repeat(4)}`, 'Now 3 shots a turn');
});

test.each([
  ['cells', true],
  ['hits', false],
])('under answers %s, whether How to play draws a wreck is %s', async (answers, hasWreck) => {
  const terminal = await openMenu(['--answers', answers]);
  await terminal.enter('how\r', /Enter to go back\.$/);
  expect(/\d .*-.*\|$/m.test(terminal.screen())).toBe(hasWreck);
});
