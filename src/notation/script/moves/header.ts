// The lines above the moves: a table's header, or a title such as `Ann's shots, game 2`.

import { resembles } from '../../spelling.ts';
import { delimiterOf, fieldsOf } from '../../table.ts';
import { contentOf, type Line } from '../../text.ts';
import { isAxis, isPlayerWord, locates, type Title, titleOf, withoutIdentifiers } from '../../titles.ts';
import { type Role, type Token, tokenize } from '../../tokens.ts';
import { answerOf, PLAYER_PATTERN, parseKeyword } from '../../vocabulary.ts';
import { isVerb } from './phrases.ts';

export interface Header {
  readonly line: Line;
  readonly titles: readonly Title[];
  /** A space stands for any run of them. */
  readonly delimiter: string;
  /** Whether its titles alone show what it is. Any other is a header only by standing over the first row. */
  readonly isCertain: boolean;
}

const MAX_COLUMNS = 40;

/** `x1` or `p2` is a cell on a wide grid, and a title on any other. */
const TITLE_OR_CELL = /\b[pxy][12]\b/i;
const CELL = /(?<![\w\x80-\uffff])(?![pxy][12]\b)(?:[a-z]\d+|\d+[a-z])\b/i;
const LABEL = new RegExp(String.raw`^\W*${PLAYER_PATTERN}\W*$`, 'i');

export function namesShots(role: Role | undefined): boolean {
  return role === 'move' || locates(role);
}

/** A header has no cell and no command. Its titles are known words, or any words with delimiters between them. */
export function parseHeader(line: Line): Header | undefined {
  const text = contentOf(line);
  if (CELL.test(text) || LABEL.test(text)) return undefined;
  const delimiter = delimiterOf(text);
  const fields = fieldsOf({ text, offset: 0 }, delimiter).map((field) => field.text);
  // A delimiter that ends the line opens no column.
  if (text.endsWith(delimiter)) fields.pop();
  const words = fields.filter(Boolean);
  if (fields.slice(MAX_COLUMNS).some(Boolean) || !words.every(mayBeTitle) || areCommands(words))
    return undefined;
  const titles = fields.slice(0, MAX_COLUMNS).map(titleOf);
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

/**
 * Whether a line is a title, and surely no damaged move: it has only prose, dates, and identifiers such as
 * `Team: C3`. One word alone could be a misspelt command, and `orign 0` a misspelt setting.
 */
export function isTitleLine(line: Line): boolean {
  // This apostrophe counts as a letter, so that `Ann's` is one word.
  const text = contentOf(line)
    .trim()
    .replace(/(?<=\S\S)'s\b/g, '\u02bcs');
  const tokens = tokenize({ text, offset: 0 });
  const first = tokens.find(({ kind }) => kind === 'word')?.text;
  if (!first || first === text || parseKeyword(first)) return false;
  if (resembles(first, 'origin') || resembles(first, 'cells')) return false;
  const rest = withoutIdentifiers(text);
  const isIdentifier = ({ offset }: Token): boolean => rest[offset] === ' ';
  // `Player 1` and `Player: C3` start a move.
  if (tokens.some((token) => isIdentifier(token) && /^player$/i.test(token.text))) return false;
  return tokens
    .filter((token) => !isIdentifier(token))
    .every((token, index, all) => isProse(token, all[index - 1]));
}

function isProse({ kind, text, gap }: Token, before: Token | undefined): boolean {
  if (gap === '') return false;
  if (kind !== 'number') return text.length > 1 && !answerOf(text) && !isVerb(text);
  // The number in `attempt 2` is no part of a cell, but that in `row 2` or `3,2` may be.
  if (!before || before.kind === 'number') return false;
  const { role } = titleOf(before.text);
  return !namesShots(role) && role !== 'player';
}
