// Lines of text as a list: a ship a line, under a title, headings or the header of a table.

import { clamp } from '../../../engine/numbers.ts';
import { memoized } from '../../memoized.ts';
import { lineTokens } from '../../ship/line-tokens.ts';
import { headingOf } from '../../ship/vocabulary.ts';
import { delimiterOf, fieldsOf } from '../../table.ts';
import { locates, roleOf, withoutIdentifiers } from '../../titles.ts';
import { type Passage, tokenize } from '../../tokens.ts';
import { SECOND_BOARD } from '../one-board.ts';
import { type Context, passedAs, passing, type Reading, refusal } from '../reading.ts';
import { isCaption, isShipName, namesCell, PLAYER, placesShip, SIDE } from '../text/captions.ts';
import { commentIn } from '../text/lines.ts';
import { type Entry, lineEntry, recordOf } from './entries.ts';
import { readList } from './list.ts';

/** In a list `#` opens a comment, unless it numbers a ship or stands among the marks of a drawing. */
const COMMENT = /(?<=^|[a-z\d][^#]{0,80})#(?!\d+:)/i;
const FILLER = /^[\s|+:=,;`"[\]{}()-]*$|^\s*(?:([_*~.])\1{2,}|\* \* \*|end)\s*$/i;
const HEADING = /:\s*$|^\s*\[\D*\]\s*$/;

export function readTextList(lines: readonly Passage[], context: Context): Reading | undefined {
  const comments: Passage[] = [];
  const content: Passage[] = [];
  for (const { text, offset } of lines) {
    const end = commentIn(text, COMMENT);
    if (end < text.length) comments.push({ text: text.slice(end), offset: offset + end });
    if (!FILLER.test(text.slice(0, end))) content.push({ text: text.slice(0, end), offset });
  }
  const start = content.findIndex((line) => !isTitle(line, content, context));
  if (start < 0) return undefined;
  const [above, rows] = [content[start - 1], content.slice(start)];
  const table = above && (tableEntries(above, rows) ?? blockEntries([above, ...rows], context));
  const reading = table ? readList(table, context) : readLines(above, rows, context);
  const titles = content.slice(0, table ? start - 1 : start);
  return reading && passing(reading, [...passedAs('comment', comments), ...passedAs('caption', titles)]);
}

/** A ship a line, some of them under headings. The line `above` them may be the first heading. */
function readLines(
  above: Passage | undefined,
  rows: readonly Passage[],
  context: Context,
): Reading | undefined {
  const lines = above ? [above, ...rows] : rows;
  const headings = lines.filter((line, index) => isHeading(line, lines[index + 1]));
  const inner = headings.filter((line) => line.offset > rows[0]!.offset);
  const second = inner.find(({ text }) => PLAYER.test(text) || (SIDE.test(text) && headings.length === 2));
  if (second) return refusal('syntax', SECOND_BOARD, second.offset);
  const entries: Entry[] = [];
  // A single heading is a title, such as `Battleship`, and names no kind of ship.
  let name: string | undefined;
  let ship: Passage | undefined;
  for (const line of lines) {
    const { text, offset } = line;
    if (headings.includes(line)) name = headings.length > 1 ? text : undefined;
    else if (ship && headingOf(text.trim())) {
      // A direction on a line of its own belongs to the ship above.
      const tokens = [ship, line].flatMap((each) => lineTokens(each.text, each.offset));
      entries.push({ tokens, offset: entries.pop()!.offset, name });
    } else if (line !== above) {
      ship = line;
      entries.push(lineEntry(text.trimStart(), offset + text.search(/\S/), name));
    }
  }
  const passed = passedAs(
    'caption',
    headings.filter((line) => line !== above),
  );
  return entries.length > 0 ? passing(readList(entries, context), passed) : undefined;
}

/** `P1` and `v2` are cells only on a grid wide enough for those columns. */
const VERSION_OR_PLAYER = /[a-z]{2} v\d|^\W*p\d\W*$/i;
const BARE_NAME = /^\s*(?:aircraft )?[a-z]+(?: boat)?\s*$/i;
const SIZE = /\b\d\d? ?x ?\d\d?/i;
const [NUMBERED_COLUMN, NUMBERED_ROW] = [/\b(?:x|c|col\w*)_?1\b/i, /\b(?:y|r|row)_?1\b/i];
const ROW_AND_COLUMN = /^\W*(?:r\W+c|c\W+r)\b/i;
const DATE_OR_COUNT = /\d[-/.]\d\d?[-/.]\d|^\d\d?\s*$/;
const BROKEN_SHIPS = [
  /\d-[a-z]+\d/i, // AA1-AA5
  /\b[a-z]\W{0,3}\d/i, // B 7
  /\b\d\d?[\s,;|()[\]]+(?:\w+[,;|\t] ?)?\d\d?\b/, // 3 4
  /\w\W+(?:[hv]|horizontal|vertical)\W*$/i, // somewhere vertical
  /\b\d+\W+(?:[hv]|hor\w*al|vertical|down|right|left|up|east|south|west|north)\b/i, // 65 down 2
  /^\s*(?:carrier|cruiser|submarine|destroyer)\W+\w[^:]*$/i, // Carrier somewhere
];
/** Water, or a mark twice over, as in the first row of a tiny grid. */
const LIKE_A_ROW = /[.~_]|(.)\1/;
const [AN_INDEX, A_PAIR] = [/\b\d{1,3}\b/, /\b\d\d\b|\d\W+\d\b/];

/** `Player 1`, `Team A1` or `P2:`, and no more. */
function isNumberedTitle(text: string): boolean {
  return (
    /\d/.test(text) && !placesShip(text) && !/\d/.test(withoutIdentifiers(text).replace(/^\s*p\d:\s*$/i, ''))
  );
}

/** Above the first ship, a line is a title or a header only if it could not have been meant as a ship or a row. */
function isTitle(line: Passage, lines: readonly Passage[], { rules, cells }: Context): boolean {
  const isHeader = NUMBERED_COLUMN.test(line.text) && NUMBERED_ROW.test(line.text);
  const whole = line.text.replace(isHeader ? /\d/g : SIZE, '');
  if (namesCell(whole) && placesShip(whole)) return false;
  if (isNumberedTitle(whole) || (rules.size.columns < 16 && VERSION_OR_PLAYER.test(whole))) return true;
  const text = /\d/.test(whole) ? withoutIdentifiers(whole) : whole;
  // An `X` alone is more likely a mark.
  if (!/\d/.test(text) && text.match(/\w\w+|y/gi)?.some((key) => locates(roleOf(key)))) return true;
  if (namesCell(text) || BROKEN_SHIPS.some((pattern) => pattern.test(text))) return false;
  const number = cells === 'index' ? AN_INDEX : A_PAIR;
  if (number.test(text) && !lines.some((other) => namesCell(other.text))) return false;
  const isShort = line === lines[0] && text.trim().length < 4 && !LIKE_A_ROW.test(text.trim());
  return isShort || isCaption(line, lines) || DATE_OR_COUNT.test(text) || ROW_AND_COLUMN.test(text);
}

/** `Destroyers:`, `[fleet]`, `Player 2` or a ship's bare name, over the line that places it. */
function isHeading({ text }: Passage, next: Passage | undefined): boolean {
  if (!next) return false;
  if (HEADING.test(text)) return !namesCell(text) || isNumberedTitle(text);
  if (PLAYER.test(text)) return isNumberedTitle(text);
  return BARE_NAME.test(text) && isShipName(text) && /\d/.test(next.text) && !/[a-z]{3}.*\d/i.test(next.text);
}

const LONE_DIGIT = /^\s*\d\s*$/;

/** Each ship as its length on a line, and its cells or its start on the lines below. */
function blockEntries(lines: readonly Passage[], { rules, cells }: Context): Entry[] | undefined {
  if (cells === 'index' || !LONE_DIGIT.test(lines[0]!.text)) return undefined;
  const starts = [...lines.keys()].filter((index) => LONE_DIGIT.test(lines[index]!.text));
  if (starts.length < 2 || starts.length !== rules.fleet.length) return undefined;
  return starts.map((start, ship) => {
    const below = lines
      .slice(start + 1, starts[ship + 1])
      .flatMap((line) => lineTokens(line.text, line.offset));
    return { tokens: [...tokenize(lines[start]!, 'length'), ...below], offset: lines[start]!.offset };
  });
}

const headerIn = memoized((text) => {
  const delimiter = delimiterOf(text);
  const keys = fieldsOf({ text, offset: 0 }, delimiter).map((field) => field.text);
  return { delimiter, keys, roles: keys.map(roleOf) };
});

/** The rows under a header, in any language. Where a title is not known, its values show what they are. */
function tableEntries(header: Passage, lines: readonly Passage[]): Entry[] | undefined {
  const { delimiter, keys, roles } = headerIn(header.text);
  const isKnown = roles.some(locates);
  if (roles.length < 2 || (delimiter === ' ' && !isKnown)) return undefined;
  const rows = lines.map((line) => fieldsOf(line, delimiter));
  // A list of cells may run on beyond the last key, and a name with spaces before the second.
  const nameRunsOn = delimiter === ' ' && roles[0] === 'name' && roles.at(-1) !== 'cell';
  const fits = ({ length }: Passage[]): boolean =>
    length === roles.length ||
    (length > roles.length ? nameRunsOn || roles.at(-1) === 'cell' : delimiter !== ' ' && length > 1);
  // `Ship positions` over `A1 A5` is a title.
  const areWords =
    delimiter === ' ' && (!rows.every(fits) || (roles[0] === 'name' && namesCell(rows[0]![0]!.text)));
  if (areWords || !rows.some(fits)) return undefined;
  return rows.map((fields, row) => {
    const { text, offset } = lines[row]!;
    if (!fits(fields) && !(isKnown && fields.length > roles.length))
      return { tokens: lineTokens(text, offset), offset };
    const shift = nameRunsOn ? fields.length - roles.length : 0;
    const keyed = fields.map(({ text, offset }, index) => {
      const column = clamp(index - shift, 0, keys.length - 1);
      return { text, offset, key: keys[column], role: roles[column] };
    });
    return recordOf(keyed, offset);
  });
}
