import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { PROMPT, savedGame, startGame } from '../../support/battle.ts';
import { scratch } from '../../support/cli.ts';
import { DOWN, RIGHT } from '../../support/keys.ts';
import { openTerminal } from '../../support/terminal.ts';

const withSettings = (settings, env = {}) => ({
  env: { BATTLESHIP_HOME: scratch({ 'settings.json': JSON.stringify(settings) }), ...env },
});
const SMALL = ['play', '--vs', 'easy', '--size', '4x6', '--fleet', '3,2'];

test('with lettered rows, what is drawn, typed and said agrees, and the record has the same names', async () => {
  const terminal = openTerminal(SMALL, { ...withSettings({ letteredRows: true }), rows: 16 });
  await terminal.shows(/1 {2}2 {2}3 {2}4 {2}5 {2}6.*\n +A <S==S==S>/);
  await terminal.enter(RIGHT + DOWN, /B {2}\. <S==S==S>[\s\S]*: B2 horizontal$/);
  await terminal.enter('\rD6 vertical\r', 'the bottom edge (row D is the last)');
  await terminal.enter('C1 v\r', PROMPT);
  await terminal.enter(`b2${DOWN}`, /your shot: C2$/);
  await terminal.enter(`${RIGHT}\rA7\r`, /You fire at C3[\s\S]*right edge \(column 6 is the last\)/);
  await terminal.enter('?\r', 'fire at row B, column 7');
  expect(savedGame(terminal)).toMatch(/B2-B4 C1-D1[\s\S]*^player1 C3 /m);
});

test('a dumb terminal draws lettered rows too', async () => {
  const terminal = openTerminal(SMALL, withSettings({ letteredRows: true }, { TERM: 'dumb' }));
  await terminal.enter('B2 h\r', / {4}1 {2}2 {2}3 {2}4 {2}5 {2}6\n A .*\n B {2}\. {2}S {2}S {2}S {2}\./);
});

test('without the mouse, the terminal keeps it', async () => {
  const terminal = await startGame([], withSettings({ mouse: false }));
  expect(terminal.raw()).not.toContain('?1000');
});

test('the Unicode theme is chosen in Settings on a UTF-8 terminal, and is remembered', async () => {
  const terminal = openTerminal([], withSettings({}, { LANG: 'en_GB.UTF-8' }));
  await terminal.shows('Settings');
  await terminal.enter('settings\r', /Theme +ascii/);
  expect(terminal.raw()).toMatch(/^\p{ASCII}*$/u);
  await terminal.enter('theme\r', /Theme +unicode/);
  expect(terminal.screen()).toContain('○');
  expect(JSON.parse(readFileSync(join(terminal.home, 'settings.json'), 'utf8'))).toEqual({
    theme: 'unicode',
  });
});

test('the seas, the fleet panel and the legend of a game follow the theme', async () => {
  const terminal = await startGame([], withSettings({ theme: 'unicode' }, { LC_CTYPE: 'C.utf8' }));
  expect(terminal.screen()).toMatch(/◄•[\s\S]*Carrier +■{5}.*Carrier +□{5}[\s\S]*○ +miss/);
});

test.each([
  ['no locale', {}],
  ['a locale that beats LANG', { LC_ALL: 'C', LANG: 'en_GB.UTF-8' }],
  ['a dumb terminal', { TERM: 'dumb', LANG: 'en_GB.UTF-8' }],
])('with %s the Unicode theme is neither offered nor used, though it is remembered', async (_, env) => {
  const terminal = openTerminal([], withSettings({ theme: 'unicode' }, env));
  await terminal.shows('Settings');
  await terminal.enter('settings\r', 'Lettered rows');
  expect(terminal.raw()).not.toContain('Theme');
  expect(terminal.raw()).toMatch(/^\p{ASCII}*$/u);
});
