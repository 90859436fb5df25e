// Lines of text as a list: a ship a line, under a title, headings or the header of a table.

import { lineTokens } from '../../ship/line.ts';
import { headingOf } from '../../ship/vocabulary.ts';
import { delimiterOf, fieldsOf } from '../../table.ts';
import { locates, roleOf } from '../../titles.ts';
import { type Passage, tokenize } from '../../tokens.ts';
import { type Context, type Proposal, refusal, SECOND_BOARD } from '../judge.ts';
import { withoutComment } from '../syntax/lines.ts';
import { isCaption, isShipName, namesCell, PLAYER, placesShip } from '../trims/captions.ts';
import { type Entry, lineEntry, recordOf } from './entries.ts';
import { readList } from './list.ts';

/** In a list `#` opens a comment, unless it numbers a ship or stands among the marks of a drawing. */
const COMMENT = /(?<=^|[a-z\d][^#]{0,80})#(?!\d+:)/i;
const FILLER = /^[\s|+:=,;`"[\]{}()-]*$|^\s*(?:([_*~.])\1{2,}|\* \* \*|end)\s*$/i;
const HEADING = /:\s*$|^\s*\[\D*\]\s*$/;

export function readTextList(lines: readonly Passage[], context: Context): Proposal | undefined {
  const content = lines
    .map(({ text, offset }) => ({ text: withoutComment(text, COMMENT), offset }))
    .filter(({ text }) => !FILLER.test(text));
  const start = content.findIndex((line) => !isTitle(line, content, context));
  if (start < 0) return undefined;
  const [above, rows] = [content[start - 1], content.slice(start)];
  const table = above && (tableEntries(above, rows) ?? blockEntries([above, ...rows], context));
  if (table) return readList(table, context);

  const headings = content.filter((line, index) => index >= start - 1 && isHeading(line, content[index + 1]));
  const second = headings.find((line) => line.offset > rows[0]!.offset && PLAYER.test(line.text));
  if (second) return refusal('syntax', SECOND_BOARD, second.offset, 0.8);
  const entries: Entry[] = [];
  // A single heading is a title, such as `Battleship`, and names no kind of ship.
  let name: string | undefined;
  let ship: Passage | undefined;
  for (const line of content.slice(Math.max(start - 1, 0))) {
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
  return entries.length > 0 ? readList(entries, context) : undefined;
}

/** `Player 1`, `Board v2`, `Team A1`. */
const NUMBERED_TITLE =
  /\b(?:player|board|fleet|team|game|plan|layout|version|lab|level)\W{1,3}[a-z]?\d+\W*$|^\s*p\d:\s*$/i;
/** Cells only on a grid with a column P. */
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

/** Above the first ship, a line is a title or a header only if it could not have been meant as a ship or a row. */
function isTitle(line: Passage, lines: readonly Passage[], { rules, cells }: Context): boolean {
  const isHeader = NUMBERED_COLUMN.test(line.text) && NUMBERED_ROW.test(line.text);
  const text = line.text.replace(isHeader ? /\d/g : SIZE, '');
  const isNumbered = NUMBERED_TITLE.test(text) || (rules.size.columns < 16 && VERSION_OR_PLAYER.test(text));
  if (isNumbered && !placesShip(text)) return true;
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
  if (!next || (namesCell(text) && !NUMBERED_TITLE.test(text))) return false;
  if (HEADING.test(text) || (PLAYER.test(text) && NUMBERED_TITLE.test(text))) return true;
  return BARE_NAME.test(text) && isShipName(text) && /\d/.test(next.text) && !/[a-z]{3}.*\d/i.test(next.text);
}

const LONE_DIGIT = /^\s*\d\s*$/;

/** Each ship as its length on a line, and its cells or its start on the lines below. */
function blockEntries(lines: readonly Passage[], { rules, cells }: Context): Entry[] | undefined {
  if (cells === 'index' || !LONE_DIGIT.test(lines[0]!.text)) return undefined;
  const starts = [...lines.keys()].filter((index) => LONE_DIGIT.test(lines[index]!.text));
  if (starts.length < 2 || starts.length !== rules.fleet.length) return undefined;
  return starts.map((start, ship) => {
    const { text, offset } = lines[start]!;
    const below = lines
      .slice(start + 1, starts[ship + 1])
      .flatMap((line) => lineTokens(line.text, line.offset));
    return { tokens: [...tokenize({ text, offset }, 'length'), ...below], offset };
  });
}

/** The rows under a header, in whatever language: a key that is not known leaves its values to speak. */
function tableEntries(header: Passage, lines: readonly Passage[]): Entry[] | undefined {
  const separator = delimiterOf(header.text);
  const roles = fieldsOf(header, separator).map(({ text }) => roleOf(text));
  const isKnown = roles.some(locates);
  if (roles.length < 2 || (separator === ' ' && !isKnown)) return undefined;
  const rows = lines.map((line) => fieldsOf(line, separator));
  // A list of cells may run on beyond the last key, and a name with spaces before the second.
  const nameRunsOn = separator === ' ' && roles[0] === 'name' && roles.at(-1) !== 'cell';
  const fits = ({ length }: Passage[]): boolean =>
    length === roles.length ||
    (length > roles.length ? nameRunsOn || roles.at(-1) === 'cell' : separator !== ' ' && length > 1);
  // `Ship positions` over `A1 A5` is a title.
  const areWords =
    separator === ' ' && (!rows.every(fits) || (roles[0] === 'name' && namesCell(rows[0]![0]!.text)));
  if (areWords || !rows.some(fits)) return undefined;
  return rows.map((fields, row) => {
    const { text, offset } = lines[row]!;
    if (!fits(fields) && !(isKnown && fields.length > roles.length))
      return { tokens: lineTokens(text, offset), offset };
    const shift = nameRunsOn ? fields.length - roles.length : 0;
    const keyed = fields.map(({ text, offset }, index) => ({
      text,
      offset,
      role: roles[Math.max(index - shift, 0)] ?? roles.at(-1),
    }));
    return recordOf(keyed, offset);
  });
}
