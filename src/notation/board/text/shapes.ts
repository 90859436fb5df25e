// Lines of text as a grid, as a list, or as two boards; or else as no board at all.

import { quoted } from '../../text.ts';
import { isBlank, type Passage } from '../../tokens.ts';
import { readTextGrid } from '../grid/text.ts';
import { readTextList } from '../list/text.ts';
import { onlyBoard } from '../one-board.ts';
import {
  type Context,
  isLegal,
  isSettled,
  likeliest,
  mayBeLegal,
  passedAs,
  passing,
  type Reading,
  refusal,
} from '../reading.ts';
import { countsAbove, isCaption, namesCell, placesShip } from './captions.ts';

const FORMS = 'draw a grid, or list a ship a line, as in B7-B10';
const MOST_DIVISIONS = 6;

export function readText(lines: readonly Passage[], context: Context): Reading {
  const whole = readOneBoard(lines, context);
  const isOne = isLegal(whole) || (whole.fit === 'sure' && whole.marks && whole.ships.length > 0);
  return isOne ? whole : (readTwoBoards(lines, context) ?? whole);
}

function readOneBoard(lines: readonly Passage[], context: Context): Reading {
  const counts = countsAbove(lines, context.rules.size);
  const rest = counts.length > 0 ? lines.filter((line) => !counts.includes(line)) : lines;
  const reading = passing(readShape(rest, context), passedAs('count', counts));
  if (counts.length === 0 || isLegal(reading)) return reading;
  // What looks like a count may be a cell or a length.
  const whole = readShape(lines, context);
  return isLegal(whole) || reading.fit === 'poor' ? whole : reading;
}

function readShape(lines: readonly Passage[], context: Context): Reading {
  const filled = lines.filter((line) => !isBlank(line));
  // A text that ends in a cell, or is too short for a grid, is tried as a list first.
  const endsInCell = namesCell(filled.at(-1)?.text ?? '');
  const isListFirst = endsInCell || lines.length < context.rules.size.rows;
  const first = (isListFirst ? readTextList : readTextGrid)(lines, context);
  if (first && isSettled(first)) return first;
  const second = (isListFirst ? readTextGrid : readTextList)(lines, context);
  const [list, grid] = isListFirst ? [first, second] : [second, first];
  // Where both are likely, named cells make it a list. Nearly any numbers are ships in some order.
  const namesCells = filled.filter(({ text }) => namesCell(text)).length * 2 >= filled.length;
  const best = likeliest((namesCells ? [list, grid] : [grid, list]).filter((each) => each !== undefined));
  if (best && (best.fit !== 'poor' || isLegal(best))) return best;

  const line = filled.findLast(({ offset }) => offset <= (list?.faults[0]?.offset ?? 0)) ?? filled[0];
  if (!line) return refusal('syntax', `there is no board here: ${FORMS}`, 0, 'poor');
  const message = `there is no board here, since ${quoted(line.text.trim())} is not a ship or a row: ${FORMS}`;
  return refusal('syntax', message, line.offset, 'poor');
}

/** Divides the lines where their kind changes, or in the middle, and looks for a board on either side. */
function readTwoBoards(lines: readonly Passage[], context: Context): Reading | undefined {
  const { size, fleet } = context.rules;
  const fewest = Math.min(size.rows, fleet.length);
  const filledIn = (part: readonly Passage[]): number => part.filter((line) => !isBlank(line)).length;
  if (filledIn(lines) < 2 * fewest) return undefined;
  const kinds = lines.map((line) => kindOf(line, lines));
  const changes = [...lines.keys()].filter(
    (index) => kinds[index] !== kinds[index - 1] && kinds[index] !== 'blank',
  );
  const middle = fleet.length > 2 ? [lines.length >> 1] : [];
  for (const index of [...changes.slice(0, MOST_DIVISIONS), ...middle]) {
    const parts = [lines.slice(0, index), lines.slice(index)];
    if (parts.some((part) => filledIn(part) < fewest)) continue;
    const boards = parts.map((part) => ({ reading: readOneBoard(part, context), offset: part[0]!.offset }));
    if (boards.every(({ reading }) => mayBeLegal(reading))) return onlyBoard(boards);
  }
  return undefined;
}

function kindOf(line: Passage, lines: readonly Passage[]): string {
  if (isBlank(line)) return 'blank';
  return placesShip(line.text) || namesCell(line.text) ? 'ship' : isCaption(line, lines) ? 'caption' : 'row';
}
