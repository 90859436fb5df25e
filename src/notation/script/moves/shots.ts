// A shot in a line of moves: its cell, and the answer that may follow it.

import type { Size } from '../../../engine/grid.ts';
import { locate } from '../../../engine/problem.ts';
import type { Result } from '../../../engine/view.ts';
import { CELL_PATTERN, parseCell } from '../../cell.ts';
import { parseShips } from '../../ship.ts';
import { quoted } from '../../text.ts';
import { answerOf } from '../../vocabulary.ts';
import { HINTED } from '../record.ts';
import { type Action, anyCell, bad, type Target } from './action.ts';
import type { NumberReader } from './numbers.ts';
import { END, type Scanner, sticky } from './scanner.ts';
import { VERB_PATTERN } from './vocabulary.ts';

const CELL = sticky(`${CELL_PATTERN}${END}`);

const NUMBER = String.raw`-?\d+(?:\.0)?`;
const NUMBERS = sticky(String.raw`${NUMBER}(?:[\s,:|/-]+\d+(?:\.0)?)*${END}`);

const DIRECTION = String.raw`vertical|horizontal|down|right|up|left|[vh](?![\s,-]*\d)`;
const SHIP = sticky(String.raw`[a-z]\d+(?:-[a-z]\d+|\s+(?:${DIRECTION}))${END}`);

/** `fire`, `attacks` or `shot at`, before a cell. */
const VERB = sticky(
  String.raw`(?:(?:${VERB_PATTERN}),?|shots?|moves?|targets?)(?:\s+at)?` +
    String.raw`(?:[\s:=]+|(?<=,))(?=${CELL_PATTERN}${END}|\d)`,
);

const ANSWER = sticky(String.raw`[\s,.:=>|&-]+(?:(?:is|was)\s+an?\s+|and\s+)?([a-z\xc0-\uffff]{3,})${END}!*`);
const SUNK_SHIP = sticky(String.raw`\s+([a-z]\d+-[a-z]\d+)${END}`);
const SHIP_NAME = sticky(
  String.raw`[\s,:-]+(?:(?:the|a|my)\s+)?(?:carrier|battleship|cruiser|submarine|destroyer|patrol boat)${END}!*`,
);

export function seesShot(scanner: Scanner): boolean {
  return scanner.peek(CELL) !== undefined;
}

/** The shots that start here, if any do. With `mayCount`, a first number may be the move's. */
export function readShots(
  scanner: Scanner,
  size: Size,
  numbers: NumberReader,
  mayCount: boolean,
): Action[] | undefined {
  scanner.take(VERB);
  const [at, start] = [scanner.locationOf(), scanner.index];
  const ship = scanner.take(SHIP)?.[0];
  if (ship)
    return [bad(`${quoted(ship)} is a ship, and the fleets are complete: fire at ${anyCell(size)}`, at)];
  const target = readTarget(scanner);
  if (target) return [{ kind: 'shot', ...target }];
  if (!scanner.take(NUMBERS)) return undefined;

  // The text as it was written, since brackets say which numbers belong together.
  const { line, text, offset } = scanner.source;
  const shots = numbers.shotsIn(
    { line, text: text.slice(start, scanner.index), offset: offset + start },
    size,
    mayCount,
  );
  const [last, expected] = [shots.pop()!, readAnswer(scanner)];
  return [...shots, last.kind === 'shot' ? { ...last, expected } : last];
}

/** A letter and a number, with all that a record may say of the shot. */
export function readTarget(scanner: Scanner): Target | undefined {
  const at = scanner.locationOf();
  const cell = scanner.take(CELL)?.[0];
  if (!cell) return undefined;
  const expected = readAnswer(scanner);
  const sunk = expected === 'sunk' ? scanner.take(SUNK_SHIP) : undefined;
  const ship = sunk && locate(at, () => parseShips(sunk[1]!)[0]);
  return {
    cell: parseCell(cell),
    expected,
    ship,
    hinted: scanner.source.line.text.trimEnd().endsWith(HINTED),
    at,
  };
}

function readAnswer(scanner: Scanner): Result | undefined {
  const answer = scanner.takeAs(ANSWER, ([, word]) => answerOf(word!));
  if (answer === undefined || answer === 'miss') return answer;
  const sinks =
    answer === 'hit' && scanner.takeAs(ANSWER, ([, word]) => answerOf(word!) === 'sunk' || undefined);
  scanner.take(SHIP_NAME);
  return sinks ? 'sunk' : answer;
}
