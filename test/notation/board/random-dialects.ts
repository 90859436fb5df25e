// Writes a board in a random dialect, and damages it. Each file comes with what a person would see in it.

import { stringify } from 'yaml';
import { cellName, columnName } from '../../../src/engine/grid.ts';
import { randomLayout } from '../../../src/engine/layouts/random-layout.ts';
import { PRESETS } from '../../../src/engine/rules.ts';
import { covers, shipCells, shipLength } from '../../../src/engine/ship.ts';
import { ruleLines, rulesJson } from '../../../src/notation/rules.ts';

const RULES = [
  PRESETS.standard,
  PRESETS.classic,
  PRESETS.russian,
  { size: { columns: 8, rows: 8 }, fleet: [5, 4, 3, 2], touch: true, turn: 'single' },
  { size: { columns: 12, rows: 9 }, fleet: [4, 4, 3, 2, 2, 1], touch: false, turn: 'single' },
];
const NAMES = { 5: 'Carrier', 4: 'Battleship', 3: 'Cruiser', 2: 'Patrol Boat', 1: 'Dinghy' };
const KEYS = [
  { name: 'name', length: 'length', way: 'direction', start: 'start', end: 'end', cells: 'cells' },
  { name: 'Ship', length: 'Size', way: 'Orientation', start: 'From', end: 'To', cells: 'Coords' },
  { name: 'Schiff', length: 'Länge', way: 'Richtung', start: 'Anfang', end: 'Ziel', cells: 'Felder' },
  { name: 'Alus', length: 'Pituus', way: 'Suunta', start: 'Alku', end: 'Loppu', cells: 'Ruudut' },
];

const count = (length, make) => Array.from({ length }, (_, index) => make(index));
const isAcross = ({ from, to }) => from.row === to.row;
const oneOf = (random, ...choices) => random.pick(choices);
const shuffled = (random, items) => random.sample(items, items.length);

export const cellsOf = (ships) => ships.flatMap(shipCells).map(cellName).sort().join(' ');

/** A grid, as text and as data. A damage is a change to its matrix of marks. */
function grid(random, { rules, ships }, isData, damage) {
  const separator = isData ? ',' : oneOf(random, '', '', ' ', ' ', '|', ' | ', ',', ';', '\t', ', ');
  const isWide = !['', ' '].includes(separator);
  const water = oneOf(random, '.', '.', '~', '_', '-', '0', 'o', ' ', '·', ...(isWide ? ['', 'water'] : []));
  const style = oneOf(random, 'X', '#', '*', '1', 'S', '■', 'letter', 'length');
  const markOf = (ship, index) =>
    ({ letter: columnName(index), length: `${shipLength(ship)}` })[style] ?? style;
  const matrix = count(rules.size.rows, (row) =>
    count(rules.size.columns, (column) => {
      const index = ships.findIndex((ship) => covers(ship, { column, row }));
      return index < 0 ? water : markOf(ships[index], index);
    }),
  );
  const row = random.pick([...matrix.keys()].filter((index) => matrix[index].includes(water)));
  const labels = count(matrix.length, (index) => index);
  const isShaped = !['dropped row', 'shifted row'].includes(damage);
  if (damage === 'dropped row') for (const rows of [matrix, labels]) rows.splice(row, 1);
  if (damage === 'shifted row') matrix[row] = oneOf(random, [water, ...matrix[row]], matrix[row].slice(1));
  if (damage === 'stray mark')
    matrix[row][matrix[row].indexOf(water)] = oneOf(random, markOf(ships[0], 0), 'Q', '@');
  const seen = matrix.flatMap((marks, row) =>
    marks.flatMap((mark, column) => (mark === water ? [] : cellName({ column, row }))),
  );
  // Blank water does not show where a row ends, so a person sees the ships where they have moved to.
  const cells =
    damage === 'stray mark' || !(isShaped || water.trim() === '') ? undefined : seen.sort().join(' ');
  if (isData) {
    const objects = matrix.map((marks) =>
      marks.map((mark) => ({ ship: mark === water ? null : mark, hit: false })),
    );
    const lines = water.length === 1 ? matrix.map((marks) => marks.join('')) : matrix;
    return {
      cells,
      key: oneOf(random, 'grid', 'board'),
      data: oneOf(random, matrix, matrix.flat(), objects, lines),
    };
  }
  const number = (index) => index + 1;
  const numbered =
    rules.size.columns > 10
      ? []
      : [
          [number, columnName],
          [String, String],
        ];
  const [across, down] = oneOf(random, [], [], [columnName, number], ...numbered);
  const edge = separator.includes('|') ? oneOf(random, '', '|') : '';
  const line = (label, marks) =>
    edge + (across ? `${label}`.padStart(2) + (separator || ' ') : '') + marks.join(separator) + edge;
  const header = across ? [line('', count(rules.size.columns, across))] : [];
  return { cells, lines: [...header, ...matrix.map((marks, index) => line(down?.(labels[index]), marks))] };
}

/** How a list writes a cell, as text and as data, and the options that this takes. */
function notation(random, { columns }) {
  const origin = random.below(2);
  const order = oneOf(random, 'row,column', 'column,row');
  const pair = (cell) => order.split(',').map((axis) => cell[axis] + origin);
  const index = ({ column, row }) => row * columns + column + origin;
  const [open, middle, close] = oneOf(
    random,
    '(,)',
    '[,]',
    '(;)',
    ['(', ', ', ')'],
    ['', ',', ''],
    ['', ' ', ''],
  );
  const lettered = { text: cellName, data: cellName, options: {} };
  const paired = {
    text: (cell) => open + pair(cell).join(middle) + close,
    data: pair,
    options: { cells: order, origin },
  };
  const [x, y] = oneOf(random, 'xy', ['col', 'row']);
  return oneOf(
    random,
    lettered,
    lettered,
    { ...lettered, text: (cell) => cellName(cell).toLowerCase() },
    { ...lettered, text: ({ column, row }) => `${row + 1}${columnName(column)}` },
    paired,
    paired,
    { ...paired, data: ({ column, row }) => ({ [y]: row + origin, [x]: column + origin }) },
    { text: index, data: index, options: { cells: 'index', origin } },
    columns > 10 || origin === 1 ? paired : { ...paired, text: (cell) => pair(cell).join('') },
  );
}

/** A ship a record, as lines, as a table and as data. */
function list(random, { rules, ships }, isData, damage) {
  const { text, data, options } = notation(random, rules.size);
  const write = isData ? data : text;
  const keys = random.pick(KEYS);
  const ways = oneOf(random, 'HV', 'hv', ['horizontal', 'vertical'], ['right', 'down'], ['East', 'South']);
  const form = oneOf(random, 'ends', 'way', 'cells');
  const hasLength = form === 'way' || oneOf(random, true, false, false);
  const places = { ends: ['ends'], way: ['start', 'way'], cells: ['cells'] }[form];
  const order = [
    ...oneOf(random, [], ['name']),
    ...shuffled(random, [...places, ...(hasLength ? ['length'] : [])]),
  ];
  const victim = random.pick(ships.filter((ship) => shipLength(ship) > 1));
  const records = shuffled(random, ships)
    .filter((ship) => damage !== 'dropped row' || ship !== victim)
    .map((ship) => {
      const fields = order.flatMap((field) => {
        if (field === 'ends')
          return [
            [keys.start, write(ship.from)],
            [keys.end, write(ship.to)],
          ];
        const value = {
          name: NAMES[shipLength(ship)],
          length: shipLength(ship),
          way: ways[isAcross(ship) ? 0 : 1],
          start: write(ship.from),
          cells: shipCells(ship).map(write),
        }[field];
        return [[keys[field], value]];
      });
      if (ship === victim && damage === 'contradicting word')
        fields.push([
          'axis',
          random.pick(isAcross(ship) ? ['vertical', 'V', 'down'] : ['horizontal', 'H', 'right']),
        ]);
      if (ship === victim && damage === 'stray mark')
        fields.push(['at', write({ column: ship.to.column + 1, row: ship.to.row + 1 })]);
      return fields;
    });
  const cells = damage ? undefined : cellsOf(ships);
  if (isData) {
    const shape = oneOf(random, Object.fromEntries, Object.fromEntries, (fields) =>
      fields.map(([, value]) => value),
    );
    return {
      cells,
      options,
      key: oneOf(random, 'ships', 'fleet'),
      data: records.map((fields) => shape(fields)),
    };
  }
  const separator = oneOf(random, ' ', ',', ';', '\t', ', ', ' | ');
  const words = (fields) => fields.map(([, value]) => [value].flat().join(' '));
  if (separator === ' ' || random.below(2))
    return { cells, options, lines: records.map((fields) => words(fields).join(separator)) };
  const quote = (field) => (field.includes(separator.trim() || separator) ? `"${field}"` : field);
  const header = records.reduce((a, b) => (a.length < b.length ? b : a)).map(([key]) => key);
  return {
    cells,
    options,
    lines: [header, ...records.map(words)].map((fields) => fields.map(quote).join(separator)),
  };
}

/** A rule that the board is not played by, with a slip in its name. */
function misspeltRule(random, { size, fleet, touch }) {
  const [name, value] = oneOf(
    random,
    ['size', size.columns + 1],
    ['fleet', [...fleet, 2].join()],
    ['touch', touch ? 'no' : 'yes'],
    ['rules', touch ? 'russian' : 'classic'],
  );
  const at = random.below(name.length - 1);
  const [before, letter, next, after] = [name.slice(0, at), name[at], name[at + 1], name.slice(at + 2)];
  const slips = [
    before + next + after,
    before + letter + letter + next + after,
    `${before}q${next}${after}`,
    `${name}s`,
  ];
  return [random.pick([...slips, ...(letter === next ? [] : [before + next + letter + after])]), value];
}

export const DAMAGES = [
  'contradicting word',
  'second fleet',
  'misspelt rule',
  'dropped row',
  'shifted row',
  'stray mark',
];

/** A file, the options to read it with, its rules, and its ships' `cells`, or none if it is no valid board. */
export function randomFile(random, damage) {
  const rules = random.pick(RULES);
  const isData = random.below(3) === 0;
  const shapes = { 'contradicting word': [list], 'shifted row': [grid] }[damage] ?? [grid, list];
  const ships = randomLayout(rules, random);
  const isWhole = damage !== 'second fleet' && damage !== 'misspelt rule';
  const part = random.pick(shapes)(random, { rules, ships }, isData, isWhole ? damage : undefined);
  const another = () => {
    const other = random.pick(shapes)(random, { rules, ships: randomLayout(rules, random) }, isData);
    const sharesNumbering = JSON.stringify(other.options) === JSON.stringify(part.options);
    return !other.options?.cells || sharesNumbering ? other : another();
  };
  const second = damage === 'second fleet' && another();
  const slip = damage === 'misspelt rule' ? [misspeltRule(random, rules)] : [];
  const statesRules = random.below(3) === 0;
  const options = { ...part.options, ...(statesRules ? {} : { rules }) };
  const file = { options, rules, ships, cells: isWhole ? part.cells : undefined };

  if (isData) {
    const board = { [part.key]: part.data };
    const both =
      second &&
      (second.key === part.key
        ? { player: board, computer: { [second.key]: second.data } }
        : { ...board, [second.key]: second.data });
    const root = {
      ...oneOf(random, {}, { name: 'Team 7' }),
      ...(statesRules && { rules: rulesJson(rules) }),
      ...Object.fromEntries(slip),
      ...(both || board),
    };
    return {
      ...file,
      text: oneOf(
        random,
        JSON.stringify,
        JSON.stringify,
        (value) => JSON.stringify(value, null, 2),
        stringify,
      )(root),
    };
  }
  const lines = [
    ...oneOf(random, [], [], ['My fleet'], ['# a remark'], ['Player 1'], ['Jo']),
    ...(statesRules ? ruleLines(rules) : []),
    ...slip.map((rule) => rule.join(' ')),
    ...part.lines,
    ...(second ? [...oneOf(random, [], [''], ['', 'Player 2']), ...second.lines] : []),
  ];
  const end = oneOf(random, '\n', '\n', '\r\n', '\r');
  return { ...file, text: oneOf(random, '', '', '\ufeff') + lines.join(end) + oneOf(random, end, '') };
}
