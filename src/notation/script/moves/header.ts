// The line over a table of moves.
import { contentOf, type Line } from '../../text.ts';
import { isAxis, isPlayerWord, type Title, titleOf } from '../../titles.ts';
import { PLAYER_PATTERN, parseKeyword } from '../../vocabulary.ts';
import { rowOf } from './fields.ts';
import { namesShots } from './vocabulary.ts';

export interface Header {
  readonly line: Line;
  readonly titles: readonly Title[];
  /** A space stands for any run of them. */
  readonly delimiter: string;
  /** Whether its titles alone show what it is. Any other is a header only by standing over the first row. */
  readonly isCertain: boolean;
}

const MAX_COLUMNS = 40;

const DELIMITER = /[\t|;,]/;
const ENCLOSED = /"[^"]*"|[([][^()[\]]*[)\]]/g;

/** `x1` or `p2` is a cell on a wide grid, and a title on any other. */
const TITLE_OR_CELL = /\b[pxy][12]\b/i;
const CELL = /(?<![\w\x80-\uffff])(?![pxy][12]\b)(?:[a-z]\d+|\d+[a-z])\b/i;
const LABEL = new RegExp(String.raw`^\W*${PLAYER_PATTERN}\W*$`, 'i');

export function parseHeader(line: Line): Header | undefined {
  const text = contentOf(line);
  if (CELL.test(text) || LABEL.test(text)) return undefined;
  const delimiter = DELIMITER.exec(text.replace(ENCLOSED, ''))?.[0] ?? ' ';
  const fields = rowOf(line, delimiter, MAX_COLUMNS) ?? [];
  const words = fields.map((field) => field.text).filter(Boolean);
  if (!words.every(mayBeTitle) || areCommands(words)) return undefined;
  const titles = fields.map((field) => titleOf(field.text));
  const given = titles.filter((title) => title.text !== '');
  // In `C,miss` the letter is a damaged cell, and does not stand for `column`.
  const [axis, otherAxis] = given.filter(({ role }) => isAxis(role));
  if (axis && !otherAxis && SHORT_TITLE.test(axis.text)) return undefined;
  const isKnown = given.every((title) => title.role && title.isKnown) && leadsToShots(given);
  // Unknown words between spaces are a sentence.
  if (!isKnown && (delimiter === ' ' || given.length < 2)) return undefined;
  return { line, titles, delimiter, isCertain: isKnown && !TITLE_OR_CELL.test(text) };
}

const SHORT_TITLE = /^(?:[rcn\x80-\uffff]|[pxy][12]?)$/i;
const NUMBERED_WORD = /^([^\s\d]+)( ?)\d\b|^p[12]_/i;

/** A title has a number only as in `shot2` or `Player 2`: in `row 2` it is a value. */
function mayBeTitle(text: string): boolean {
  if (SHORT_TITLE.test(text)) return true;
  const [numbered = '', word = 'player', gap] =
    NUMBERED_WORD.exec(text.replace(/(?<=[a-z]{3}\d)_/i, ' ')) ?? [];
  const isName = numbered === '' || (gap ? isPlayerWord(word) : word.length > 2 || /^p/i.test(word));
  return isName && /[a-z\xc0-\uffff]{2}/i.test(text) && !/\d/.test(text.slice(numbered.length));
}

/** As in `player1,hint`. */
function areCommands(words: readonly string[]): boolean {
  const moves = words.filter((word) => !LABEL.test(word));
  return moves.length > 0 && moves.every((word) => parseKeyword(word.split(/\W/).findLast(Boolean) ?? ''));
}

const ANSWER = /(?<![a-z])(?:hit|miss|sunk|sank)\b/i;

/** Known words are not enough: `Player 2: miss` is a move that lost its cell, and `c` or `player3` a slip. */
function leadsToShots(titles: readonly Title[]): boolean {
  const [first, second] = titles;
  if (!first) return false;
  const isSlip = first.text.length < 3 || (/\d/.test(first.text) && !first.owner);
  if (!second && (isSlip || first.role === 'remark')) return false;
  if (!titles.some(({ text }) => ANSWER.test(text))) return true;
  const overShots = titles.filter(({ role }) => namesShots(role));
  return overShots.length > 1 || overShots.some(({ owner }) => !owner);
}
