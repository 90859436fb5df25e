import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, test } from 'vitest';
import { ownShots, startGame } from '../support/battle.ts';
import { BACKSPACE, CTRL_N, CTRL_P, RIGHT, UP } from '../support/keys.ts';

test("the line is edited with readline's keys, and a long paste is kept whole", async () => {
  const terminal = await startGame();
  await terminal.enter('one two three\x17\x01\x1b[3~O\x05!', /your shot: One two !$/);
  await terminal.enter(`\x15${' '.repeat(5000)}J1`, /your shot: +J1$/);
  await terminal.enter('\r', 'You fire at J1');
});

test('Ctrl-P and Ctrl-N go through the lines entered', async () => {
  const terminal = await startGame();
  await terminal.enter(`A1\rB9\r${CTRL_P}${CTRL_P}`, /your shot: A1$/);
  await terminal.enter(CTRL_N, /your shot: B9$/);
  await terminal.enter(UP, /your shot: B8$/);
});

describe.each([
  ['the full screen', {}],
  ['a plain terminal', { TERM: 'dumb' }],
])('on %s', (_, env) => {
  // At an empty prompt, an Esc would leave the game.
  test.each([
    ['Alt-Enter', '\x1b\r'],
    ['Alt-Backspace', '\x1b\x7f'],
    ['Alt-Tab', '\x1b\t'],
    ['Alt-Space', '\x1b '],
    ['Alt-Q', '\x1bq'],
    ['Alt-7', '\x1b7'],
    ['Alt-É', '\x1bé'],
    ['Alt-Left as ESC ESC [ D', '\x1b\x1b[D'],
    ['Alt-Up as ESC ESC O A', '\x1b\x1bOA'],
    ['Alt-Right as ESC [ 1 ; 3 C', '\x1b[1;3C'],
    ['Alt-Delete', '\x1b\x1b[3~'],
  ])('%s never leaves the game', async (_, key) => {
    const terminal = await startGame([], { env });
    terminal.type(key);
    await terminal.enter('J1', /your shot: J1$/);
    await terminal.enter('\r', 'Computer fires');
    expect(ownShots(terminal)).toEqual(['J1']);
  });

  test('the keypad in application mode types its characters, and its Enter fires', async () => {
    const terminal = await startGame([], { env });
    const keypad = (letters) => [...letters].map((letter) => `\x1bO${letter}`).join('');
    await terminal.enter(keypad('pqrstuvwxyjklmnoX'), /your shot: 0123456789\*\+,-\.\/=$/);
    await terminal.enter(`\x15B${keypad('wM')}`, 'Computer fires');
    expect(ownShots(terminal)).toEqual(['B7']);
  });

  test.each([
    ['a thumb with a skin tone', '👍🏽'],
    ['a flag', '🇳🇴'],
    ['a joined emoji', '👩‍🚀'],
    ['a letter and its accent', 'e\u0301'],
    ['a wide letter', '艦'],
  ])('Backspace takes all of %s, and nothing more', async (_, character) => {
    const terminal = await startGame([], { env });
    await terminal.enter(`B${character}`, /your shot: B\S+$/);
    await terminal.enter(`${BACKSPACE}7\r`, 'Computer fires');
    expect(ownShots(terminal)).toEqual(['B7']);
  });
});

test.each([
  ['a flag', '🇳🇴'],
  ['a letter and its accent', 'e\u0301'],
  ['a wide letter', '艦'],
])('a plain terminal rubs out as many columns as %s took', async (_, character) => {
  const terminal = await startGame([], { env: { TERM: 'dumb' } });
  await terminal.enter(`B${character}${BACKSPACE}7`, /your shot: B7$/);
});

/** As a slow line brings them. */
async function typeByteByByte(terminal, keys) {
  for (const byte of Buffer.from(keys)) {
    terminal.type(Buffer.of(byte));
    await sleep(60);
  }
}

test.each([
  ['an arrow', RIGHT, /your shot: F5$/],
  ['an arrow in application mode', '\x1bOB', /your shot: E6$/],
  ['Alt with an arrow', '\x1b\x1b[DB', /your shot: B$/],
  ['Ctrl with an arrow', '\x1b[1;5CB', /your shot: B$/],
  ['a function key', '\x1b[15~B', /your shot: B$/],
  ['a key of the keypad', '\x1bOw', /your shot: 7$/],
  ['the wheel', '\x1b[<64;3;3MB', /your shot: B$/],
  ['a paste', '\x1b[200~B7\x1b[201~', /your shot: B7$/],
  ['a letter of three bytes', '艦', /your shot: 艦$/],
])('%s is one key, though its bytes come 60 ms apart', async (_, keys, prompt) => {
  const terminal = await startGame();
  await typeByteByByte(terminal, keys);
  await terminal.shows(prompt);
});
