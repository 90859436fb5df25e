import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { DELETE, DOWN, ESCAPE, LEFT, RIGHT } from '../../support/keys.ts';
import { run } from '../../support/run.ts';
import { homeWith, LOSS, recordOf, winIn } from '../../support/saved-games.ts';
import { openTerminal } from '../../support/terminal.ts';

const BEGUN = recordOf(LOSS.slice(0, 2));

test('History tells every kind of game apart, latest first', async () => {
  const games = [
    recordOf(winIn(7), { player2: 'hard' }),
    recordOf(LOSS, { player2: 'remote', more: ['player2 name Ann'] }),
    recordOf(['player1 resign']),
    recordOf(LOSS, { player1: 'easy' }),
    recordOf(['player1 A1 miss'], { player2: 'target' }),
    recordOf([]),
    recordOf(['player1 A1 hit']),
    BEGUN,
  ];
  const terminal = openTerminal([], { env: homeWith(games) });
  await terminal.enter('history\r', '1 damaged game left out');
  const rows = terminal.screen().matchAll(/2020-03-14 (09:0\d) +(\S.*?) {2,}((?:\w+ )?vs \w+|solo)/g);
  expect([...rows].map((row) => row.slice(1).join(', '))).toEqual([
    '09:07, 2 moves, vs normal',
    '09:05, no moves, vs normal',
    '09:04, 1 move, solo',
    '09:03, P2 won, easy vs normal',
    '09:02, resigned, vs normal',
    '09:01, lost, vs Ann',
    '09:00, won in 7, vs hard',
  ]);
});

test("a day's puzzle leaves room for the columns, even beside the longest of times", async () => {
  const env = homeWith([BEGUN, BEGUN], 0);
  await run(['puzzle', '--date', '2020-03-14'], { input: 'quit\n', env });
  await openTerminal([], { env }).enter('history\r', /found {2}Puzzle of[\s\S]*#2 {2}2 moves {2,}vs normal/);
});

test('a narrow list still tells each opponent', async () => {
  const env = homeWith([recordOf(winIn(12), { player2: 'admiral' }), recordOf(LOSS, { player2: 'hard' })]);
  const terminal = openTerminal([], { env, columns: 40, rows: 20 });
  await terminal.enter('history\r', '09:01 lost vs hard');
  await terminal.enter(DOWN, 'won in 12, vs admiral');
});

test('the map of a wide grid is cut into bands, and loses no column', async () => {
  const env = homeWith([recordOf(winIn(7)).replace('size 4x4', 'size 26x4')]);
  const terminal = openTerminal(['stats'], { env, rows: 40 });
  await terminal.shows(/A {2}B .* M *>[\s\S]*< +N .* Y {2}Z/);
});

test('Resume lists the unfinished games, and deletes one only after a yes', async () => {
  const terminal = openTerminal([], { env: homeWith([BEGUN, recordOf(LOSS), recordOf([]), BEGUN]) });
  await terminal.enter(`2\r${DOWN}${DELETE}\r`, /no moves[\s\S]*for good\?/);
  await terminal.enter(`\r${DELETE}\ry\r`, /Deleted: .*no moves/);
  expect(readdirSync(terminal.home)).toEqual(['0.txt', '1.txt', '3.txt']);
  await terminal.enter('2\r', /You fire at A1[\s\S]*your shot:$/);
});

test('pages turn, and deleting the last game of one turns back', async () => {
  const terminal = openTerminal([], { env: homeWith(Array(11).fill(BEGUN)) });
  await terminal.enter(`history\r${RIGHT}`, /page 2[\s\S]*09:00 [\s\S]*Newer games/);
  await terminal.enter(LEFT, /page 1[\s\S]*09:10 /);
  await terminal.enter('older\r1\rdelete\ry\r', /09:10 [\s\S]*09:01 .*\n.*Delete a game[\s\S]*Deleted/);
  await terminal.enter('\rview\r', 'Move 0 of 2');
  await terminal.enter(ESCAPE, '? History');
});

test('a dumb terminal has all of it as numbered lists, without an escape code', async () => {
  const env = { ...homeWith([recordOf(winIn(6)), BEGUN]), TERM: 'dumb' };
  const terminal = openTerminal([], { env, rows: 60 });
  await terminal.enter('stats\r', /normal +1 +0 +6[\s\S]*Press Enter/);
  await terminal.enter('\rhistory\r', /2\) 2020-03-14 09:00: won in 6, vs normal/);
  await terminal.enter('2\rview\r\r', /You fire at A1: miss\.\nMove 1 of 11:$/);
  await terminal.enter('quit\rdelete\r1\ry\r', 'Deleted');
  expect(terminal.raw()).not.toContain('\x1b');
});

test.each([
  ['minute', 5, /09:00:05 .*\n.*09:00:00 /],
  ['second', 0, /09:00:00 .*\n.*09:00:00 #2/],
])('games of one %s do not read alike', async (_, seconds, rows) => {
  await openTerminal([], { env: homeWith([BEGUN, BEGUN], seconds) }).enter('2\r', rows);
});

const ASSISTED = recordOf(winIn(7).with(0, 'player1 A1 miss # advised'));
const FIGURES = /You: accuracy \d+\.\d%, luck [+-]\d\.\d hits\./;

test('History and the viewer mark an assisted game, and tell its accuracy and luck', async () => {
  const terminal = openTerminal([], { env: homeWith([recordOf(LOSS), ASSISTED]) });
  await terminal.enter('history\r', FIGURES);
  const [figures] = FIGURES.exec(terminal.screen());
  expect(terminal.screen()).toMatch(/won in 7, assisted +vs normal[\s\S]*lost +vs normal/);
  await terminal.enter('\rview\r', 'vs normal, won in 7, assisted');
  await terminal.shows(figures.slice(0, -1));
});

test('so does a plain terminal, for the game that is chosen', async () => {
  const terminal = openTerminal([], { env: { ...homeWith([ASSISTED]), TERM: 'dumb' } });
  await terminal.enter('history\r', 'won in 7, assisted, vs normal');
  await terminal.enter('1\r', FIGURES);
  await terminal.enter('view\r', 'Assisted: you had hints');
});
