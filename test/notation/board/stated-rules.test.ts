import { expect, test } from 'vitest';
import { PRESETS } from '../../../src/engine/rules.ts';
import { readBoard } from '../../../src/notation/board/read.ts';

const defaults = { ...PRESETS.standard, size: { columns: 8, rows: 4 }, fleet: [2] };
const read = (text) => readBoard(text, { defaults });
const faultsOf = (text) => read(text).problems.map(({ severity, code }) => `${severity} ${code}`);

test.each([
  '"rules": {"fleet": {"Cruiser": 3, "Sloop": 2}}',
  '"rules": {"fleet": [3, "two"]}',
  '"rules": {"touch": {"allowed": false}}',
  '"size": {"ancho": 6, "alto": 5}',
])('%s gets a warning, and the ships are still judged', (rule) => {
  expect(faultsOf(`{${rule}, "ships": ["A1-A2"]}`)).toEqual(['warning syntax']);
  expect(faultsOf(`{${rule}, "ships": ["A1-A3"]}`)).toContain('error fleet');
});

test.each([
  ['{"h": 5, "w": 6}', 6, 5],
  ['{"y": 5, "x": 6}', 6, 5],
  ['{"numRows": 5, "numCols": 6}', 6, 5],
  ['{"ancho": 6, "alto": 6}', 6, 6],
  ['[6, 5]', 6, 5],
])('the size %s has %i columns and %i rows', (size, columns, rows) => {
  expect(read(`{"size": ${size}, "ships": ["A1-A2"]}`)).toMatchObject({
    problems: [],
    rules: { size: { columns, rows } },
  });
});

test.each([
  ['Board 8x4', []],
  ['Board 4x8', []],
  ['Board 8x8', ['error syntax']],
  ['Board 4x4', ['error syntax']],
])('on a grid of 8x4, the title %j gives %j', (title, faults) => {
  expect(faultsOf(`${title}\nA1-A2`)).toEqual(faults);
});

test('`answers` is a rule wherever it stands, as in a script', () => {
  expect(read('answers: names\nA1-A2').stated).toEqual({ answers: 'names' });
  expect(read('A1-A2\nanswers = names').stated).toEqual({ answers: 'names' });
  expect(faultsOf('answers: nmaes\nA1-A2')).toEqual(['error syntax']);
  expect(faultsOf('Answers to exercise two\nA1-A2')).toEqual([]);
});
