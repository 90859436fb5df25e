// Two properties that know nothing of how the readers work, nor of any list of usual mistakes.
import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { cellName } from '../../../src/engine/grid.ts';
import { Random } from '../../../src/engine/random.ts';
import { shipLength, shipName, sortedFleet } from '../../../src/engine/ship.ts';
import { readBoard } from '../../../src/notation/board/read.ts';
import { plainText } from '../../../src/notation/text.ts';
import { decodeText } from '../../../src/system/decode.ts';
import { fixture } from '../../support/cli.ts';
import { numberedFile } from './numbered-lists.ts';
import { randomFile } from './random-dialects.ts';

/** `BOARD_RUNS=200000` is the long run. */
const RUNS = Number(process.env.BOARD_RUNS ?? 1500);

const FIXTURES = readdirSync(fixture('boards'), { recursive: true })
  .filter((name) => name.includes('.'))
  .map((name) => ({ text: plainText(decodeText(readFileSync(fixture(`boards/${name}`)))), options: {} }));

const resultOf = ({ valid, ships, rules, problems, assumed }) =>
  JSON.stringify([valid, ships, rules, problems.length, assumed]);

/** What the files have beside their cells: comments, titles, a legend, rules, labels, ruled lines, YAML's dashes, keys and the ships' numbers. */
const NO_CELLS = new RegExp(
  [
    /# a [a-z ]+|Team 7|Player 1|My fleet|Jo\b|Home waters|Мoй флoт|C = Carrier.*/,
    /^\W?(?:size|fleet|touch|turn|cells|origin) .*|"rules":\s*\{[^}]*\}|^rules:(?:\n .*)+/,
    /^[\ufeff \t|,;]*(?:A[ \t|,;]*B[ \t|,;]*C[ \t|,;]*D[ \t|,;]*E|0?[ \t|,;]*1[ \t|,;]*2[ \t|,;]*3[ \t|,;]*4[ \t|,;]*5).*/,
    /^\|--.*|^ {2,}(?:- )+(?=\S)/,
    /[a-z]{3,}"?:|null|false|^\d(?=,[A-Z][a-z]{3})/,
  ]
    .map(({ source }) => source)
    .join('|'),
  'gm',
);

/** Where the cells of a list stand, or the marks of a grid. */
function cellSpans(text, marks) {
  const escaped = marks
    ?.filter(Boolean)
    .map((mark) => mark.replace(/\W/gu, (each) => (each < '~' ? `\\${each}` : each)));
  const pattern = marks
    ? new RegExp(escaped.sort((a, b) => b.length - a.length).join('|'), 'g')
    : /\b(?:[a-z]\d+|\d+[a-z]?)\b/gi;
  const body = text.replace(NO_CELLS, ({ length }) => '\0'.repeat(length));
  return Array.from(body.matchAll(pattern), ({ 0: written, index }) => ({
    written,
    start: index,
    end: index + written.length,
  }));
}

/** A mark becomes water or a ship, whichever it was not; or it goes, with what parts it from the next. */
function editedGrid(random, text, taken) {
  // The label of row 10 is no pair of marks.
  const spans = cellSpans(
    text.replace(/^10(?= )/m, '\0\0'),
    taken.map(({ text }) => text),
  );
  const index = random.below(spans.length);
  const [previous, { written, start, end }, next] = [spans[index - 1], spans[index], spans[index + 1]];
  if (random.below(2)) {
    const isInRow = (from, to) => !/[\r\n\]]/.test(text.slice(from, to));
    if (next && isInRow(end, next.start)) return text.slice(0, start) + text.slice(next.start);
    if (previous && isInRow(previous.end, start)) return text.slice(0, previous.end) + text.slice(end);
    // Where each cell has a line, that would still be water without its mark.
    return text.slice(0, start).replace(/.*$/, '') + text.slice(end).replace(/.*/, '');
  }
  const { meaning } = taken.find(({ text }) => text === written);
  const other = random.pick(taken.filter((each) => each.meaning !== meaning)).text;
  // In YAML, a bare `#` would open a comment.
  return text.slice(0, start) + other.replace('#', '*').padEnd(1) + text.slice(end);
}

/** A cell or a number becomes another, or it goes. One that only repeats a neighbour or a length may go unnoticed. */
function editedList(random, text, { rules, ships }) {
  const spans = cellSpans(text);
  const index = random.below(spans.length);
  const { written, start, end } = spans[index];
  const near = [...spans.slice(Math.max(index - 3, 0), index), ...spans.slice(index + 1, index + 4)];
  const isSpare =
    near.some((each) => each.written === written) || ships.some((ship) => `${shipLength(ship)}` === written);
  if (!isSpare && random.below(2)) return text.slice(0, start) + text.slice(end);
  const cell = cellName({ column: random.below(rules.size.columns), row: random.below(rules.size.rows) });
  const number = `${random.below(10 ** Math.min(written.length, 2))}`.padStart(written.length, '0');
  const other = /^\d+$/.test(written) ? number : /^\d/.test(written) ? cell.slice(1) + cell[0] : cell;
  return other === written.toUpperCase()
    ? editedList(random, text, { rules, ships })
    : text.slice(0, start) + other + text.slice(end);
}

test('no cell of a valid board is ignored', { timeout: 0 }, () => {
  const ignored = [];
  const refused = [];
  for (let seed = 0; seed < RUNS && ignored.length < 5; seed++) {
    const random = new Random(seed);
    const { text, options } = seed % 4 === 0 ? random.pick(FIXTURES) : randomFile(random);
    const before = readBoard(text, { ...options, explain: true });
    if (!before.valid) {
      refused.push(before.problems[0].message);
      continue;
    }
    const { shape, taken } = before.explanation;
    const edited = shape.includes('grid')
      ? editedGrid(random, text, taken)
      : editedList(random, text, before);
    if (resultOf(readBoard(edited, options)) === resultOf(before)) ignored.push({ seed, edited });
  }
  expect(ignored).toEqual([]);
  // By a rare chance, the bare numbers of a list make two legal fleets.
  expect(refused.filter((message) => !message.startsWith('this could be'))).toEqual([]);
  expect(refused.length).toBeLessThan(RUNS / 10_000);
  if (process.env.BOARD_RUNS) console.log(`${refused.length} of ${RUNS} were refused before any change`);
});

test('a fleet written as numbers is read rightly or refused, whatever their order', { timeout: 0 }, () => {
  const misread = [];
  let accepted = 0;
  for (let seed = 0; seed < RUNS && misread.length < 5; seed++) {
    const { text, options, ships, fields } = numberedFile(new Random(seed));
    // Under `--strict`, as a warning says that touching ships could be other ones.
    const { problems, ships: read } = readBoard(text, options);
    if (problems.length > 0) continue;
    accepted++;
    const [got, wanted] = [read, sortedFleet(ships)].map((fleet) => fleet.map(shipName).join(' '));
    if (got !== wanted) misread.push({ seed, fields, text, got, wanted });
  }
  expect(misread).toEqual([]);
  // Refusing them all would pass too.
  expect(accepted).toBeGreaterThan(RUNS / 3);
  if (process.env.BOARD_RUNS) console.log(`${accepted} of ${RUNS} read rightly, and the others refused`);
});
