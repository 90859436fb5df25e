import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { judgeLayout, positionProblems } from '../../../src/engine/layouts/judge.ts';
import { Random } from '../../../src/engine/random.ts';
import { placements, shipLength, sortedFleet } from '../../../src/engine/ship.ts';
import { readBoard } from '../../../src/notation/board/read.ts';
import { shipsOnlyIn } from '../../../src/notation/board/reading.ts';
import { writeBoard } from '../../../src/notation/board/write.ts';
import { ruleLines } from '../../../src/notation/rules.ts';
import { LINE_BREAK } from '../../../src/notation/text.ts';
import { BOARD_FORMATS } from '../../../src/notation/values.ts';
import { decodeText } from '../../../src/system/decode.ts';
import { fixture } from '../../support/cli.ts';
import { cellsOf, DAMAGES, randomFile } from './random-dialects.ts';

/** `BOARD_RUNS=200000` is the long run. */
const RUNS = Number(process.env.BOARD_RUNS ?? 1500);
const oneOf = fc.constantFrom;
const count = (length, make) => Array.from({ length }, (_, index) => make(index));

/** Any size, from one ship to a grid as full as 50 ships make it. The fleet is whatever fitted. */
const side = fc.oneof(fc.integer({ min: 2, max: 5 }), fc.integer({ min: 2, max: 26 }));
const anyBoards = fc
  .tuple(side, side, fc.boolean(), fc.integer({ min: 1, max: 70 }), fc.nat())
  .map(([columns, rows, touch, tries, seed]) => {
    const random = new Random(seed);
    const rules = { size: { columns, rows }, fleet: [], touch, turn: 'again' };
    const placed = [];
    for (let each = 0; each < tries && placed.length < 50; each++) {
      const length = random.pick(count(Math.min(Math.max(columns, rows), 6), (index) => index + 1));
      const ship = random.pick(placements(rules.size, length));
      if (positionProblems(rules, placed, ship).length === 0) placed.push(ship);
    }
    const ships = sortedFleet(placed);
    return { rules: { ...rules, fleet: ships.map(shipLength) }, ships };
  });

test('a written board reads back the same under any rules', () => {
  fc.assert(
    fc.property(anyBoards, oneOf(...BOARD_FORMATS), (board, format) => {
      const text = writeBoard(board, format);
      expect(readBoard(text)).toMatchObject({ ...board, problems: [] });
      expect(readBoard(text, { only: [format] })).toEqual(readBoard(text));
      expect(readBoard(text).assumed).toBeUndefined();
    }),
    { numRuns: 600 },
  );
});

/** The first few of the seeded files for which something does not hold. */
function failures(damageOf, holds) {
  const found = [];
  for (let seed = 0; seed < RUNS && found.length < 3; seed++) {
    const file = randomFile(new Random(seed), damageOf(seed));
    const reading = readBoard(file.text, file.options);
    if (!holds(reading, file)) found.push({ seed, text: file.text, problems: reading.problems });
  }
  return found;
}

const isAsSeen = (reading, { rules, cells }) =>
  cellsOf(reading.ships) === cells && ruleLines(reading.rules).join() === ruleLines(rules).join();

test('a board in a random dialect is read back', { timeout: 0 }, () => {
  const isReadBack = (reading, file) =>
    reading.valid &&
    isAsSeen(reading, file) &&
    (reading.problems.length > 0 || shipsOnlyIn(reading.ships, file.ships).length === 0);
  // By a rare chance, the bare numbers of a list make two legal fleets, and it must be refused.
  let doubtful = 0;
  const holds = (reading, file) => {
    const isDoubtful = !reading.valid && reading.problems[0].message.startsWith('this could be');
    doubtful += Number(isDoubtful);
    return isDoubtful || isReadBack(reading, file);
  };
  expect(failures(() => undefined, holds)).toEqual([]);
  expect(doubtful).toBeLessThan(RUNS / 10_000);
});

test('a damaged board is refused, or has the ships and rules that a person sees', { timeout: 0 }, () => {
  const isHonest = (reading, file) =>
    reading.valid ? isAsSeen(reading, file) : reading.problems.length <= 12;
  expect(failures((seed) => DAMAGES[seed % DAMAGES.length], isHonest)).toEqual([]);
});

test.each([105_241, 146_593])('a misread second fleet gets one problem of each kind (seed %i)', (seed) => {
  const { text, options } = randomFile(new Random(seed), DAMAGES[seed % DAMAGES.length]);
  const codes = readBoard(text, options).problems.map(({ code }) => code);
  expect(codes.toSorted()).toEqual(['fleet', 'off-board', 'overlap', 'syntax', 'touching']);
});

test('a garbled file has a legal fleet, or problems that point into its text', () => {
  const texts = readdirSync(fixture('boards'), { recursive: true })
    .filter((name) => name.includes('.'))
    .map((name) => decodeText(readFileSync(fixture(`boards/${name}`))));
  const piece = fc.oneof(
    oneOf(...'\n\r\t ,;|#.-_"[]{}:0159AJXhv\0\x1b', '', 'size 2\n', 'null', '🚢'),
    fc.string({ unit: 'binary', maxLength: 3 }),
  );
  const edits = fc.array(fc.tuple(fc.nat(), oneOf(0, 1, 1, 5, 40, 999), piece), {
    minLength: 1,
    maxLength: 4,
  });
  fc.assert(
    fc.property(oneOf(...texts), edits, (whole, changes) => {
      const text = changes.reduce((left, [place, cut, added]) => {
        const at = place % (left.length + 1);
        return left.slice(0, at) + added + left.slice(at + cut);
      }, whole);
      const { valid, rules, ships, problems } = readBoard(text);
      if (valid) expect(judgeLayout(rules, ships)).toEqual([]);
      const lines = text.replace(/^\ufeff/, '').split(LINE_BREAK);
      for (const { line, column, excerpt = lines[line - 1] } of problems) {
        expect(excerpt.trim()).toBe(lines[line - 1].trim());
        expect(column).toBeLessThanOrEqual(excerpt.length + 1);
      }
    }),
    { numRuns: 1000 },
  );
});
