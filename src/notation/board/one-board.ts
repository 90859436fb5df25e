// A file holds one board. Whatever else it holds is the same fleet again, or provably no ship; or the file is refused.

import { type Cell, cellIndex, isOnGrid, type Size } from '../../engine/grid.ts';
import type { Marks } from '../../engine/layouts/split.ts';
import type { Rules } from '../../engine/rules.ts';
import { covers, isStraight, type Ship, sameShip, shipBetween, shipCells } from '../../engine/ship.ts';
import { cellOf } from '../cell.ts';
import { namedLength } from '../ship/vocabulary.ts';
import { quoted } from '../text.ts';
import { withoutIdentifiers } from '../titles.ts';
import { blanked } from '../tokens.ts';
import { isLegal, type Passed, passedAs, passing, type Reading, refusal, refused } from './reading.ts';
import { cellNamesIn, placesShip } from './text/captions.ts';

export const SECOND_BOARD = 'this is a second board: keep one board a file';

/** A part of a file that could be a board by itself. */
export interface Part {
  readonly reading: Reading;
  readonly offset: number;
}

/** A file may give its board twice, as a list and as a drawing. Any other second board is refused. */
export function onlyBoard(parts: readonly Part[]): Reading {
  const lists = parts.filter(({ reading }) => !reading.marks && reading.fit !== 'poor');
  const drawings = parts.filter(({ reading }) => reading.marks?.cells.some(Boolean));
  const second = lists[1] ?? drawings[1];
  if (second) return refusal('syntax', SECOND_BOARD, second.offset);
  const [list, drawing] = [lists[0], drawings[0]];
  const chosen = list && drawing ? oneOfBoth(list, drawing) : (list ?? drawing ?? parts[0]!);
  if (!chosen) {
    const message = 'the listed ships and the grid disagree, which makes two boards: keep one board a file';
    return refusal('syntax', message, Math.max(list!.offset, drawing!.offset));
  }
  const others = parts.filter((part) => part !== chosen);
  return passing(
    chosen.reading,
    others.flatMap((part) => [
      ...part.reading.passed,
      ...passedAs(part === list || part === drawing ? 'again' : 'other', [{ text: '', offset: part.offset }]),
    ]),
  );
}

/** The one to go by, or nothing if they disagree. */
function oneOfBoth(list: Part, drawing: Part): Part | undefined {
  const { guesses, ships } = list.reading;
  const fleets = guesses ?? (ships.length > 0 ? [ships] : []);
  if (fleets.length === 0) return drawing;
  if (!guesses && !isLegal(list.reading) && !isLegal(drawing.reading)) return list;
  if (!fleets.some((fleet) => shows(drawing.reading.marks!, fleet))) return undefined;
  return guesses ? drawing : list;
}

const MISS = /^(?:[omx*\d-]|-1|miss)$/i;

/** Whether a drawing has these ships and no others. A whole fleet mirrored is a list with lettered rows. */
function shows({ size, cells }: Marks, ships: readonly Ship[]): boolean {
  const taken = ships.flatMap(shipCells);
  const mirrored = ships.length > 2 ? [taken.map(({ column, row }) => ({ column: row, row: column }))] : [];
  return [taken, ...mirrored].some((occupied) => {
    const indexes = new Set(occupied.map((cell) => (isOnGrid(size, cell) ? cellIndex(size, cell) : -1)));
    const shipMarks = new Set([...indexes].map((index) => cells[index] ?? ''));
    const isWater = (mark: string): boolean => mark === '' || (MISS.test(mark) && !shipMarks.has(mark));
    return !shipMarks.has('') && cells.every((mark, index) => indexes.has(index) || isWater(mark));
  });
}

/** Refuses a legal reading that passed over something which may be a ship. */
export function withNothingDropped(reading: Reading, rules: Rules): Reading {
  const dropped = isLegal(reading) && reading.passed.find((each) => mayBeShip(each, reading.ships, rules));
  if (!dropped) return reading;
  const advice = 'keep one board a file, and put remarks in a comment';
  const message = `${quoted(dropped.text.trim())} looks like a ship beside the board: ${advice}`;
  return { ...refused(reading, message, dropped.offset), fit: 'sure' };
}

/** Two ends, but not a part of the chain `A1-A2-B7`. */
const RANGE = /(?<![\w-])([a-z])(\d\d?) ?(?:-|to) ?([a-z])(\d\d?)(?![\w-])/gi;
const START_AND_AXIS = /\b[a-z]\d\d?\W+(?:[hv]|hor\w*|vert\w*)\b/i;

/**
 * Outside a comment, two ends on the grid are a ship whatever they are called. So are a start and a direction, except
 * among shots, where `H` is a hit. In a text that nothing names, a lone cell is one too, if such a ship could be meant.
 */
function mayBeShip({ text, reason }: Passed, ships: readonly Ship[], { size, fleet }: Rules): boolean {
  if (reason === 'comment' || !/\d/.test(text)) return false;
  const isInFleet = (range: Ship): boolean =>
    ships.some((ship) =>
      reason === 'shots' ? covers(ship, range.from) && covers(ship, range.to) : sameShip(ship, range),
    );
  const ranges = Array.from(text.matchAll(RANGE), ([, a, b, c, d]) =>
    shipBetween(cellOf(a!, b!), cellOf(c!, d!)),
  );
  const onGrid = ranges.filter(
    (ship) => isStraight(ship) && isOnGrid(size, ship.from) && isOnGrid(size, ship.to),
  );
  if (!onGrid.every(isInFleet)) return true;
  if (reason === 'shots') return false;
  if (START_AND_AXIS.test(text) && cellsOn(size, text).length > 0) return true;
  if (reason !== 'caption' && reason !== 'other') return false;

  const rest = withoutIdentifiers(text.replace(RANGE, blanked));
  if (placesShip(rest) && (cellsOn(size, rest).length > 0 || /\b\d\d?[,;: ]+\d/.test(rest))) return true;
  // `Battleship A2` names the game, and `C5 = Carrier` explains a mark.
  const mayBeMeant = fleet.includes(1) || namedLength(rest.replace(/battleship/i, '')) !== undefined;
  const isInWater = (cell: Cell): boolean => !ships.some((ship) => covers(ship, cell));
  return mayBeMeant && !rest.includes('=') && cellsOn(size, rest).some(isInWater);
}

function cellsOn(size: Size, text: string): Cell[] {
  return cellNamesIn(text)
    .map((cell) => cellOf(/[a-z]/i.exec(cell)![0], /\d+(?=\D*$)/.exec(cell)![0]))
    .filter((cell) => isOnGrid(size, cell));
}
