import { cellIndex, cellName, columnName } from '../../engine/grid.ts';
import type { Rules } from '../../engine/rules.ts';
import { distance, type Ship, shipCells, shipName, sortedFleet } from '../../engine/ship.ts';
import { ruleLines, rulesJson, rulesToWrite, ruleValue } from '../rules.ts';
import type { BoardFormat } from '../values.ts';

export const BOARD_EXTENSIONS: Readonly<Record<BoardFormat, string>> = {
  grid: 'txt',
  list: 'txt',
  json: 'json',
  csv: 'csv',
};

export interface Board {
  readonly rules: Rules;
  readonly ships: readonly Ship[];
}

/** A board with its rules, as text that ends in a newline and reads back the same. */
export function writeBoard(board: Board, format: BoardFormat): string {
  if (format === 'json') return jsonLine(board);
  if (format === 'csv') return csvTable(board);
  const body = format === 'grid' ? gridLines(board) : board.ships.map(shipName);
  return `${[...ruleLines(board.rules), '', ...body].join('\n')}\n`;
}

/** Two columns throughout. The fleet has spaces, since a spreadsheet could take `3,2` for one number. */
function csvTable({ rules, ships }: Board): string {
  const settings = rulesToWrite(rules).map(
    (name) => `${name},${ruleValue(rules, name)!.replaceAll(',', ' ')}`,
  );
  const ends = ships.map(({ from, to }) => `${cellName(from)},${cellName(to)}`);
  return `${[...settings, 'start,end', ...ends].join('\n')}\n`;
}

/** Boards are written by the thousand under the same rules. */
const rulesAsJson = new WeakMap<Rules, string>();

function jsonLine({ rules, ships }: Board): string {
  if (!rulesAsJson.has(rules)) rulesAsJson.set(rules, JSON.stringify(rulesJson(rules)));
  let names = '';
  for (const ship of ships) names += `${names && ','}"${shipName(ship)}"`;
  return `{"rules":${rulesAsJson.get(rules)},"ships":[${names}]}\n`;
}

export function gridLines({ rules: { size }, ships }: Board): string[] {
  const marks = Array<string>(size.columns * size.rows).fill('.');
  shipLetters(ships).forEach((letter, index) => {
    for (const cell of shipCells(ships[index]!)) marks[cellIndex(size, cell)] = letter;
  });
  const line = (label: string, cells: readonly string[]): string => `${label.padStart(2)} ${cells.join(' ')}`;
  const header = Array.from({ length: size.columns }, (_, column) => columnName(column));
  const rows = Array.from({ length: size.rows }, (_, row) =>
    line(String(row + 1), marks.slice(row * size.columns, (row + 1) * size.columns)),
  );
  return [line('', header), ...rows];
}

/** A letter a ship. After Z the letters are used again, each time the rarest that no neighbour has. */
function shipLetters(ships: readonly Ship[]): string[] {
  const queue = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'];
  const letters = new Map<Ship, string>();
  // A long ship can have 26 neighbours, but not 26 that are as long and so come before it.
  for (const ship of sortedFleet(ships)) {
    const near = ships.filter((other) => distance(ship, other) <= 1).map((other) => letters.get(other));
    const [letter] = queue.splice(
      queue.findIndex((each) => !near.includes(each)),
      1,
    );
    letters.set(ship, letter!);
    queue.push(letter!);
  }
  return ships.map((ship) => letters.get(ship)!);
}

/** The format that a file's name asks for, where no flag names one. */
export function formatForPath(path = ''): BoardFormat {
  if (/\.jsonl?$/i.test(path)) return 'json';
  return /\.csv$/i.test(path) ? 'csv' : 'grid';
}
