// The parts of a move, as in `12. Player 1 fires at B7: sunk the Carrier`. Each `take` function takes its part
// if that comes next, and otherwise leaves the cursor where it is.

import type { Cell, Size } from '../../../engine/grid.ts';
import type { Player } from '../../../engine/players.ts';
import { ALL_SHIP_NAMES } from '../../../engine/ship-names.ts';
import type { Result } from '../../../engine/view.ts';
import { cellOf } from '../../cell.ts';
import { headingOf } from '../../ship/vocabulary.ts';
import { isPlayerWord, seatOfWord } from '../../titles.ts';
import { answerOf } from '../../vocabulary.ts';
import type { Target } from './action.ts';
import { Cursor, type Next } from './cursor.ts';

const SPACES = /^\s+$/;

/** The word at this place, if only spaces stand before it. */
function spacedWord(cursor: Cursor, ahead: number): string {
  return SPACES.test(cursor.peek(ahead).gap) ? cursor.word(ahead) : '';
}

// Cells and ships

const WITHIN_CELL = /^\s*(?:[-,]\s*)?$/;

/** A cell is a letter and a number in either order, with at most a dash or a comma between them. */
function isCell(cursor: Cursor, ahead: number): boolean {
  const [first, second] = [cursor.peek(ahead), cursor.peek(ahead + 1)];
  const areHalves =
    first.kind === 'letter' ? second.kind === 'number' : first.kind === 'number' && second.kind === 'letter';
  return areHalves && WITHIN_CELL.test(second.gap) && cursor.endsWord(ahead + 1);
}

/** As in `B7`: the letter first, and nothing between. */
function isPlainCell(cursor: Cursor, ahead: number): boolean {
  const number = cursor.peek(ahead + 1);
  return cursor.peek(ahead).kind === 'letter' && number.kind === 'number' && number.gap === '';
}

/** As in `B7-B9`. */
function isRange(cursor: Cursor): boolean {
  return cursor.peek(2).gap === '-' && isPlainCell(cursor, 0) && isPlainCell(cursor, 2) && cursor.endsWord(3);
}

export function seesCell(cursor: Cursor): boolean {
  return cursor.isAtToken && isCell(cursor, 0);
}

export function takeCell(cursor: Cursor): Cell | undefined {
  if (!seesCell(cursor)) return undefined;
  const [first, second] = [cursor.peek(), cursor.peek(1)];
  cursor.take(2);
  return first.kind === 'letter' ? cellOf(first.text, second.text) : cellOf(second.text, first.text);
}

/** A ship is a range, or a cell with a direction. In `B7 H 5` the `H` is half of the next cell. */
export function takeShip(cursor: Cursor): string | undefined {
  if (!cursor.isAtToken || !isPlainCell(cursor, 0)) return undefined;
  if (isRange(cursor)) return cursor.take(4);
  const [word, next] = [spacedWord(cursor, 2), cursor.peek(3)];
  const startsCell = next.kind === 'number' && /^[\s,-]*$/.test(next.gap);
  const isDirection = word.length > 1 ? !answerOf(word) && headingOf(word) : /[hv]/.test(word) && !startsCell;
  return isDirection && cursor.endsWord(2) ? cursor.take(3) : undefined;
}

/** The whole numbers that follow each other, as in `3,4 5,6`. A spreadsheet's `3.0` is the number 3. */
export function takeNumbers(cursor: Cursor): Next[] {
  const numbers: Next[] = [];
  for (
    let gap = /^-?$/;
    cursor.peek().kind === 'number' && gap.test(cursor.peek().gap);
    gap = /^[\s,:|/-]+$/
  ) {
    const length = cursor.peek(1).gap === '.' && cursor.word(1) === '0' ? 2 : 1;
    if (!cursor.endsWord(length - 1)) break;
    numbers.push(cursor.peek());
    cursor.take(length);
  }
  return numbers;
}

// A move's number

const TURN_WORDS = ['turn', 'round'];
const COUNTING_WORDS = [...TURN_WORDS, 'move', 'shot'];

/** As in `Move 3`. */
function seesNamedCount(cursor: Cursor): boolean {
  const { kind, gap } = cursor.peek(1);
  return kind === 'number' && gap.trim() === '' && COUNTING_WORDS.includes(cursor.word());
}

/** The number that opens a line, as in `Move 3:`, `3.` or `3 B7`. */
export function takeOpeningCount(cursor: Cursor, numbersAreCells: boolean): boolean {
  cursor.skip(/^[\s|]*/);
  const isNamed = seesNamedCount(cursor);
  if (!cursor.isAtToken || (!isNamed && cursor.peek().kind !== 'number')) return false;
  const length = isNamed ? 2 : 1;
  const { gap, text } = cursor.peek(length);
  const after = gap + text;
  let isCount: boolean;
  // Where numbers are cells, `shot 3,4` and `3:4` are shots.
  if (isNamed && (!numbersAreCells || TURN_WORDS.includes(cursor.word())))
    isCount = /^[\s.:,-]./s.test(after);
  else if (!/^\s*[.:]./s.test(after)) isCount = followsBareCount(cursor, length, numbersAreCells);
  else if (numbersAreCells) isCount = /^\s*[.:][\sa-z]/i.test(after);
  else isCount = !/^\d+$/.test(cursor.text.slice(cursor.peek(length).offset));
  if (!isCount) return false;
  cursor.take(length);
  // In `Turn 1 -7B` the dash ends the count, and is no minus sign.
  cursor.skip(/^(?:\s+-)?/);
  return true;
}

/** A bare number is the move's only if what follows cannot be the other half of its cell. */
function followsBareCount(cursor: Cursor, ahead: number, numbersAreCells: boolean): boolean {
  const { kind, gap } = cursor.peek(ahead);
  // In a list, `2,;B7` starts with an item that has lost its letter.
  if (!/^(?!,\s*\|)[\s,|-]+$/.test(gap)) return false;
  if (kind === 'word') return !numbersAreCells || cursor.word(ahead) === 'player';
  if (kind === 'number') return !numbersAreCells && isCell(cursor, ahead);
  // `3,B,7` is a count and a cell, but `7,B,8,C` is two cells.
  const end = answerOf(cursor.word(ahead + 2)) ? ahead + 3 : ahead + 2;
  const endsLine = cursor.peek(end).kind === 'end' && /^[\s,]*$/.test(cursor.peek(end).gap);
  return isPlainCell(cursor, ahead) || (isCell(cursor, ahead) && endsLine);
}

/**
 * Further on in a line, `Turn 2` is a count if anything follows, and `Shot 2` only if a cell does. Where numbers are
 * cells, `Shot 2` also needs a colon.
 */
export function takeLaterCount(cursor: Cursor, numbersAreCells: boolean): boolean {
  if (!cursor.isAtToken || !seesNamedCount(cursor) || !cursor.endsWord(1) || isCell(cursor, 1)) return false;
  const { kind, gap } = cursor.peek(2);
  const leadsToCell =
    kind === 'number' ? /^:\s/.test(gap) : isCell(cursor, 2) && (!numbersAreCells || gap.includes(':'));
  const isCount = TURN_WORDS.includes(cursor.word()) ? kind !== 'end' : leadsToCell;
  if (isCount) cursor.take(2);
  return isCount;
}

// Who fires

/** On a wider grid, `P1` and `P2` are cells. */
const WIDEST_FOR_SHORT_LABELS = 15;

/** A label is `P1`, or a word for a player with 1 or 2, or with A or B before a colon. `'s shots` may follow. */
export function takeLabel(cursor: Cursor, { columns }: Size): Player | undefined {
  const [word, seat, next] = [cursor.word(), cursor.peek(1), cursor.peek(2)];
  const isSeat =
    seat.kind === 'number'
      ? seat.text === '1' || seat.text === '2'
      : /^[ab]$/i.test(seat.text) && (/^\s*:/.test(next.gap) || next.gap + next.text === '');
  if (!cursor.isAtToken || !isSeat || !/^[\s_]*$/.test(seat.gap)) return undefined;
  const isShort = word === 'p' && seat.gap === '' && columns <= WIDEST_FOR_SHORT_LABELS;
  if (!isShort && !isPlayerWord(word)) return undefined;

  const isPossessive = cursor.word(2) === 's' && next.gap !== '';
  const last = isPossessive ? 3 : 2;
  const noun = spacedWord(cursor, last);
  const hasNoun = noun === 'moves' || noun === 'shots' || (isPossessive && noun === 'turn');
  if (hasNoun && cursor.endsWord(last)) cursor.take(last + 1);
  else if (cursor.endsWord(1)) cursor.take(2);
  else return undefined;
  return Number(seatOfWord(seat.text)) as Player;
}

/** The player, if a label is all that the text says. */
export function labelledPlayer(text: string, size: Size): Player | undefined {
  const cursor = new Cursor(text);
  const player = takeLabel(cursor, size);
  return player && /^:?$/.test(cursor.takeUpTo()) ? player : undefined;
}

const VERB = /^(?:fire[sd]?|shoots?|attack(?:s|ed)?|guess(?:e[sd])?|bomb(?:s|ed)?)$/;
const NOUN = /^(?:shot|move|target)s?$/;

export function isVerb(word: string): boolean {
  return VERB.test(word.toLowerCase()) || word.toLowerCase() === 'shot';
}

/** A word such as `fire`, `attacks`, `shot at` or `target:` says nothing, and is taken if a cell or a number follows. */
export function takeVerb(cursor: Cursor): void {
  if (!cursor.isAtToken || cursor.peek().kind !== 'word') return;
  const word = cursor.word();
  if (!VERB.test(word) && !NOUN.test(word)) return;
  const length = cursor.word(1) === 'at' && /^,?\s+$/.test(cursor.peek(1).gap) ? 2 : 1;
  const { kind, gap } = cursor.peek(length);
  const isJoined = /^[\s:=]+$/.test(VERB.test(word) ? gap.replace(/^,/, ' ') : gap);
  if (!isJoined || (kind !== 'number' && !isCell(cursor, length))) return;
  cursor.take(length);
  cursor.skip(/.*/s);
}

// The answer

const BEFORE_ANSWER = /^[\s,.:=>|&-]+$/;

/**
 * An answer is `miss`, `hit`, `sunk` or `hit and sunk`. A ship's name may follow any but a miss, and its length a
 * sinking. Where one number is a cell, a length needs its word, as in `sunk length 3`.
 */
export function takeAnswer(
  cursor: Cursor,
  numberIsCell: boolean,
): Pick<Target, 'expected' | 'shipName' | 'length'> {
  const first = takeResult(cursor);
  if (!first || first === 'miss') return { expected: first };
  const expected = (first === 'hit' && takeResult(cursor, 'sunk')) || first;
  const name = takeShipName(cursor);
  if (name) {
    const number = !numberIsCell && takeLoneNumber(cursor, 0);
    return { expected, shipName: number ? `${name} ${number}` : name };
  }
  if (expected === 'hit') return { expected };
  const hasWord = spacedWord(cursor, 0) === 'length';
  return { expected, length: hasWord || !numberIsCell ? takeLoneNumber(cursor, Number(hasWord)) : undefined };
}

/** A number that is no part of a cell, and no move's number either. */
function takeLoneNumber(cursor: Cursor, ahead: number): number | undefined {
  const [number, next] = [spacedWord(cursor, ahead), cursor.peek(ahead + 1)];
  const goesOn = next.kind === 'number' || (/^[.:]/.test(next.gap) && next.kind !== 'end');
  if (!/^[1-9]\d?$/.test(number) || !cursor.endsWord(ahead) || isCell(cursor, ahead) || goesOn)
    return undefined;
  cursor.take(ahead + 1);
  return Number(number);
}

/** A word for a result, which may come after `is a`, `was a` or `and`. */
function takeResult(cursor: Cursor, only?: Result): Result | undefined {
  if (cursor.peek().kind !== 'word' || !BEFORE_ANSWER.test(cursor.peek().gap)) return undefined;
  const first = cursor.word();
  const hasArticle = (first === 'is' || first === 'was') && /^an?$/.test(spacedWord(cursor, 1));
  const place = hasArticle ? 2 : first === 'and' ? 1 : 0;
  const result = answerOf(place === 0 ? first : spacedWord(cursor, place));
  if (!result || (only && result !== only) || !cursor.endsWord(place)) return undefined;
  cursor.take(place + 1);
  cursor.skip(/^!*/);
  return result;
}

function takeShipName(cursor: Cursor): string | undefined {
  if (cursor.peek().kind === 'end' || !/^[\s,:-]+$/.test(cursor.peek().gap)) return undefined;
  const start = ['the', 'a', 'my'].includes(cursor.word()) && spacedWord(cursor, 1) ? 1 : 0;
  const last = cursor.word(start) === 'patrol' ? start + 1 : start;
  const name = last > start ? `patrol ${spacedWord(cursor, last)}` : cursor.word(last);
  if (!ALL_SHIP_NAMES.some((each) => each.toLowerCase() === name) || !cursor.endsWord(last)) return undefined;
  cursor.take(last + 1);
  cursor.skip(/^!*/);
  return name;
}

/** After `sunk`, a record may give the ship's ends. */
export function takeSunkShip(cursor: Cursor): string | undefined {
  return spacedWord(cursor, 0) && isRange(cursor) ? cursor.take(4) : undefined;
}
