// Lines of text as a drawing, as a list, or as two boards.
import type { Rules } from '../../../engine/rules.ts';
import { type Context, isLegal, likeliest, onlyBoard, type Proposal, refusal } from '../judge.ts';
import { cuts, type Picture } from '../syntax/cuts.ts';
import { isBlank, type Passage } from '../syntax/source.ts';
import { isCaption, namesCell, placesShip, withoutCounts } from '../trims/captions.ts';
import { withoutBanners, withPlainBorders } from '../trims/frames.ts';
import { columnLabels, withoutLabels } from '../trims/labels.ts';
import { readDrawing } from './drawing.ts';
import { PLAYER, readTextList } from './text-list.ts';

/** What a reading explains if it is a grid of the right size, a list of nothing but ships, or mere chance. */
const [SURE_GRID, SURE_LIST, CHANCE] = [0.85, 0.66, 0.12];
const MOST_DIVISIONS = 6;

export function readText(lines: readonly Passage[], context: Context): Proposal {
  const whole = readOneBoard(lines, context);
  const isOne = isLegal(whole) || (whole.explained > SURE_GRID && whole.ships.length > 0);
  return isOne ? whole : (readTwoBoards(lines, context) ?? whole);
}

function readOneBoard(lines: readonly Passage[], context: Context): Proposal {
  const { size } = context.rules;
  const filled = lines.filter((line) => !isBlank(line));
  const advice = 'draw a grid, or list a ship a line, as in B7-B10';
  const nothing = refusal(
    'syntax',
    `there is no board here: ${advice}`,
    (filled[0] ?? lines[0])?.offset ?? 0,
    CHANCE,
  );
  const trimmed = withoutCounts(lines, size);
  // Which is tried first matters for speed, and for texts so short that any mark could be a ship.
  const isListFirst = lines.length < size.rows || namesCell(filled.at(-1)?.text ?? '');
  const read = (some: readonly Passage[]): Proposal => {
    const asList = (): Proposal => readTextList(some, context) ?? nothing;
    const asGrid = (): Proposal => readGrid(some, context) ?? nothing;
    const first = isListFirst ? asList() : asGrid();
    if (isLegal(first) || first.explained >= (isListFirst ? SURE_LIST : SURE_GRID)) return first;
    return likeliest([nothing, first, isListFirst ? asGrid() : asList()]);
  };
  const best = read(trimmed);
  return isLegal(best) || trimmed === lines ? best : likeliest([best, read(lines)]);
}

/** A line with words is taken for a caption, unless the grid is legal only with it. */
function readGrid(all: readonly Passage[], context: Context): Proposal | undefined {
  const lines = withoutBanners(all).map(withPlainBorders);
  const above = captionsOn(lines, lines);
  const below = captionsOn(lines.toReversed(), lines).filter((line) => !above.includes(line));
  const between = (top: readonly Passage[], bottom: readonly Passage[]): Proposal | undefined => {
    const end = bottom.length > 0 ? lines.indexOf(bottom.at(-1)!) : undefined;
    const proposal = readPicture(lines.slice(lines.indexOf(top.at(-1)!) + 1, end), context);
    const ship = shipAmong(top.concat(bottom.toReversed()), context);
    if (!ship || !proposal) return proposal;
    const message =
      'this looks like a ship beside a grid: keep one board a file, or make the line a # comment';
    return refusal('syntax', message, ship.offset, proposal.explained);
  };
  const usual = between(above, below);
  // A grid of the right size has no use for another row.
  if (usual && (isLegal(usual) || usual.explained > SURE_GRID)) return usual;
  const [fewerAbove, fewerBelow] = [above.slice(0, -1), below.slice(0, -1)];
  const others = [
    above.length > 0 && between(fewerAbove, below),
    below.length > 0 && between(above, fewerBelow),
    above.length + below.length > 1 && between([], []),
  ];
  return others.find((other): other is Proposal => !!other && isLegal(other)) ?? usual;
}

const SHOTS = /shot|hit|miss|move/i;
const UNDERLINE = /^[\s|,;]*$|^([-=_*~`])\1*\s*$/;

/** The first caption that is no title or legend, but a ship or a part of a list. */
function shipAmong(all: readonly Passage[], context: Context): Passage | undefined {
  const captions = all.filter(({ text }) => /\d/.test(text) && !SHOTS.test(text) && !PLAYER.test(text));
  const isList = captions.length > 1 && (readTextList(captions, context)?.explained ?? 0) > 0.8;
  const [, secondCell] = captions.filter(({ text }) => namesCell(text) && !text.includes('='));
  return captions.find(({ text }) => isList || placesShip(text)) ?? secondCell;
}

/** The captions from this edge inward, as far as the first row. */
function captionsOn(edge: readonly Passage[], lines: readonly Passage[]): Passage[] {
  const captions: Passage[] = [];
  for (const line of edge) {
    if (isCaption(line, lines) && columnLabels(line.text).length < 3) captions.push(line);
    else if (!UNDERLINE.test(line.text)) break;
  }
  return captions;
}

function readPicture(lines: readonly Passage[], { rules }: Context): Proposal | undefined {
  if (lines.every(({ text }) => text === '')) return undefined;
  return likeliest(drawingsOf(withoutLabels(lines, rules.size), rules), SURE_GRID);
}

function* drawingsOf(picture: Picture, rules: Rules): Generator<Proposal> {
  const { fault } = picture;
  if (picture.lines.length === 0) return;
  for (const table of cuts(picture))
    if (table.rows.length > 0) yield readDrawing(fault ? { ...table, fault } : table, rules);
}

/** Divides the lines where their kind changes, or in the middle, and looks for a board on either side. */
function readTwoBoards(lines: readonly Passage[], context: Context): Proposal | undefined {
  const { size, fleet } = context.rules;
  const filled = lines.filter((line) => !isBlank(line));
  if (filled.length < 2 * Math.min(size.rows, fleet.length)) return undefined;
  const kinds = lines.map((line) =>
    isBlank(line) ? 'blank' : placesShip(line.text) || namesCell(line.text) ? 'ship' : isCaption(line, lines),
  );
  const changes = [...lines.keys()].filter(
    (index) => index > 1 && kinds[index] !== kinds[index - 1] && kinds[index] !== 'blank',
  );
  for (const index of [
    ...changes.slice(0, MOST_DIVISIONS),
    ...(fleet.length > 2 ? [lines.length >> 1] : []),
  ]) {
    const parts = [lines.slice(0, index), lines.slice(index)];
    if (
      parts.some((part) => part.filter((line) => !isBlank(line)).length < Math.min(size.rows, fleet.length))
    )
      continue;
    const boards = parts.map((part) => ({ proposal: readOneBoard(part, context), offset: part[0]!.offset }));
    if (boards.every(({ proposal }) => isLegal(proposal) || proposal.guesses?.length))
      return onlyBoard(boards);
  }
  return undefined;
}
