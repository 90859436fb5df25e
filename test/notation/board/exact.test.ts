import { expect, test } from 'vitest';
import { shipName } from '../../../src/engine/ship.ts';
import { readWith } from './flags.ts';

const read = (only, text) => readWith(`--size 3 --fleet 2,1 --only ${only}`, text);
const faultsOf = (only, text) =>
  read(only, text).problems.map((each) => `${each.line}:${each.column} ${each.code}`);

test.each([
  ['list', 'A1-B1\nC3'],
  ['list', '\ufeff# mine\r\nSIZE   3x3\r\n\r\n  a1 - b1  // long\r\n\tc3\r\n'],
  ['csv', 'start,end\nA1,B1\nC3,C3'],
  ['csv', 'fleet,2 1\rtouch , yes\r# ships\rStart, End\ra1 ,b1\r\rC3,C3\r'],
  ['grid', '  A B C\n1 A A .\n2 . . .\n3 . . B'],
  ['grid', 'turn single\n\n\ta\tb\tc\n# top\n1 x X .\n2 . . . # empty\n\n3 ..x\n'],
  ['json', '{"ships":["A1-B1","C3"]}'],
  [
    'json',
    '// mine\n{\n  "Ships": [ "a1-b1", "C3" ],\n  "rules": { "size": "3x3", "fleet": [\n 2,\n 1\n ] }\n}\n',
  ],
  ['json,grid,list', 'A1-B1\nC3'],
])('--only %s takes %j', (only, text) => {
  const { problems, ships } = read(only, text);
  expect([problems, ships.map(shipName)]).toEqual([[], ['A1-B1', 'C3']]);
});

test.each([
  ['list', 'A1 horizontal\nC3', '1:1', 'the list format expects one ship, as in B7-B10'],
  ['list', 'My fleet\nA1-B1\nC3', '1:1', 'one ship'],
  ['list', 'A1-B1\nC3\ntouch yes', '3:1', 'one ship'],
  ['list', 'A1-B1, C3', '1:1', 'one ship'],
  ['list', 'turn slavo\nA1-B1\nC3', '1:6', 'a value for turn'],
  ['list', '', '1:1', 'one ship'],
  ['list', 'start,end\nA1,B1\nC3,C3', '1:1', 'this file is in the csv format'],
  ['csv', 'A1,B1\nC3,C3', '1:1', 'the header "start,end"'],
  ['csv', 'start,end\nA1,B1\nC3', '3:1', 'two ends'],
  ['csv', 'start;end\nA1;B1\nC3;C3', '1:1', 'the header'],
  ['grid', 'AA.\n...\n..B', '1:1', 'the letters of the columns'],
  ['grid', '  A B C\n1 A A .\n3 . . .\n3 . . B', '3:1', 'the number 2 and 3 marks'],
  ['grid', '  A B C\n1 A A .\n2 . .\n3 . . B', '3:1', 'the number 2 and 3 marks'],
  ['grid', '  A B C\n1 A A ~\n2 . . .\n3 . . B', '2:1', 'each a letter or "."'],
  ['grid', '  A B C\n1 A A o\n2 o o o\n3 o o B', '2:3', '"." for water'],
  ['grid', '  A B C\n1 A A A\n2 . . .\n3 . . .', '2:3', 'different letters for ships that touch'],
  ['json', '{"ships":["A1-B1","C3",]}', '1:24', 'a ship, as in "B7-B10"'],
  ['json', "{'ships':['A1-B1','C3']}", '1:2', 'the key "rules" or "ships"'],
  ['json', '{"ships":["A1-B1"],"ships":["C3"]}', '1:20', 'each once'],
  ['json', '{"ships":["A1-B1","C3"],"name":"x"}', '1:25', 'the key'],
  ['json', '{"rules":{"sise":"3x3"},"ships":["A1-B1","C3"]}', '1:11', 'a rule'],
  ['json', '{"ships":["A1-B1","C3"]} x', '1:26', 'the end of the file'],
  ['grid,csv', 'start,end\nA1,B1\nC3;C3', '3:1', 'the csv format expects'],
  ['list', 'PK\x03\x04', '1:1', 'spreadsheet'],
])('--only %s refuses %j at %s, and says: %s', (only, text, place, words) => {
  expect(faultsOf(only, text)).toEqual([`${place} syntax`]);
  expect(read(only, text).problems[0].message).toContain(words);
});

test.each([
  ['list', 'A1-B1\nB1', ['2:1 overlap']],
  ['list', 'A1\nB1\nC3', ['2:1 fleet']],
  ['list', 'size 4\nA1-B1\nC3', ['1:6 rules-conflict']],
  ['csv', 'start,end\nA1,B1\nC4,C4', ['3:1 off-board']],
  ['json', '{"ships":["A1-B2","C3"]}', ['1:12 not-straight']],
  ['grid', '  A B C\n1 A A .\n2 . . B', ['2:3 grid-size']],
  ['list', `# \0\nA1-B1\nC3`, ['1:1 syntax']],
])('--only %s judges the ships of %j', (only, text, faults) => {
  expect(faultsOf(only, text)).toEqual(faults);
});
