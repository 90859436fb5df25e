import { expect, test } from 'vitest';
import { shipName } from '../../../src/engine/ship.ts';
import { readWith, water } from './flags.ts';

function expectShips(flags, text, names) {
  const { problems, ships } = readWith(flags, text);
  expect([problems, ships.map(shipName).join(' ')]).toEqual([[], names]);
}

test.each([
  'x,y,size,horizontal\n0,0,5,1\n3,2,2,0',
  'x,y,width,height\n0,0,5,1\n3,2,1,2',
  '{"ships":[{"x":0,"y":0,"width":5,"height":1},{"x":3,"y":2,"width":1,"height":2}]}',
  '{"ships":[{"p1":{"x":0,"y":0},"p2":{"x":4,"y":0}},{"p1":{"x":3,"y":2},"p2":{"x":3,"y":3}}]}',
  'x1,y1,x2,y2\n0,0,4,0\n3,2,3,3',
  'name row col len dir\nAircraft Carrier 0 0 5 H\nPatrol Boat 2 3 2 V',
  'Carrier x=0 y=0 horizontal=true\nPatrol x=3 y=2 horizontal=false',
  'Carrier: row 0, column 0, length 5, across\nPatrol: row 2, column 3, length 2, down',
  'Корабль;Строка;Столбец;Длина;Направление\nЛинкор;0;0;5;горизонтально\nКатер;2;3;2;вертикально',
  '名前,開始,終了\n空母,A1,E1\n駆逐艦,D3,D4',
  '{"barcos":[{"nombre":"Portaaviones","inicio":"A1","fin":"E1"},{"nombre":"Lancha","inicio":"D3","fin":"D4"}]}',
  '{"Ships":[{"Name":"Aircraft Carrier","Size":5,"Orientation":"horizontal","Row":0,"Column":0},{"Name":"Patrol Boat","Size":2,"Orientation":"vertical","Row":2,"Column":3}]}',
  "{name: 'Fred', carrier: {orientation: 'horizontal', x: 0, y: 0}, destroyer: {orientation: 'vertical', x: 3, y: 2}}",
  '{"ships":[{"id":1,"type":"Carrier","position":{"x":0,"y":0},"isHorizontal":true,"hits":0,"speed":30,"image":"ship_h2.png"},{"id":2,"type":"Patrol","position":{"x":3,"y":2},"isHorizontal":false,"hits":0,"speed":40,"image":"p.png"}]}',
  'size: 10\nships:\n  carrier: &c {row: 0, col: 0, dir: h}\n  destroyer:\n    <<: *c\n    row: 2\n    col: 3\n    dir: v\nauthor: Bo',
  'ships: |\n  A1-E1\n  D3-D4',
  '# Fleet\n\n- Carrier: A1-E1\n- Patrol: D3-D4',
  '| Ship | From | To |\n|---|---|---|\n| Carrier | A1 | E1 |\n| Patrol | D3 | D4 |',
  'Carrier A1 h Patrol D3 v',
  'North Star A1-E1\nSea Dog D3-D4 S',
  '5,h,1,a\n2,v,3,d',
  '2\nD3 V\n5\nA1 H',
  '5 1 A R\n2 3 D D',
  'C:1,A;right;\nP:3,D;down;',
  '{"A1":"horizontal","D3":"vertical"}',
  '{"board":{"width":10,"height":10},"ships":[{"type":"Carrier","cells":[{"row":"A","col":1},{"row":"E","col":1}]},{"cells":[{"row":"D","col":3},{"row":"D","col":4}]}]}',
  '{"player":"Bo","turn":"player1","ships":["A1-E1","D3-D4"],"shots":["A1"],"meta":{"a":1,"b":2}}',
  'Ship: Carrier\nStart: A1\nDirection: horizontal\n\nShip: Patrol\nStart: D3\nDirection: vertical',
  'BOARD 10 10\nPLACE Carrier HORIZONTAL A1\nPLACE Patrol VERTICAL D3\nEND',
  '{"gameId":"9f3a-22b1","board":{"rows":10,"cols":10,"ships":["A1-E1","D3-D4"]}}',
  'Homework 12\n2024-03-01\nA1-E1\nD3-D4',
  'Ship positions\nA1 E1\nD3 D4',
  '{"rules":{"size":"10x10","maxShots":100},"data":{"layout":[["A1","E1"],["D3","D4"]]}}',
])('needs no flag: %j', (text) => expectShips('--fleet 5,2', text, 'A1-E1 D3-D4'));

test.each([
  '10\n10\n2\nC 0 0 0 4\nD 2 3 3 3',
  '10 10\nCarrier 0 0 5 H\nPatrol Boat 2 3 2 V',
  '5\n0 0\n0 1\n0 2\n0 3\n0 4\n2\n2 3\n3 3',
  '5\n0 0\nH\n2\n2 3\nV',
  '(0, 0, E) (2, 3, S)',
  '1,Carrier,0,0,H\n2,Destroyer,2,3,V',
  '(0,0);(0,1);(0,2);(0,3);(0,4)\n(2,3);(3,3)',
  '[(0, 0), (0, 4)]\n[(2, 3), (3, 3)]',
  '[0,0,5,"H"]\n[2,3,2,"V"]',
  '[0,0] [0,4]\n[2,3] [3,3]',
  "{'Carrier': [(0, 0), (0, 4)], 'Nautilus': [(2, 3), (3, 3)]}",
  '0,0-0,4; 2,3-3,3',
  '0 0 5 H;2 3 2 V;',
  '0,0\n0,1\n0,2\n0,3\n0,4\n2,3\n3,3',
  '[[0,0],[0,1],[0,2],[0,3],[0,4],[2,3],[3,3]]',
  'Carrier\n0 0\n0 1\n0 2\n0 3\n0 4\nDestroyer\n2 3\n3 3',
  'Carrier\n0,0\nH\nDestroyer\n2,3\nV',
  'H 5 0 0\nV 2 2 3',
  '5 H 0 0\n2 V 2 3',
  'R 0 0 5\nD 2 3 2',
  '0 0 H5\n2 3 V2',
  '00H5\n23V2',
  '0,0,5H\n2,3,2V',
  'S1 0 0 5 H\nS2 2 3 2 V',
  'Ship 1: 0 0 5 H\nShip 2: 2 3 2 V',
  'ship 0 0 5 H\nship 2 3 2 V',
  'place carrier at 0 0 horizontal\nplace destroyer at 2 3 vertical',
  '5:0:0:0:4\n2:2:3:3:3',
  '0:0 0:4\n2:3 3:3',
  '0-0,0-4\n2-3,3-3',
  'Carrier (5): (0,0) -> (0,4)\nDestroyer (2): (2,3) -> (3,3)',
  'Hajó;Sor;Oszlop;Hossz;Irány\nAnyahajó;0;0;5;H\nNaszád;2;3;2;V',
  'Linkor L 0 0 5 H\nU-Boot 2 3 2 V',
  '((0, 0), (0, 4)), ((2, 3), (3, 3))',
  '0,0,5\n0,1,5\n0,2,5\n0,3,5\n0,4,5\n2,3,2\n3,3,2',
])('needs only the order of its numbers: %j', (text) =>
  expectShips('--fleet 5,2 --cells row,column', text, 'A1-E1 D3-D4'),
);

test.each([
  ['--fleet 5', '{"ships":[{"start":"B2","hori_zontal":true}]}', 'B2-F2'],
  ['--fleet 2,2', '{"noTouch":false,"ships":["A1-A2","B1-B2"]}', 'A1-A2 B1-B2'],
  ['--fleet 2,2', 'touching yes\nA1-A2\nB1-B2', 'A1-A2 B1-B2'],
  ['--fleet 2,2', 'Battleship 10x10\nA1-A2\nB1-B2', 'A1-A2 B1-B2'],
  ['--fleet 2 --size 3', '{"ships":["A1-B1"],"grid":[[1,1,0],[0,0,0],[0,0,0]]}', 'A1-B1'],
  [
    '--fleet 2 --size 3',
    '{"ships":[{"x":1,"y":1,"length":2,"dir":"h"}],"grid":[[1,1,0],[0,0,0],[0,0,0]]}',
    'A1-B1',
  ],
  ['--fleet 2 --size 3', '{"ships":[{"name":"Patrol","size":2}],"grid":[[1,1,0],[0,0,0],[0,0,0]]}', 'A1-B1'],
  ['--fleet 2 --size 3', '{"ships":["Patrol"],"grid":["XX.","...","..."]}', 'A1-B1'],
  ['--fleet 5', 'Boat,Square,HorizOrVert\nCarrier,A1,H', 'A1-E1'],
  ['--fleet 5', 'Kind,Start,Way\nCarrier,A1,h', 'A1-E1'],
  ['--fleet 2', 'size,coords\n2,A1 A2', 'A1-A2'],
  ['--fleet 3', '"Cruiser #1",A1,A3', 'A1-A3'],
  ['--fleet 3', 'name,from,to\n"Cruiser\n#1",A1,A3', 'A1-A3'],
  ['--fleet 3', '"Big\nCruiser",A1,A3', 'A1-A3'],
  ['--fleet 5', 'P 1-a 5-a', 'A1-A5'],
  ['--fleet 5', '- name: Carrier\n  start: B2\n  direction: horizontal', 'B2-F2'],
  ['--fleet 5', 'name: Carrier\nstart: B2\ndirection: horizontal', 'B2-F2'],
  [
    '--fleet 5,2',
    '{"name":"Carrier","start":"B2","dir":"h"}\n{"name":"Patrol","cells":["A4","A5"]}',
    'B2-F2 A4-A5',
  ],
  [
    '--fleet 2 --size 3',
    '[[{"ship":true},{"ship":true},{"ship":false}],[{"ship":false},{"ship":false},{"ship":false}],[{"ship":false},{"ship":false},{"ship":false}]]',
    'A1-B1',
  ],
  ['--fleet 3,2', `---.|.....\n....|.....\n${water(8)}`, 'A1-C1 E1-E2'],
  ['--fleet 3,2 --size 4', '- - - .\n. . . |\n. . . |\n. . . .', 'A1-C1 D2-D3'],
  ['--fleet 5,3', `---.......\n..........\n-----.....\n${water(7)}`, 'A3-E3 A1-C1'],
  ['--fleet 1,1,1', `SUB.......\n${water(9)}# a comment`, 'A1 B1 C1'],
  ['--fleet 2', `Jo\nXX........\n${water(9)}`, 'A1-B1'],
  ['--fleet 2', 'Board v2\nA1-B1', 'A1-B1'],
  ['--fleet 2,1 --cells row,column', '0,4;0,5\n9,9', 'E1-F1 J10'],
  ['--fleet 3', 'row,col,length,dir\n0,1,3,H', 'B1-D1'],
  ['--fleet 3', 'row,col,length,dir\n10,1,3,H', 'A10-C10'],
  ['--fleet 3', 'cells row,column\norigin 0\n0 1 3 H', 'B1-D1'],
  ['--fleet 3', '{"cells":"row,column","origin":1,"ships":[[[1,2],[1,4]]]}', 'B1-D1'],
  ['--fleet 5,5', 'D4H|C1V', 'C1-C5 D4-H4'],
  ['--fleet 3', '[fleet]\ncruiser = "A1-A3"', 'A1-A3'],
  ['--fleet 3,2,1 --cells index --origin 0', '[[3],[23,24],[90,91,92]].', 'A10-C10 D3-E3 D1'],
  [
    '--fleet 5,2 --cells column,row',
    '{"Aircraft_Carrier":["0","0","h"],"Destroyer":["2","3","v"]}',
    'A1-E1 C4-C5',
  ],
  ['--fleet 2 --size 3', 'board: |\n  ##.\n  ...\n  ...', 'A1-B1'],
  ['--fleet 2 --size 3', 'XX.\n...\n...\n\nPatrol A1-B1', 'A1-B1'],
  ['--fleet 2 --size 3', '{"rows":[{"cells":[1,1,0]},{"cells":[0,0,0]},{"cells":[0,0,0]}]}', 'A1-B1'],
  ['--fleet 3,2', `|--.|......|\n|...|......|\n|...|......|\n${'|..........|\n'.repeat(7)}`, 'D1-D3 A1-B1'],
  ['--fleet 1,1,1', `SUB.......\n${water(9)}`, 'A1 B1 C1'],
  ['--fleet 2', '{"owner":{"ships":["A1-B1"]}}', 'A1-B1'],
  ['--fleet 2', '{"owner":{"ships":["A1-B1"]},"board":{"ships":["A1-B1"]}}', 'A1-B1'],
  ['--fleet 2', '{"name":"R2-D2","author":{"room":"B2"},"comment":"was C3-D3","ships":["A1-B1"]}', 'A1-B1'],
  ['--fleet 2', '{"ships":["A1-B1"],"hits":["C3","D3"],"history":[{"at":"C3","sunk":"C3-D3"}]}', 'A1-B1'],
  ['--fleet 3,2', 'player,start,end\nAnn,A1,C1\nann,A3,B3', 'A1-C1 A3-B3'],
  ['--fleet 2', 'Student ID: s1234567\nA1-B1', 'A1-B1'],
  ['--fleet 2', 'z5123456 Bo\nGroup B3\nPlan 2024-05-01\nRows 1-10 go down\nA1-B1', 'A1-B1'],
  ['--fleet 3,2 --cells row,column --origin 0', '1 4 3\n1 5 3\n1 6 3\n3 4 2\n3 5 2', 'E2-G2 E4-F4'],
])('under %s reads %j', expectShips);

test.each([
  'Patrol Boat A1 H\nDestroyer A2 H\nCarrier A3 H',
  '{"patrolBoat":["A1","h"],"destroyer":["A2","h"],"carrier":["A3","h"]}',
])('takes a destroyer beside a patrol boat for three cells: %j', (text) =>
  expectShips('--fleet 5,3,2', text, 'A3-E3 A2-C2 A1-B1'),
);

test('takes a letter before a pair for a name where cells are said to be numbers', () =>
  expectShips(
    '--fleet 5,4,3,3,2 --cells row,column --origin 1',
    'A 1 1 H\nB 3 2 V\nC 3 3 H\nD 6 3 V\nE 9 2 H',
    'A1-E1 B3-B6 C3-E3 C6-C8 B9-C9',
  ));

test("the ships' names say which column of numbers is their length", () => {
  const text = 'Patrol Boat 2 h 4 3\nBattleship 4 v 5 5\nCruiser 3 v 3 2\nCarrier 5 v 2 8\n';
  const flags = '--size 8 --fleet 5,4,3,2 --cells row,column --origin 1';
  expect(readWith(flags, text).ships.map(shipName)).toEqual(['H2-H6', 'E5-E8', 'B3-B5', 'C4-D4']);
  expect(readWith(flags, text.replace(/^\D+/gm, '')).problems[0].message).toContain('this could be');
});
