import fc from 'fast-check';
import { expect, test } from 'vitest';
import { refusalOf } from '../../../src/engine/problem.ts';
import { writePuzzle } from '../../../src/features/puzzle/notation/grid.ts';
import { readPuzzle } from '../../../src/features/puzzle/notation/read.ts';
import { SMALL } from './samples.ts';

const LINK = 'https://puzz.link/p?battleship/4/4/311130213o0k/3/31s/21o/11g';
const BOATS = '4x4f3,1,1,1:3,1,1,1,3,0,2,1,LiW';

test.each([
  ['other line endings and a byte-order mark', `\ufeff${SMALL.replaceAll('\n', '\r\n')}`],
  ['comments and blank lines', `# From the paper\n\n${SMALL.replaceAll('\n', ' # note\n\n')}`],
  ['no spaces', SMALL.replaceAll(' ', '')],
  ['tabs and an indent', SMALL.replaceAll(' ', '\t').replace(/^/gm, '  ')],
  ['capitals', SMALL.toUpperCase()],
  ['a puzz.link address', `${LINK}\n`],
  ['an ID of boats', `# easy\r\n ${BOATS} # note\r\n`],
  ['marks after it', `${SMALL}B1 ship\nundo\nhint\n`],
])('a puzzle reads the same with %s', (_, text) => {
  expect(writePuzzle(readPuzzle(text))).toBe(SMALL);
});

test('both addresses have every given, hidden totals, and grids that are not square', () => {
  const expected = 'puzzle 1\nfleet 3,2,2,1,1,1\n ~  ^  v  <  ?\n >  +  o  S  17\n ?  1  2 10\n';
  const link = 'puzz.link/p?battleship/4/2/g12a.-110123456.//c';
  expect(writePuzzle(readPuzzle(link))).toBe(expected);
  expect(writePuzzle(readPuzzle('4x2f3deS:-,1,2,10,-,17,WTBLRCSV'))).toBe(expected);
});

test('whatever is written reads back', () => {
  const side = fc.integer({ min: 2, max: 26 });
  const totals = (length) => fc.array(fc.option(fc.nat(26)), { minLength: length, maxLength: length });
  const given = fc.constantFrom(null, 'water', 'single', 'left', 'right', 'top', 'bottom', 'middle', 'ship');
  const puzzles = fc.tuple(side, side).chain(([columns, rows]) =>
    fc.record({
      size: fc.constant({ columns, rows }),
      fleet: fc.constant([12, 3, 3]),
      rowTotals: totals(rows),
      columnTotals: totals(columns),
      givens: fc.array(given, { minLength: columns * rows, maxLength: columns * rows }),
    }),
  );
  fc.assert(fc.property(puzzles, (puzzle) => void expect(readPuzzle(writePuzzle(puzzle))).toEqual(puzzle)));
});

test.each([
  ['', '1:1 syntax', 'it is empty'],
  [SMALL.replace('puzzle 1\n', ''), '1:1 syntax', 'begins with the line "puzzle 1"'],
  [SMALL.replace('puzzle 1', 'puzzle 2'), '1:1 syntax', 'not version "2"'],
  [SMALL.replace('fleet 3,2,1\n', ''), '2:1 syntax', 'lengths must come next'],
  [SMALL.replace('3,2,1', '3,0'), '2:1 syntax', 'each 1 to 26'],
  [SMALL.replace('~', 'x'), '5:5 syntax', '"x" is not a cell'],
  [SMALL.replace('~ ', ''), '5:1 grid-size', 'has 3 cells, but the first has 4'],
  [SMALL.replace('  0', ''), '4:8 syntax', 'then one total'],
  [SMALL.replace('  0', ' 0 1'), '4:9 syntax', 'then one total'],
  [SMALL.replace('  0', ' 27'), '4:9 syntax', 'at most 26'],
  [SMALL.replace('3 1 1 1', '3 1 11'), '7:1 grid-size', 'has 3 totals'],
  [SMALL.replace('3 1 1 1\n', ''), '6:1 syntax', "before the line of the columns' totals"],
  [`${SMALL}3 1 1 1\n`, '8:1 syntax', 'the puzzle ended before this line'],
  [`${SMALL}E1 ship\n`, '8:1 off-board', 'beyond the right edge'],
  [SMALL + SMALL, '8:1 syntax', 'a second puzzle'],
  [`puzzle 1\nfleet 1\n${'. . 0\n'.repeat(27)}0 0`, '29:1 grid-size', 'from 2 to 26 rows'],
  ['https://puzz.link/p?nurikabe/4/4/g', '1:1 syntax', 'address of a Battleship puzzle'],
  [LINK.replace('4/4', '4/40'), '1:32 grid-size', 'from 2 to 26 rows'],
  [LINK.replace('0k', '0j'), '1:48 syntax', 'expected a cell'],
  [LINK.replace('0k', '0l'), '1:47 grid-size', 'past the last cell'],
  [LINK.replace('0k', '7k'), '1:46 not-straight', 'no part of a straight ship'],
  [LINK.replace('21o', '22u'), '1:54 not-straight', 'not one straight line'],
  [LINK.replace(/\/3\/.*/, '//p'), '1:48 fleet', 'no fleet of straight ships'],
  [`${LINK}/11g`, '1:63 syntax', 'expected nothing more'],
  [BOATS.replace('f3', 'f4'), '1:4 fleet', 'a count for each length'],
  [BOATS.replace('2,1,', '2,'), '1:27 syntax', 'one of 8 totals'],
  [`${BOATS}Q`, '1:32 syntax', 'a small letter or one of'],
  [`${BOATS}f`, '1:32 grid-size', 'past the last cell'],
])('wrong text %# gets its place and cause', (text, where, cause) => {
  const [{ line, column, code, message }] = refusalOf(() => readPuzzle(text)).problems;
  expect([`${line}:${column} ${code}`, message]).toEqual([where, expect.stringContaining(cause)]);
});

test('a changed character gives another puzzle or a located problem, and never a crash', () => {
  const property = fc.property(
    fc.constantFrom(SMALL, LINK, BOATS),
    fc.nat(),
    fc.constantFrom(...'0159az.,/-?:#SLx \n', ''),
    (text, place, character) => {
      const index = place % text.length;
      const refusal = refusalOf(() => readPuzzle(text.slice(0, index) + character + text.slice(index + 1)));
      if (refusal) expect(refusal.problems[0].line).toBeGreaterThan(0);
    },
  );
  fc.assert(property, { numRuns: 2000 });
});
