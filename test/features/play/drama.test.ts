// The battle's mode by itself: what it shows while shots land, and what it asks before it acts.
import picocolors from 'picocolors';
import { expect, test } from 'vitest';
import { Random } from '../../../src/engine/random.ts';
import { BattleMode } from '../../../src/features/play/model.ts';
import { Battle, chanceFor } from '../../../src/game/battle.ts';
import { DEFAULT_PREFERENCES } from '../../../src/notation/settings.ts';
import { parseShips } from '../../../src/notation/ship.ts';
import { ownShots, PROMPT, startGame } from '../../support/battle.ts';
import { rulesOf } from '../../support/games.ts';
import { ESCAPE } from '../../support/keys.ts';

const FRAME = { width: 80, height: 24, notices: [] };

/** Two people, each with the ships A1-B1 and D3-D4. `enter` gives the screen at each pause that a line leads to. */
function twoPeople({ pace = 'normal', canPoint = true, rules } = {}) {
  const preferences = { ...DEFAULT_PREFERENCES, pace };
  const style = {
    ...preferences,
    colors: picocolors.createColors(false),
    width: 80,
    format: 'grid',
    canPoint,
  };
  const ships = parseShips('A1-B1 D3-D4');
  const occupants = { 1: { kind: 'human', name: 'Ann' }, 2: { kind: 'human', name: 'Bo' } };
  const plan = { rules: rulesOf(4, 4, [2, 2], rules), occupants, fleets: { 1: ships, 2: ships }, notes: [] };
  const battle = new Battle(plan, chanceFor(new Random(1)));
  const mode = new BattleMode({ style, preferences, reading: {} }, battle, { 1: 0, 2: 0 });
  const screen = () => mode.screen(FRAME).join('\n');
  const send = (message) => {
    const pauses = [];
    for (const { kind, milliseconds } of mode.update(message))
      if (kind === 'pause') pauses.push({ milliseconds, screen: screen() });
    return pauses;
  };
  send({ kind: 'start' });
  const enter = (...lines) => lines.map((text) => send({ kind: 'line', line: { text, number: 1 } })).at(-1);
  return { mode, screen, enter, game: battle.game };
}

const lengthOf = (pauses) => pauses.reduce((total, { milliseconds }) => total + milliseconds, 0);

test.each([
  ['a miss', ['C1']],
  ['a hit', ['A1']],
  ['a sinking', ['A1', 'C1', 'B1']],
])('%s moves on the screen, for as long as the pace says', (_, lines) => {
  const [relaxed, normal, instant] = ['relaxed', 'normal', 'instant'].map((pace) =>
    twoPeople({ pace }).enter(...lines),
  );
  expect([relaxed, normal, instant].map(lengthOf)).toEqual([400, 300, 0]);
  expect(new Set(normal.map(({ screen }) => screen)).size).toBeGreaterThan(2);
});

test('a plain terminal has one pause, and no frames', () => {
  expect(twoPeople({ canPoint: false }).enter('A1')).toHaveLength(1);
});

test('a bar says whose turn it is', () => {
  const { screen, enter } = twoPeople();
  expect(screen()).toMatch(/>>> +Ann's turn +>>>/);
  enter('C1');
  expect(screen()).toMatch(/<<< +Bo's turn +<<</);
});

test('the key bar has only the words that work', () => {
  const wordsOf = ({ screen }) => /Type \+ Enter: +(.*)/.exec(screen())[1];
  expect(wordsOf(twoPeople())).toBe('Q quit  R move ships  D 10 shots each  hint  heat');
  expect(wordsOf(twoPeople({ rules: { coach: false, destroy: false } }))).toBe('Q quit  R move ships');
  const volley = twoPeople({ rules: { turn: 'salvo' } });
  volley.enter('A1');
  expect(wordsOf(volley)).toBe('Q quit  hint  heat');
});

test.each([true, false])('resigning and a shot at known water need a yes (full screen: %s)', (canPoint) => {
  const { mode, enter, game } = twoPeople({ canPoint, rules: { touch: false, turn: 'again' } });
  enter('A1 B1', 'A2');
  expect(mode.question).toMatch(/^A2 is water/);
  enter('', 'resign');
  expect(mode.question).toMatch(/^Resign/);
  enter('n');
  expect([game.moves.length, game.winner]).toEqual([2, undefined]);
  enter('A2', 'y', 'resign', 'y');
  expect([game.score(1).shots, game.winner]).toEqual([3, 1]);
});

test('keys that come while shots land are all played', async () => {
  const terminal = await startGame();
  await terminal.enter('A1\r', 'You fire at A1');
  await terminal.enter('B1\r', 'You fire at B1');
  await terminal.enter('C1\rD1\rE1\r', 'You sank the Carrier');
  expect(ownShots(terminal)).toEqual(['A1', 'B1', 'C1', 'D1', 'E1']);
});

test('Esc dismisses an error, and only then leaves', async () => {
  const terminal = await startGame();
  await terminal.enter('K1\r', 'right edge');
  await terminal.enter(ESCAPE, /^(?![\s\S]*right edge)[\s\S]*your shot:$/);
  terminal.type(ESCAPE);
  expect(await terminal.exited).toBe(0);
});

test('? needs no Enter', async () => {
  const terminal = await startGame();
  await terminal.enter('?', 'aim at the next untried cell');
  await terminal.enter(ESCAPE, PROMPT);
});

test('while the computer replies to one of several cells on a line, nobody is asked for a shot', async () => {
  const terminal = await startGame();
  await terminal.enter('A9 B9 C9\r', /C9: miss[\s\S]*your shot:$/);
  expect(terminal.raw()).not.toContain('Computer, your shot');
});
