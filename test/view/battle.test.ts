import { stripVTControlCharacters } from 'node:util';
import fc from 'fast-check';
import picocolors from 'picocolors';
import { expect, test } from 'vitest';
import { Chart } from '../../src/engine/chart.ts';
import { cellAt, cellName } from '../../src/engine/grid.ts';
import { randomLayout } from '../../src/engine/layouts/random-layout.ts';
import { Random } from '../../src/engine/random.ts';
import { newRecord, seenBy } from '../../src/engine/record.ts';
import { PRESETS } from '../../src/engine/rules.ts';
import { shipFrom } from '../../src/engine/ship.ts';
import { play } from '../../src/engine/table.ts';
import { cellsIn } from '../../src/engine/view.ts';
import { drawEnding } from '../../src/features/play/ending-view.ts';
import { parseCell } from '../../src/notation/cell.ts';
import { parseShips } from '../../src/notation/ship.ts';
import { drawBattle } from '../../src/view/screen/battle.ts';
import { drawFleetScene } from '../../src/view/screen/fleet.ts';
import { logOf } from '../../src/view/screen/log.ts';
import { cellIn } from '../../src/view/screen/picture.ts';

const occupants = { 1: { kind: 'human' }, 2: { kind: 'easy' } };

function recordAfter(rules, seed, moves) {
  const random = new Random(seed);
  const fleets = { 1: randomLayout(rules, random), 2: randomLayout(rules, random) };
  const record = newRecord({ rules, occupants, fleets });
  const { game } = record;
  while (game.moves.length < moves && !game.winner) {
    play(record, {
      kind: 'fire',
      cells: random.sample(cellsIn(game.view(game.turn), 'untried'), game.shotsDue),
    });
  }
  return seenBy(record, 1);
}

const side = fc.integer({ min: 10, max: 26 });
const rulesets = fc
  .record({ preset: fc.constantFrom(...Object.values(PRESETS)), columns: side, rows: side })
  .map(({ preset, columns, rows }) => ({ ...preset, size: { columns, rows } }));
const spaces = fc.record({
  width: fc.integer({ min: 40, max: 220 }),
  height: fc.integer({ min: 20, max: 70 }),
});
const styles = fc.record({
  colors: fc.boolean().map(picocolors.createColors),
  marks: fc.constant('standard'),
  theme: fc.constant('ascii'),
  letteredRows: fc.boolean(),
});
const someCell = ({ size }, number) => cellAt(size, number % (size.columns * size.rows));

const sceneOf = (record, aim) => ({
  record,
  target: 2,
  focus: aim,
  overlay: { aim },
  sign: '',
  notices: [],
  keys: [['Q', 'quit']],
  prompt: () => ['PROMPT'],
});

/** The lines without colour, once they are found to fit the window and to be ASCII. */
function fitted(lines, { width, height }) {
  const text = lines.map(stripVTControlCharacters);
  expect(text.length).toBeLessThanOrEqual(height);
  expect(text.filter((line) => line.length > width || /[^ -~]/.test(line))).toEqual([]);
  return text;
}

/** The characters that a click on this cell could fall on. */
function charactersOf(picture, text, cell) {
  const isOnCell = (x, y) => cellName(cellIn(picture, { x, y }) ?? { column: 0, row: -1 }) === cellName(cell);
  return text.map((line, y) => [...line].filter((_, x) => isOnCell(x, y)).join('')).join('');
}

test('in any window a battle fits, and shows the crosshair where a click finds it, and the last shots', () => {
  fc.assert(
    fc.property(rulesets, spaces, styles, fc.nat(), (rules, space, style, seed) => {
      const record = recordAfter(rules, seed, 2 + (seed % 12));
      const aim = someCell(rules, seed);
      const picture = drawBattle(sceneOf(record, aim), space, style);
      const text = fitted(picture.lines, space);
      expect(charactersOf(picture, text, aim)).toMatch(/\[.\]|>[.ox~-]/);
      expect(text.join('\n')).toMatch(/You fire[\s\S]*Q quit\n *PROMPT$/);
    }),
  );
});

test('in any window the ghost is in view, and an ending fits', () => {
  fc.assert(
    fc.property(rulesets, spaces, styles, fc.nat(), (rules, space, style, seed) => {
      const start = someCell(rules, seed);
      const sea = { view: new Chart(rules), ghost: { ship: shipFrom(start, 'down', 4), isRefused: true } };
      const scene = { heading: 'Fleet', sea, notices: [], noticeLines: 2, prompt: () => ['PROMPT'] };
      const picture = drawFleetScene(scene, space, style);
      expect(charactersOf(picture, fitted(picture.lines, space), start)).toContain('!');

      const record = recordAfter(rules, seed, Number.POSITIVE_INFINITY);
      const ending = drawEnding({ record, wins: { 1: 2, 2: 1 }, notices: [] }, space, style);
      expect(fitted(ending, space).join('\n')).toMatch(/wins? in \d+ shots[\s\S]*you lead 2-1/);
    }),
    { numRuns: 30 },
  );
});

test('no window is too small to draw in', () => {
  const tiny = fc.record({ width: fc.integer({ min: 1, max: 39 }), height: fc.integer({ min: 1, max: 19 }) });
  const [record, over] = [9, Number.POSITIVE_INFINITY].map((moves) => recordAfter(PRESETS.salvo, 1, moves));
  const scene = {
    heading: 'Fleet',
    sea: { view: record.game.view(1) },
    notices: [],
    prompt: () => ['PROMPT'],
  };
  fc.assert(
    fc.property(tiny, styles, (space, style) => {
      for (const { lines } of [
        drawBattle(sceneOf(record, parseCell('J10')), space, style),
        drawFleetScene(scene, space, style),
      ]) {
        expect(lines.length).toBeLessThanOrEqual(space.height);
        expect(lines.at(-1)).toContain('PROMPT');
      }
      expect(drawEnding({ record: over, wins: { 1: 1, 2: 0 }, notices: [] }, space, style).join()).toContain(
        'Series',
      );
    }),
  );
});

const PLAIN = {
  colors: picocolors.createColors(false),
  marks: 'standard',
  theme: 'ascii',
  letteredRows: false,
};
const screenOf = (rules, space) =>
  drawBattle(sceneOf(recordAfter(rules, 1, 2), parseCell('A1')), space, PLAIN).lines.join('\n');

test('the result of the last shots is the last thing to go', () => {
  expect(screenOf(PRESETS.classic, { width: 40, height: 3 })).toMatch(
    /^.*You fire.*\n.*Computer fires.*\nPROMPT$/,
  );
});

test.each([
  [10, 60, 20],
  [15, 80, 24],
  [26, 120, 40],
])('two grids of %i stand whole and side by side at %ix%i', (length, width, height) => {
  const screen = screenOf({ ...PRESETS.salvo, size: { columns: length, rows: length } }, { width, height });
  expect(screen).toMatch(
    new RegExp(`Your fleet.*Enemy waters[^]*\n *${length} .* ${length} [^]*You fire 5 shots`),
  );
});

test('no line ends in a coloured blank, which some terminals would trim', () => {
  const style = { ...PLAIN, colors: picocolors.createColors(true) };
  const scene = sceneOf(recordAfter(PRESETS.classic, 1, 2), parseCell('J5'));
  const { lines } = drawBattle(scene, { width: 80, height: 24 }, style);
  const coloured = lines.map(stripVTControlCharacters).filter((line) => /BATTLESHIP|A +B|^ *\d+ /.test(line));
  expect(coloured).toHaveLength(12);
  expect(coloured.filter((line) => line.endsWith(' '))).toEqual([]);
});

test('both sides count their shots in one form, the longer where it fits', () => {
  expect(screenOf(PRESETS.salvo, { width: 80, height: 24 })).toMatch(/fleet +5 shots +Enemy.* 5 shots\n/);
  expect(screenOf(PRESETS.salvo, { width: 140, height: 45 })).toMatch(/(5 shots, \d hits?\b.*){2}/);
});

function screenBetween(players, width) {
  const record = { ...recordAfter(PRESETS.classic, 1, 2), occupants: players };
  return drawBattle(sceneOf(record, parseCell('A1')), { width, height: 20 }, PLAIN).lines.join('\n');
}

test('the summary of the other side says whose it is', () => {
  expect(screenBetween(occupants, 40)).toContain('Yours: ');
  expect(screenBetween({ 1: { kind: 'hard' }, 2: { kind: 'easy' } }, 40)).toContain('Player 1: ');
});

test('a name of wide characters takes the place of twice as many narrow ones', () => {
  const screenFor = (name) => screenBetween({ 1: { kind: 'human', name }, 2: { kind: 'human' } }, 80);
  expect(screenFor('艦長🚢e\u0301').replaceAll('艦長🚢e\u0301', 'Captain')).toBe(screenFor('Captain'));
});

test.each([
  [0.23, '   [23]   23 23 '],
  [1, '  [100]  100   100 '],
])(
  'in narrow cells a chance of %f keeps all its digits and touches no other, also under the crosshair',
  (chance, row) => {
    const scene = sceneOf(recordAfter(PRESETS.classic, 1, 0), parseCell('B1'));
    const overlay = { ...scene.overlay, chances: Array(100).fill(chance) };
    const { lines } = drawBattle({ ...scene, overlay }, { width: 80, height: 24 }, PLAIN);
    expect(lines.join('\n').replaceAll('@', ' ')).toContain(` 1 ${row}`);
  },
);

function logAfter(order) {
  const ships = parseShips('A1 C3');
  const rules = { ...PRESETS.salvo, fleet: [1, 1] };
  const record = newRecord({ rules, occupants, fleets: { 1: ships, 2: ships } });
  play(record, { ...order, cells: order.cells.split(' ').map(parseCell) });
  return logOf(record, record.game.moves).map(({ text }) => text);
}

test('the cell of a one-cell ship is said once', () => {
  expect(logAfter({ kind: 'fire', cells: 'A1 B2' })).toEqual([
    'You fire 2 shots: hit A1, miss B2. You sank the Launch!',
  ]);
});

test('no shot of a destroy is told after the winning one', () => {
  expect(logAfter({ kind: 'destroy', cells: 'A1 J9 C3' })).toEqual([
    'Computer fires at J9: miss.',
    'You fire 2 shots: hit A1 C3. You sank the Launch and Skiff!',
  ]);
});
