import { cellIndex, columnName } from '../../engine/grid.ts';
import type { Rules } from '../../engine/rules.ts';
import { distance, type Ship, shipCells, shipName, sortedFleet } from '../../engine/ship.ts';
import { type Numbering, numberingLines, writeCell, writeShip } from '../cell.ts';
import { ruleLines, rulesJson } from '../rules.ts';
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

/** A board with its rules, as text that ends in a newline and reads back the same. A grid needs no `numbering`. */
export function writeBoard(board: Board, format: BoardFormat, numbering?: Numbering): string {
  const { rules, ships } = board;
  if (format === 'json') return numbering ? numberedJson(board, numbering) : jsonLine(board);
  if (format === 'csv') return csvTable(board, numbering);
  const rest =
    format === 'grid'
      ? ['', ...gridLines(board)]
      : [...numberingLines(numbering), '', ...ships.map((ship) => writeShip(ship, rules.size, numbering))];
  return `${[...ruleLines(rules), ...rest].join('\n')}\n`;
}

/** A setting takes two columns. The fleet has spaces, since a spreadsheet could take `3,2` for one number. */
function csvTable({ rules, ships }: Board, numbering?: Numbering): string {
  const settings = [...ruleLines(rules), ...numberingLines(numbering)].map((line) =>
    line.replaceAll(',', ' ').replace(' ', ','),
  );
  const axes = numbering && numbering.cells !== 'index' && numbering.cells.split(',');
  const titles = ['start', 'end'].flatMap((end) => (axes ? axes.map((axis) => `${end}_${axis}`) : end));
  const rows = ships.map(({ from, to }) => [from, to].map((end) => writeCell(end, rules.size, numbering)));
  return `${[...settings, titles, ...rows].join('\n')}\n`;
}

function numberedJson({ rules, ships }: Board, numbering: Numbering): string {
  const written = ships.map((ship) => writeShip(ship, rules.size, numbering));
  return `${JSON.stringify({ rules: rulesJson(rules), ...numbering, ships: written })}\n`;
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
  // A letter is always free: the longest ships go first, and no ship has 26 neighbours that are as long.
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
