import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cellName, columnName } from '../../../src/engine/grid.ts';
import { positionProblems } from '../../../src/engine/layouts/judge.ts';
import { randomLayout } from '../../../src/engine/layouts/random-layout.ts';
import { Random } from '../../../src/engine/random.ts';
import { PRESETS } from '../../../src/engine/rules.ts';
import {
  covers,
  placements,
  shipCells,
  shipLength,
  shipName,
  sortedFleet,
} from '../../../src/engine/ship.ts';
import { readAnyBoard, readBoard } from '../../../src/notation/board/read.ts';
import { BOARD_FORMATS, writeBoard } from '../../../src/notation/board/write.ts';
import { decodeText } from '../../../src/notation/text.ts';
import { fixture } from '../../support/cli.ts';

const RUNS = { numRuns: 1500 };
const oneOf = fc.constantFrom;
const count = (length, make) => Array.from({ length }, (_, index) => make(index));
const cellsOf = (ships) => ships.flatMap(shipCells).map(cellName).sort();

const presetBoards = fc.tuple(oneOf(...Object.values(PRESETS)), fc.nat()).map(([rules, seed]) => ({
  rules,
  ships: sortedFleet(randomLayout(rules, new Random(seed))),
}));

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

const savings = fc.record({
  title: oneOf('', 'My fleet', '# a remark', 'Player 1'),
  end: oneOf('\n', '\r\n', '\r'),
  last: fc.boolean(),
  mark: oneOf('', '\ufeff'),
});
const saved = (lines, { title, end, last, mark }) =>
  mark + [...(title ? [title] : []), ...lines].join(end) + (last ? end : '');

const grids = fc
  .record({
    separator: oneOf('', ' ', '|', ' | ', ',', ';', '\t', ', '),
    water: oneOf('.', '~', '_', '-', '0', 'o', ' ', '', 'water', '·'),
    mark: oneOf('X', '#', '*', '1', 'S', 'letter', 'length'),
    labels: oneOf('none', 'none', 'letters across', 'letters down', 'from 0'),
    border: fc.boolean(),
  })
  .filter(({ separator, water }) => water.length === 1 || !['', ' '].includes(separator));

function draw({ ships }, { separator, water, mark, labels, border }) {
  const markAt = (cell) => {
    const index = ships.findIndex((ship) => covers(ship, cell));
    if (index < 0) return water;
    return { letter: columnName(index), length: String(shipLength(ships[index])) }[mark] ?? mark;
  };
  const [across, down] =
    {
      'letters across': [columnName, (index) => index + 1],
      'letters down': [(index) => index + 1, columnName],
      'from 0': [String, String],
    }[labels] ?? [];
  const edge = border && separator.includes('|') ? '|' : '';
  const line = (label, cells) =>
    edge + (across ? String(label).padStart(2) + (separator || ' ') : '') + cells.join(separator) + edge;
  const rows = count(10, (row) =>
    line(
      down?.(row),
      count(10, (column) => markAt({ column, row })),
    ),
  );
  return across ? [line('', count(10, across)), ...rows] : rows;
}

const lists = fc.record({
  form: oneOf('ends', 'direction', 'cells'),
  separator: oneOf(' ', ',', ';', ':', '\t', ', '),
  name: oneOf('', 'Boat'),
  lengthFirst: fc.boolean(),
  lower: fc.boolean(),
});

function list({ ships }, { form, separator, name, lengthFirst, lower }) {
  return ships.map((ship) => {
    const place = {
      ends: [ship.to, ship.from].map(cellName),
      direction: [cellName(ship.from), ship.from.row === ship.to.row ? 'H' : 'V'],
      cells: shipCells(ship).map(cellName),
    }[form];
    const line = [name, ...(lengthFirst ? [shipLength(ship), ...place] : [...place, shipLength(ship)])]
      .filter(Boolean)
      .join(separator);
    return lower ? line.toLowerCase() : line;
  });
}

test('a written board reads back the same under any rules, with and without the short cut', () => {
  fc.assert(
    fc.property(anyBoards, oneOf(...BOARD_FORMATS), (board, format) => {
      for (const read of [readBoard, readAnyBoard]) {
        expect(read(writeBoard(board, format), {})).toMatchObject({ ...board, problems: [] });
      }
    }),
    { numRuns: 600 },
  );
});

test('a board drawn in any dialect is read back', () => {
  fc.assert(
    fc.property(presetBoards, grids, savings, (board, dialect, saving) => {
      const text = saved(draw(board, dialect), saving);
      const reading = readAnyBoard(text, { rules: board.rules });
      expect(reading.valid).toBe(true);
      expect(cellsOf(reading.ships)).toEqual(cellsOf(board.ships));
      if (reading.problems.length === 0) expect(reading.ships).toEqual(board.ships);
      expect(readBoard(text, { rules: board.rules })).toEqual(reading);
    }),
    RUNS,
  );
});

test('a board listed in any dialect is read back', () => {
  fc.assert(
    fc.property(presetBoards, lists, savings, (board, dialect, saving) => {
      const { ships, problems } = readBoard(saved(list(board, dialect), saving), { rules: board.rules });
      expect([ships.map(shipName), problems]).toEqual([board.ships.map(shipName), []]);
    }),
    RUNS,
  );
});

test('damaged files are answered with located problems, and the short cut changes no verdict', () => {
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
      const { valid, ships, problems } = readBoard(text);
      expect(valid || problems.length > 0).toBe(true);
      for (const { line, column } of problems) expect(Math.min(line, column)).toBeGreaterThanOrEqual(1);
      expect(readAnyBoard(text, {})).toMatchObject({ valid, ships });
    }),
    { numRuns: 2500 },
  );
});
