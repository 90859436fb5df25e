import { expect, test } from 'vitest';
import { PRESETS } from '../../../src/engine/rules.ts';
import { readBoard } from '../../../src/notation/board/read.ts';
import { decodeText } from '../../../src/system/decode.ts';
import { battleship, fixture, readFixture } from '../../support/cli.ts';
import { readWith } from './flags.ts';

const codesOf = (text) => readWith('--fleet 2', text).problems.map(({ code }) => code);
const nested = (depth) => `${'['.repeat(depth)}${']'.repeat(depth)}`;

test.each([
  ['JSON', (depth) => `{"ships":["A1-A2"],"more":${nested(depth - 1)}}`],
  ['YAML in brackets', (depth) => `ships: [A1-A2]\nmore: ${nested(depth - 1)}`],
  ['YAML with dashes', (depth) => `ships: [A1-A2]\nmore:\n  ${'- '.repeat(depth - 1)}x`],
])('%s may be 16 levels deep', (_, write) => {
  expect([16, 17, 20_000].map(write).map(codesOf)).toEqual([[], ['too-large'], ['too-large']]);
});

test('JSON may have 10,000 keys and values', () => {
  const withValues = (count) => `{"ships":["A1-A2"],"log":[${'true,\n'.repeat(count - 6)}]}`;
  expect([10_000, 10_001].map(withValues).map(codesOf)).toEqual([[], ['syntax']]);
});

test('an alias counts as all that it stands for', () => {
  const levels = Array.from(
    { length: 9 },
    (_, level) => `a${level + 1}: &a${level + 1} [${Array(9).fill(`*a${level}`)}]`,
  );
  expect(codesOf(`a0: &a0 [x]\n${levels.join('\n')}\nships: [A1-A2]`)).toEqual(['too-large']);
  expect(codesOf('ships: &self [A1-A2, *self]')).toEqual(['too-large']);
});

test('a long string is read to its end', () => {
  expect(codesOf(JSON.stringify({ ships: [`A1-A2${' '.repeat(2000)}C1-C2`] }))).toEqual(['fleet']);
});

test('many problems of a kind are counted, not listed', () => {
  const { problems } = readBoard('A1 sideways\n'.repeat(40));
  expect(problems).toHaveLength(3);
  expect(problems[2].message).toContain('and 37 more');
});

test('the YAML library is loaded for YAML alone', () => {
  const loadsYaml = (name) => {
    const { stderr } = battleship(['validate', fixture(`boards/lists/${name}`)], {
      env: { NODE_DEBUG: 'module' },
    });
    return /node_modules.yaml/.test(stderr);
  };
  expect(['cells.txt', 'objects.json', 'records.yaml'].map(loadsYaml)).toEqual([false, false, true]);
});

test('a spreadsheet is named', () => {
  expect(readBoard('PK\x03\x04\x14\0').problems[0].message).toMatch(/xlsx.*CSV/);
});

test('Windows-1252 has curly quotes and dashes', () => {
  const text = decodeText(Uint8Array.from('\x93A1\x96A2\x94', (byte) => byte.charCodeAt(0)));
  expect([text, codesOf(text)]).toEqual(['“A1–A2”', []]);
});

test('a reading shares nothing with a later one, or with a preset', () => {
  const text = readFixture('boards/classic.txt').replace(/^size[\s\S]*single/, 'rules classic');
  const [before, preset] = [structuredClone(readBoard(text)), structuredClone(PRESETS.classic)];
  const { ships, rules, stated } = readBoard(text);
  ships[0].from.row = 99;
  for (const { size, fleet } of [rules, stated]) [size.rows, fleet[0]] = [3, 1];
  expect([readBoard(text), PRESETS.classic]).toEqual([before, preset]);
});
