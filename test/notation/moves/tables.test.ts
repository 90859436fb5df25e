import { expect, test } from 'vitest';
import { actionsIn, ROW_FIRST, read } from './read.ts';

test.each([
  [
    'turn,first,first_result,second,second_result\n1,F5,miss,A2,hit\n2,F6,sunk,,',
    '1:F5:miss 2:A2:hit 1:F6:sunk',
  ],
  ['Zug;Spieler;Feld;Ergebnis\n1;Anna;B7;Wasser\n2;Ben;C3;Treffer', '1:B7:miss 2:C3:hit'],
  ['vuoro,pelaaja,ruutu\n1,Aino,B7\n2,Eero,C3', '1:B7 2:C3'],
  ['turn,Ann,Ben\n1,B7,C3\n2,-,C4', '1:B7 2:C3 2:C4'],
  ['Ход\tИгрок 1\tИгрок 2\n1\tB7\tC3', '1:B7 2:C3'],
  ['| Turn | Player 1 | Player 2 |\n|---|:-:|---|\n| 1 | B7 (hit) | C3 |', '1:B7:hit 2:C3'],
  ['Turn  P1  P2\n1     B7  C3', '1:B7 2:C3'],
  ['P1,P2\nB7,C3\nhint', '1:B7 2:C3 hint'],
  ['sep=;\nplayer;cell\n0;B7\n1;C3', '1:B7 2:C3'],
  ['turn,col,row,result\n1,B,7,H\n2,C,3,M', 'B7:hit C3:miss'],
  ['cell,hit,sunk\nA1,true,false\nA2,True,True\nA3,0,0', 'A1:struck A2:sunk A3:miss'],
  ['time,cell,player,note\n10:00:00,B7,2,"near C3, surely"', '2:B7'],
  ['second_result,second,first_result,first,turn\nmiss,D4,hit,A1,1.0', '1:A1:hit 2:D4:miss'],
  ['```csv\ncell,player,move\nA1,P1,7\n```', '1:A1'],
  ['Ann: B7 ... HIT!\nBen: C3\nPlayer 1 wins!', '1:B7:hit 2:C3 1:winner'],
  ['{"moves": [\n"A1",\n"B2"\n]}', 'A1 B2'],
  ['Turn,Player,Action,Target,Hit/Miss\n1,P1,fire,A1,1\n2,P2,fire,B2,0', '1:A1:struck 2:B2:miss'],
  ['shot1,shot2\nA1,A2', 'A1 A2'],
  ["Player 1's shots:\nA1 B2\nPlayer 2 moves:\nC3", '1:A1 1:B2 2:C3'],
  ['cell,result\nB7,C3', 'B7 C3'],
  ['move,player,cell\nA1,B2,C3', 'A1 B2 C3'],
])('%j reads as %j', (text, actions) => expect(read(text)).toBe(actions));

test.each([
  ['turn,player,row,col\n1,2,3,4', '2:E4'],
  ['col,row\n3,4', 'D5'],
  [',x,y\n0,3,4', 'E4'],
  ['x1,y1,x2,y2\n3,4,5,6', 'E4 G6'],
  ['turn,p1_row,p1_col,p2_row,p2_col\n1,3,4,5,6\n2,,,0,0', '1:E4 2:G6 2:A1'],
  ['turn,first,second\n1,"3,4",(5, 6)\n2,11,22', '1:E4 2:G6 1:B2 2:C3'],
  ['vuoro,sor,oszlop\n1,3,4\n2,5,6', 'E4 G6'],
  [
    '[\n{\n"player": 1,\n"position": {\n"row": 3,\n"col": 4\n},\n"hit": false\n},\n{"x":0,"y":0}\n]',
    '1:E4:miss A1',
  ],
  ['sor,oszlop\n0,4\n2,5', 'E1 F3'],
])('with numbers, %j reads as %j', (text, actions) => expect(read(text, ROW_FIRST)).toBe(actions));

test.each([
  ['cell,result\nB7,mis', '2:4', 'is not an answer'],
  ['ruutu,tulos\nB7,ohi', '2:4', 'is not an answer'],
  ['turn,first,second\n1,5,A2', '2:3', '"5" is not a move'],
  ['turn,first,second\n1,A1,D', '2:6', '"D" is not a move'],
  ['player,cell\nAnn,A1\nBen,A1\nCy,A2', '4:1', 'not one of the two players'],
  ['turn,row,col\n1,3,', '2:3', 'half of a cell'],
  ['aaa,bbb,ccc,ddd\n1,1,3,4', '2:1', 'several ways'],
  ['A1\nI sunk your ship, game over', '2:1', 'is not a move'],
  ['turn,x,y,result\n2,D,,miss', '2:3', 'is not a move'],
  ['Ann: A1\nHits: B7', '2:1', 'is not a move'],
  ['Ann: A1\nBen: A1\nCy: B7', '3:1', 'is not a move'],
  ['move,player,cell\n12,P1,', '2:1', 'no cell'],
  ['turn,player,opponent\n1,A1,B2', '2:6', 'is not fired'],
  ['turn,cell,note\n1,,B2', '2:4', 'is not fired'],
  ['Ann,Ben\nA1,B2 10:00:00 x', '2:4', 'is not a move'],
  ['Ann,Ben\nfir A1,B2', '2:1', 'is not a move'],
  ['My first game\nA1', '1:1', 'put # before'],
  ['hello, world\nB7', '1:1', 'is not a move'],
])('%j is wrong at %s', (text, position, message) => {
  const { problem } = actionsIn(text, ROW_FIRST).find(({ kind }) => kind === 'bad');
  expect(`${problem.line}:${problem.column} ${problem.message}`).toMatch(
    new RegExp(`^${position} .*${message}`),
  );
});

test.each([
  ['turn,salvo', 'setting'],
  ['turn,slavo', 'setting'],
  ['player2 target', '2:occupant'],
  ['first player2', 'setting'],
])('%j is a setting, and no header', (text, kind) => expect(read(text)).toBe(kind));
