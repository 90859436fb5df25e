// Lines of text as a drawing, as a list, or as two boards.
import { isBlank, type Passage } from '../../tokens.ts';
import { type Context, isLegal, likeliest, mayBeLegal, onlyBoard, type Proposal, refusal } from '../judge.ts';
import { isCaption, namesCell, placesShip, withoutCounts } from '../trims/captions.ts';
import { readTextGrid, SURE_GRID } from './text-grid.ts';
import { readTextList } from './text-list.ts';

/** A list of nothing but ships on the grid explains this much, whatever their lengths. */
const SURE_LIST = 0.66;
/** Any text explains this much by chance. */
const CHANCE = 0.12;
const NO_BOARD = 'there is no board here: draw a grid, or list a ship a line, as in B7-B10';
const MOST_DIVISIONS = 6;

export function readText(lines: readonly Passage[], context: Context): Proposal {
  const whole = readOneBoard(lines, context);
  const isOne = isLegal(whole) || (whole.explained > SURE_GRID && whole.ships.length > 0);
  return isOne ? whole : (readTwoBoards(lines, context) ?? whole);
}

function readOneBoard(lines: readonly Passage[], context: Context): Proposal {
  const { size } = context.rules;
  const filled = lines.filter((line) => !isBlank(line));
  const nothing = refusal('syntax', NO_BOARD, filled[0]?.offset ?? 0, CHANCE);
  const trimmed = withoutCounts(lines, size);
  // Which is tried first matters for speed, and for texts so short that any mark could be a ship.
  const isListFirst = lines.length < size.rows || namesCell(filled.at(-1)?.text ?? '');
  const read = (some: readonly Passage[]): Proposal => {
    const asList = (): Proposal => readTextList(some, context) ?? nothing;
    const asGrid = (): Proposal => readTextGrid(some, context) ?? nothing;
    const first = isListFirst ? asList() : asGrid();
    if (isLegal(first) || first.explained >= (isListFirst ? SURE_LIST : SURE_GRID)) return first;
    return likeliest([nothing, first, isListFirst ? asGrid() : asList()]);
  };
  const best = read(trimmed);
  return isLegal(best) || trimmed === lines ? best : likeliest([best, read(lines)]);
}

/** Divides the lines where their kind changes, or in the middle, and looks for a board on either side. */
function readTwoBoards(lines: readonly Passage[], context: Context): Proposal | undefined {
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
    const boards = parts.map((part) => ({ proposal: readOneBoard(part, context), offset: part[0]!.offset }));
    if (boards.every(({ proposal }) => mayBeLegal(proposal))) return onlyBoard(boards);
  }
  return undefined;
}

function kindOf(line: Passage, lines: readonly Passage[]): string {
  if (isBlank(line)) return 'blank';
  return placesShip(line.text) || namesCell(line.text) ? 'ship' : isCaption(line, lines) ? 'caption' : 'row';
}
