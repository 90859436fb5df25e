import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { battleship, fixture, scratch } from '../support/cli.ts';
import { DOWN, openTerminal, UP } from '../support/terminal.ts';

const BOARD = fixture('compatibility/board-v1-list.txt');
const PROMPT = /your shot:$/;
const ALL_CELLS = [...'ABCDEFGHIJ'].flatMap((letter) =>
  Array.from({ length: 10 }, (_, row) => letter + (row + 1)),
);

async function startGame(flags = [], options = {}) {
  const terminal = openTerminal(['play', BOARD, '--vs', 'easy', '--seed', '1', ...flags], options);
  await terminal.shows(PROMPT);
  return terminal;
}

const savedGame = ({ home }) => readFileSync(join(home, readdirSync(home)[0]), 'utf8');
const ownShots = (terminal) => savedGame(terminal).match(/(?<=^player1 )[A-J]\d+/gm) ?? [];

test('a game against the computer, with R and D', async () => {
  const terminal = await startGame();
  expect(terminal.screen()).toMatchSnapshot();
  await terminal.enter('r\r', /randomizes[\s\S]*your shot:$/);
  expect(terminal.screen()).not.toContain(' 1 S S S S S . . . . S');
  await terminal.enter('d\r', 'Go ahead?');
  await terminal.enter('\rd\rd4\r', /Player 1 fires at D4[\s\S]*your shot:$/);
  await terminal.enter('D\ry\r', /Computer fires 10 shots[\s\S]*your shot:$/);
  expect(terminal.screen()).toMatchSnapshot();
  expect(terminal.reversed().split(' ')).toHaveLength(20);
});

test('bad input gets a message, and never costs a turn', async () => {
  const terminal = await startGame();
  await terminal.enter('a\r', '"a" is not a move');
  await terminal.enter('11\r', '"11" is not a move');
  await terminal.enter('K1\r', 'right edge');
  await terminal.enter('A0\r', 'top edge');
  await terminal.enter('A11\r', 'bottom edge');
  await terminal.enter('\r', 'Type a cell');
  expect(terminal.screen()).toContain('Computer fired 0 shots');
  await terminal.enter(`A1\r${UP}\r`, 'A1 was already fired at');
  await terminal.enter(`${UP}${UP}`, /your shot: A11$/);
  expect(ownShots(terminal)).toEqual(['A1']);
});

test.each(['\r', '\n', '\r\n'])(
  'shots pasted with %j are all played in order, up to the end screen',
  async (enter) => {
    const terminal = openTerminal(['play', BOARD, '--vs', 'easy', '--seed', '1']);
    if (enter !== '\r') await terminal.shows(PROMPT);
    await terminal.enter(ALL_CELLS.join(enter) + enter, /wins in \d+ shots[\s\S]*> Rematch[\s\S]*Quit$/);
    const played = ownShots(terminal);
    expect(played.length).toBeGreaterThan(17);
    expect(played).toEqual(ALL_CELLS.slice(0, played.length));
    expect(terminal.screen()).toMatch(/^Your fleet/);
    await terminal.enter(`J1\r${DOWN}`, '> Review');
    await terminal.enter(`${UP}\r`, /fired 0 shots[\s\S]*your shot:$/);
  },
);

test('the fullest screen of a 10x10 game fits 80x24', async () => {
  const terminal = openTerminal(['play', fixture('boards/russian.json'), '--seed', '1']);
  await terminal.shows(PROMPT);
  await terminal.enter(`${'d\ry\r'.repeat(8)}heat hint\r`, /Hint:[\s\S]*your shot:$/);
  expect(terminal.screen()).toMatch(/^Your fleet .*chances in %[\s\S]*~[\s\S]*Computer fires 10 shots/);
});

test.each([
  [40, '10'],
  [40, '26'],
  [80, '26'],
])('in %i columns a grid of %s stacks, and no line is broken', async (columns, size) => {
  const terminal = openTerminal(['play', '--vs', 'easy', '--size', size, '--fleet', '2'], {
    columns,
    rows: 130,
  });
  await terminal.shows('Ship of length 2');
  await terminal.enter('A1 v\r', PROMPT);
  expect(terminal.screen()).toMatchSnapshot();
});

test.each([
  ['Ctrl-C', '\x03', 130],
  ['Ctrl-D', 'C\x04', 0],
])('%s leaves at once, with the game saved and the cursor shown', async (_, keys, status) => {
  const terminal = await startGame();
  terminal.type(`B7\r${keys}`);
  expect(await terminal.exited).toBe(status);
  expect(ownShots(terminal)).toEqual(['B7']);
  expect(terminal.screen()).toMatch(/The game is saved: .*$/);

  const menu = openTerminal([]);
  await menu.shows('Quit');
  menu.type(keys);
  expect(await menu.exited).toBe(status);
  expect(menu.raw().lastIndexOf('\x1b[?25h')).toBeGreaterThan(menu.raw().lastIndexOf('\x1b[?25l'));
});

test('two games at once keep apart, and kill -9 loses no move that was shown', async () => {
  const env = { BATTLESHIP_HOME: scratch() };
  const [first, second] = [await startGame([], { env }), await startGame([], { env })];
  await first.enter('A1\r', 'Computer fires');
  await second.enter('J9\r', 'Computer fires');
  first.kill('SIGKILL');
  await first.exited;
  const { stdout, stderr } = battleship(['play', '--resume', '--format', 'line'], { env });
  expect(stdout).toMatch(/Player 1 fires at A1: \w+\.\nComputer fires at .*\nThe game is not over/);
  expect(stderr).toMatch(/warning: this game is being played/);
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
    /shot 2 of 2 \(after D1\):$/,
  );
});

test('the line format is a whole game in words, without an escape code', async () => {
  const terminal = await startGame(['--format', 'line'], { env: { NO_COLOR: '1' }, columns: 200, rows: 50 });
  await terminal.enter('B7\rstatus\rfleet\rheat\r', /Row 10: .*\n.*your shot:$/);
  expect(terminal.screen()).toMatch(/Player 1 fires at B7[\s\S]*Misses: [\s\S]*fleet: A1-E1/);
  await terminal.enter(
    `${'d\ry\r'.repeat(9)}${ALL_CELLS.join(' ')}\r`,
    /wins in[\s\S]*Surviving ships[\s\S]*1\) Rematch/,
  );
  expect(terminal.raw()).not.toContain('\x1b');
  expect(terminal.raw()).not.toContain('A B C');
});

test('match shows its progress on a terminal', async () => {
  const terminal = openTerminal(['match', 'easy', '--games', '100000000']);
  await terminal.shows(/\d+\/100000000 games/);
  await terminal.enter('\x03', 'Interrupted after');
  expect(await terminal.exited).toBe(130);
});

test('a grid taller than the screen has its letters below it too', async () => {
  const terminal = openTerminal(['play', '--vs', 'easy', '--size', '26', '--fleet', '2']);
  await terminal.shows('Ship of length 2');
  await terminal.enter('A1 v\r', /^26 .*\n {3}A B C .* Z\n[\s\S]*your shot:$/m);
});
