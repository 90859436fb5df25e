// How quickly `validate` reads boards, in our formats and in other people's.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { cellName } from '../../src/engine/grid.ts';
import { shipLength } from '../../src/engine/ship.ts';
import { readBoard } from '../../src/notation/board/read.ts';
import { writeBoard } from '../../src/notation/board/write.ts';
import { battleship, benchmark, memoryRatio, path, perSecond, seconds, timeRatio } from '../support/bench.ts';

const NAMES = { 5: 'Carrier', 4: 'Battleship', 3: 'Cruiser', 2: 'Destroyer' };

function jsonLines(count) {
  const file = `${count}.jsonl`;
  seconds(battleship(`random --count ${count} --seed 1 --json`), file);
  return file;
}

/** Time to validate 10,000 files that `write` makes, against a script that only reads them. */
function filesRatio(folder, write, status, flags) {
  mkdirSync(path(folder));
  const lines = readFileSync(path(jsonLines(10_000)), 'utf8')
    .trimEnd()
    .split('\n');
  for (const [index, line] of lines.entries())
    writeFileSync(path(folder, `${index}.txt`), write(readBoard(line)));
  const onlyRead = `for (const file of fs.readdirSync('${folder}')) fs.readFileSync('${folder}/' + file, 'utf8')`;
  return timeRatio(7, battleship(`validate ${folder}${flags}`, '', status), { args: ['--eval', onlyRead] });
}

const titledGrid = (board) => `My fleet\n${writeBoard(board, 'grid').split('\n\n')[1]}`;

function headedCsv({ ships }) {
  const rows = ships.map((ship) => [
    NAMES[shipLength(ship)],
    cellName(ship.from),
    ship.from.row === ship.to.row ? 'H' : 'V',
    shipLength(ship),
  ]);
  return `ship,start,direction,length\n${rows.join('\n')}\n`;
}

const withoutAShip = ({ rules, ships }) => writeBoard({ rules, ships: ships.slice(1) }, 'grid');

const filesRow = (name, write, status = 0, flags = '') => ({
  name: `reading: 10,000 files, ${name}${flags} / only reading`,
  measure: () => filesRatio(`${name}${flags}`.replaceAll(' ', '-'), write, status, flags),
  atMost: 8,
});

await benchmark([
  ...['grid', 'list', 'json', 'csv'].flatMap((format) =>
    ['', ` --only ${format}`].map((flags) =>
      filesRow(`our ${format}`, (board) => writeBoard(board, format), 0, flags),
    ),
  ),
  // It may be no slower than in the first release that read it.
  { ...filesRow('a titled grid', titledGrid), atMost: 11 },
  filesRow('a headed CSV', headedCsv),
  filesRow('with an error', withoutAShip, 1),
  {
    name: 'reading: boards a second from .jsonl',
    measure: () => perSecond(200_000, battleship(`validate ${jsonLines(200_000)}`)),
    atLeast: 100_000,
    unit: '',
  },
  {
    name: 'reading: .jsonl memory, 1,000,000 / 100,000 boards',
    measure: () =>
      memoryRatio(...[1_000_000, 100_000].map((count) => battleship(`validate ${jsonLines(count)}`))),
    atMost: 1.5,
  },
]);
