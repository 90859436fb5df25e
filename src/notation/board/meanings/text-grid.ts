// Lines of text as a drawing, between its captions.

import type { Rules } from '../../../engine/rules.ts';
import type { Passage } from '../../tokens.ts';
import { type Context, isLegal, likeliest, type Proposal, refusal } from '../judge.ts';
import { cuts, type Picture } from '../syntax/cuts.ts';
import { isCaption, namesCell, PLAYER, placesShip } from '../trims/captions.ts';
import { withoutBanners, withSimpleBorders } from '../trims/frames.ts';
import { columnLabels, withoutLabels } from '../trims/labels.ts';
import { readDrawing } from './drawing.ts';
import { readTextList } from './text-list.ts';

/** Only a grid of the right size explains this much. */
export const SURE_GRID = 0.85;

/** A line with words is taken for a caption, unless the grid is legal only with it. */
export function readTextGrid(all: readonly Passage[], context: Context): Proposal | undefined {
  const lines = withoutBanners(all).map(withSimpleBorders);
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
