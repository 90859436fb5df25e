import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { PRESETS } from '../../../src/engine/rules.ts';
import { shipName } from '../../../src/engine/ship.ts';
import { readBoard } from '../../../src/notation/board/read.ts';
import { decodeText } from '../../../src/system/decode.ts';
import { fixture, readFixture } from '../../support/cli.ts';

/** What every foreign fixture holds. */
const FLEET = 'B2-F2 H4-H7 A6-A8 D9-F9 D5-E5 J3-J4';
const DOTS = readFixture('boards/grids/dots.txt');

const shipsOf = (text, options) => readBoard(text, options).ships.map(shipName).join(' ');
const faultsOf = (text, options) =>
  readBoard(text, options).problems.map((each) => `${each.line}:${each.column} ${each.code}`);
const messageOf = (text, options) => readBoard(text, options).problems[0].message;
const small = (size, fleet, ...lines) => `size ${size}\nfleet ${fleet}\n${lines.join('\n')}\n`;
const rowsOf = (change) => DOTS.trimEnd().split('\n').map(change).join('\n');

function expectFleet(text) {
  expect(readBoard(text).problems).toEqual([]);
  expect(shipsOf(text)).toBe(FLEET);
}

const foreign = ['grids', 'lists'].flatMap((kind) =>
  readdirSync(fixture(`boards/${kind}`)).map((name) => `${kind}/${name}`),
);

test.each(foreign)('reads the fixture %s', (name) => {
  expectFleet(decodeText(readFileSync(fixture(`boards/${name}`))));
});

test.each(
  Object.entries({
    'a title as wide as the grid': `Battleship\n${DOTS}`,
    'a comment, though # draws the ships': `# my fleet\n${DOTS}`,
    'a line with the size': `10 10\n${DOTS}`,
    'a wall around the grid': `${'*'.repeat(12)}\n${rowsOf((row) => `*${row}*`)}\n${'*'.repeat(12)}`,
    'cells in brackets': rowsOf((row) => row.replaceAll('.', ' ').replace(/./g, '[$&]')),
    emoji: DOTS.replaceAll('.', '🌊').replaceAll('#', '🚢'),
    'bows and sterns': DOTS.replace('#####', '<===>'),
    'a list printed by Python': `[${rowsOf((row) => `[${[...row].map((mark) => (mark === '.' ? 'None' : "'X'"))}],`)}]`,
    'all ships on one line': FLEET.replaceAll(' ', ', '),
    'numbered ships': FLEET.split(' ')
      .map((ship, index) => `${index + 1},${ship}`)
      .join('\n'),
    'names as headings': 'Destroyers:\nJ3 v\nD5 h\nCruisers:\nA6 v\nD9 h\nBattleship:\nH4 v\nCarrier:\nB2 h',
    'the occupied cells, one by one': 'B2 C2 D2 E2 F2 H4 H5 H6 H7 A6 A7 A8 D9 E9 F9 D5 E5 J3 J4'.replaceAll(
      ' ',
      '\n',
    ),
    'a key that JSON has twice': '{"a":"B2-F2","b":"H4-H7","c":"A6-A8","c":"D9-F9","d":"D5-E5","d":"J3-J4"}',
  }),
)('reads %s', (_, text) => expectFleet(text));

describe('a grid', () => {
  test('has no labels just because its ships are lettered down the left edge', () => {
    const rows = ['AAAAA', 'BBBB', 'CCC', 'DDD', 'EE', 'FF', '', '', '', ''];
    const spaced = rows.map((row) => [...row.padEnd(10, '.')].join(' ')).join('\n');
    for (const text of [
      spaced,
      rows.join('\n'),
      rows
        .join('\n')
        .replace(/\w/g, '#')
        .replace(/^#*/gm, (row) => row.padEnd(10, '.')),
    ]) {
      expect(readBoard(text).valid).toBe(true);
    }
    expect(shipsOf(spaced)).toBe('A1-E1 A2-D2 A3-C3 A4-C4 A5-B5 A6-B6');
  });

  test('warns where touching ships can be told apart in two ways, and names both', () => {
    const text = small('4x3', '3,2', 'xxx.', '..x.', '..x.');
    expect(readBoard(text)).toMatchObject({
      valid: true,
      problems: [{ code: 'ambiguous', severity: 'warning' }],
    });
    expect(messageOf(text)).toMatch(/A1-C1 and C2-C3.*A1-B1 and C1-C3/);
  });

  test('takes digits that fit as lengths', () => {
    const text = small('4x3', '4,2,2', '2222', '....', '4444');
    expect([shipsOf(text), faultsOf(text)]).toEqual(['A3-D3 A1-B1 C1-D1', []]);
  });

  test('that is too hard to split is undecided, not invalid', () => {
    const rows = Array.from({ length: 26 }, (_, row) => (row < 20 ? 'x'.repeat(20) : '').padEnd(26, '.'));
    const fleet = [...Array(19).fill([11, 9]).flat(), 13, 7];
    rows[19] = `${'x'.repeat(18)}.x`.padEnd(26, '.');
    rows[20] = 'x'.padEnd(26, '.');
    expect(faultsOf(small('26', fleet, ...rows))).toEqual(['3:1 undecided']);
  });

  test('of water is blank', () => {
    expect(readBoard(DOTS.replaceAll('#', '.'))).toMatchObject({ blank: true, valid: false });
    expect(readBoard(DOTS).blank).toBe(false);
  });

  test.each([
    ['a short row', DOTS.replace('.#####.', '.#####'), ['2:10 grid-size']],
    ['a row too many', `${DOTS}..........`, ['11:1 grid-size']],
    ['a bent ship', DOTS.replace('...###....\n..........', '...##.....\n....#.....'), ['9:4 not-straight']],
    ['a stray mark', DOTS.replace('..........', '.........#'), ['1:10 fleet']],
    ['shots', DOTS.replace('..........', '..o....o..'), ['1:3 syntax']],
    ['a ship listed below it', `${DOTS}Carrier A1-A5`, ['11:1 syntax']],
    [
      'rows out of order',
      rowsOf((row, index) => `${[1, 2, 4, 3][index] ?? index + 1} ${row}`),
      ['3:1 grid-size'],
    ],
    [
      'a blank line that may be a row',
      `Title\n\n${readFixture('boards/grids/cut-short.txt')}\n`,
      ['2:1 syntax'],
    ],
    ['ships that touch', `touch no\n${small('4x3', '2,2', 'xx..', '..xx', '....')}`, ['5:3 touching']],
  ])('with %s says where', (_, text, faults) => {
    expect(faultsOf(text)).toEqual(faults);
  });
});

describe('a list', () => {
  test('has all its problems reported in order, and its other ships read', () => {
    const text = 'A1-A5\nB1 sideways\nC1-C3\nC2-E2\nE5-F6\nJ10-J11\n';
    expect(faultsOf(text)).toEqual(['2:4 syntax', '4:1 overlap', '5:1 not-straight', '6:1 off-board']);
    expect(shipsOf(text)).toContain('A1-A5 C1-C3 C2-E2');
  });

  test('skips no line that might be a ship', () => {
    for (const first of ['AA1-AA5', 'Carrier somewhere'])
      expect(faultsOf(`${first}\n${FLEET.replaceAll(' ', '\n')}`)).toEqual(['1:1 syntax']);
    expect(faultsOf('A1-A5\nfoo\nbar\nxx')).toEqual(['1:1 fleet', '2:1 syntax', '3:1 syntax', '4:1 syntax']);
    expect(faultsOf(`${FLEET.replaceAll(' ', '\n')}\nand a canoe`)).toEqual(['7:1 syntax']);
    expect(faultsOf(`7 7 h\n${FLEET.replaceAll(' ', '\n')}`)).toEqual(['1:1 syntax']);
  });

  test.each([
    '0 0 0 4\n2 1 2 3\n5 5 5 7',
    'Carrier (0,0) H\nCruiser (4,2) V',
    '[{"x":1,"y":2,"length":3,"dir":"h"}]',
    '[[[0,0],[0,1]]]',
  ])('of numbers is refused once, with the flags to give: %j', (text) => {
    expect(readBoard(text).problems).toMatchObject([
      { code: 'syntax', message: expect.stringMatching(/give --(?:cells|origin).*B7-B10/) },
    ]);
  });

  test('with lettered rows is read so on request, or if its header says so, and else gets the hint', () => {
    const text = small('4', '3,2', 'D1 h', 'A4 v');
    expect(shipsOf(text, { letters: 'rows' })).toBe('D1-D3 A4-B4');
    expect(messageOf(text)).toContain('valid under --letters rows');
    expect(shipsOf(small('4', '3,2', 'row,column,direction', 'D,1,h', 'A,4,v'))).toBe('D1-D3 A4-B4');
  });

  test('in JSON has one-cell ships where the lists beside them hold ships', () => {
    const text = '{"fleet":[2,1,1],"boats":{"destroyer":["A1-A2"],"submarine":["F1","F10"]}}';
    expect([shipsOf(text), faultsOf(text)]).toEqual(['A1-A2 F1 F10', []]);
  });

  test('in JSON has its problems located', () => {
    expect(faultsOf('{\n  "fleet": [2, 2],\n  "ships": ["A1-A2",\n    "A2-B2"]\n}')).toEqual(['4:6 overlap']);
    expect(faultsOf('{"ships": ["A1-A2"\n "B1"]}')).toEqual(['2:2 syntax']);
  });
});

describe('rules', () => {
  const classic = readFixture('boards/classic.txt');

  test('that are pinned may not be contradicted, except for the turn', () => {
    expect(faultsOf(classic, { rules: PRESETS.standard })).toEqual(['2:7 rules-conflict']);
    expect(messageOf(classic, { rules: PRESETS.standard, rulesSource: 'a.txt' })).toContain('from a.txt');
    expect(readBoard(classic, { rules: PRESETS.salvo })).toMatchObject({ valid: true, rules: PRESETS.salvo });
  });

  test('come from the defaults where nothing states them, and a preset that fits is named', () => {
    const bare = classic.split('\n\n')[1];
    expect(readBoard(bare, { defaults: PRESETS.classic })).toMatchObject({ valid: true, stated: {} });
    expect(messageOf(bare)).toMatch(/missing a ship of length 2; this board is valid under --rules classic$/);
  });

  test('that cannot be read bring no guesses after them', () => {
    expect(faultsOf('size 99\nA1-A5')).toEqual(['1:6 syntax']);
  });
});
