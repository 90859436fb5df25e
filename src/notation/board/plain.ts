// A board in plain text: takes out rules and comments, and tells a list from a grid.
import type { Size } from '../../engine/grid.ts';
import { fail, type Problem } from '../../engine/problem.ts';
import { Settings } from '../settings.ts';
import { NUMERIC_CELLS } from '../ship.ts';
import { eachLine, locationIn, plainText } from '../text.ts';
import { attempt, type Body, isBlank, type Passage } from './draft.ts';
import { readGrid } from './grid/read.ts';
import { readList } from './list/read.ts';
import { cellsIn, isProse, namesShip } from './wording.ts';

/** Far more than any board has, comments aside. They keep the answer to another kind of file short and quick. */
const MOST = { lines: 1000, lineLength: 8000, characters: 32_000, badRules: 10 };

export function isSavedGame(text: string): boolean {
  return /^\ufeff?battleship 1[ \t]*(?:#.*)?(?:[\r\n]|$)/.test(text);
}

export function openText(text: string, settings: Settings, problems: Problem[]): Body {
  if (isSavedGame(text)) fail('syntax', 'this is a saved game, not a board: replay it with battleship play');
  const lines = contentLines(text, settings, problems);
  return (rules, letters) => {
    const body = withoutCount(lines, rules.size);
    const filled = body.filter((line) => !isBlank(line));
    if (isList(filled, rules.size)) return readList(filled, rules, letters);
    if (isNumericList(filled, rules.size)) fail('syntax', NUMERIC_CELLS, filled.find(hasCoordinates)!.at(0));
    return readGrid(withoutBanners(body), rules);
  };
}

/** The lines without rules and comments. Blank ones stay, since they can be rows of water. */
function contentLines(text: string, settings: Settings, problems: Problem[]): Passage[] {
  const lines: Passage[] = [];
  let [count, characters] = [0, 0];
  let hasBegun = false;
  for (const line of eachLine(text)) {
    if (line.text === '' && lines.length > MOST.lines) continue;
    const plain = withWholeNumbers(plainText(line.text));
    const content = withoutRemark(plain);
    const { length } = content.trimEnd();
    const passage = {
      text: content.slice(0, MOST.lineLength),
      at: (offset: number) => locationIn(line, offset),
    };
    characters += length;
    if (length > 0) count++;
    if (
      count > MOST.lines ||
      length > MOST.lineLength ||
      characters > MOST.characters ||
      problems.length > MOST.badRules
    ) {
      fail(
        'syntax',
        'this is too much text for a board: keep one board a file, and put # before remarks',
        passage.at(0),
      );
    }
    const isSize = !hasBegun && /^\s*[1-9]\d? ?x ?[1-9]\d?\s*$/i.test(content);
    const isRule = isRuleLine(content) && Settings.isSetting(line);
    if (isSize) attempt(problems, () => settings.set('size', content, passage.at(0)));
    if (isRule) attempt(problems, () => settings.read(line));
    if (isSize || isRule || (length === 0 && content !== plain)) {
      // Blank lines among the opening rules and comments are not rows.
      if (!hasBegun) lines.length = 0;
    } else if (length > 0 || lines.length <= MOST.lines) {
      lines.push(passage);
      hasBegun ||= length > 0;
    }
  }
  return lines;
}

/** Spreadsheets and NumPy write 2 as `2.0`. */
function withWholeNumbers(text: string): string {
  return text.replace(/(?<=(?:^|[\s,;[])\d\d?)\.0(?=$|[\s,;\]])/g, '  ');
}

/** Not the title `Fleet of the north`, the header `size,start,direction` or the ship `size 3 B2 v`. */
function isRuleLine(text: string): boolean {
  // Our own lines are spared the patterns for ships, which are slow to compile.
  if (/^(?:size|fleet) [\dx,]+$/.test(text)) return true;
  return /^[\s"]*(?:(?:size|fleet)\W+\d|(?:rules|size|touch|turn)\W+\w+\W*$)/i.test(text) && !namesShip(text);
}

/** Since `#` may draw ships, it surely opens a comment only before a word. `Ship #2:` has none. */
function withoutRemark(text: string): string {
  // A row of lettered ships where `#` is water.
  if (/^[A-Z]*#[A-Z]*#[A-Z#]*$/.test(text)) return text;
  const start = text.search(
    /\/\/|(?<![^\s,;])#+(?!\d+:|[,;\t]| ?\|)[^#]*?([a-z\u00c0-\u1fff])(?!\1)[a-z\d\u00c0-\u1fff]/i,
  );
  return start < 0 ? text : text.slice(0, start);
}

/** Drops the lines of `#` that frame a comment, unless ships are drawn with it. */
function withoutBanners(lines: readonly Passage[]): readonly Passage[] {
  const rest = lines.filter(({ text }) => !/^#+(?: [-=*#]+)?\s*$/.test(text));
  return rest.every(isBlank) || rest.some(({ text }) => text.includes('#')) ? lines : rest;
}

/** Drops a first line that only gives the size in force, or the number of lines that follow. */
function withoutCount(lines: readonly Passage[], { columns, rows }: Size): readonly Passage[] {
  const [, ...numbers] = /^\s*(\d\d?)(?:[\s,;]+(\d\d?))?[\s,;]*$/.exec(lines[0]?.text ?? '') ?? [];
  if (numbers.length === 0 || columns <= 2) return lines;
  const following = lines.filter((line) => !isBlank(line)).length - 1;
  const agrees = numbers.every((each) => !each || [columns, rows, following].includes(Number(each)));
  return agrees ? lines.slice(1) : lines;
}

function isList(lines: readonly Passage[], { columns, rows }: Size): boolean {
  const ships = lines.filter(({ text }) => namesShip(text));
  if (ships.length === 0) return false;
  const others = lines.filter((line, index) => !namesShip(line.text) && !isProse(lines, index));
  if (others.filter(({ text }) => !/^[\s|+:=,;-]*$/.test(text)).length > Math.max(ships.length, rows / 2))
    return false;
  if (lines.length < rows || ships[0]!.text.split(/[|,;\t]| +/).length < columns) return true;
  // Marks such as S1 look like cells, but they repeat.
  const cells = ships.flatMap(({ text }) => cellsIn(text));
  return new Set(cells).size * 2 > cells.length;
}

/** Two or more small numbers, with no run of anything that could be water. */
function hasCoordinates({ text }: Passage): boolean {
  return (
    /\d\W{1,4}\d/.test(text) &&
    !/\d{3}|[^\w\s,;:()[\]>-]|([^a-z\d])\1\1|,,|;;|--|\t\t/i.test(text.replace(/^[a-z\s]+/i, '').trimEnd())
  );
}

/** Lines of coordinates such as `0 0 0 4` or `Carrier (1,2) H`. In a grid, one number would prevail. */
function isNumericList(lines: readonly Passage[], { columns, rows }: Size): boolean {
  const pairs = lines.filter(hasCoordinates);
  if (pairs.length === 0 || pairs.length < lines.length - 2 || pairs.length * 2 <= lines.length) return false;
  if (lines.length >= rows && lines.at(-1)!.text.split(/[|,;\t]| +/).length >= columns) return false;
  if (pairs.every(({ text }) => /\(|[a-z]{3}|\b[hv]\b/i.test(text))) return true;
  const numbers = pairs.flatMap(({ text }) => text.match(/\d+/g)!);
  const share = (number: string): number => numbers.filter((each) => each === number).length / numbers.length;
  const areAlike = pairs.every(({ text }) => text.match(/\d+/g)!.length * pairs.length === numbers.length);
  return areAlike && numbers.length <= 6 * pairs.length && numbers.every((each) => share(each) <= 0.5);
}
