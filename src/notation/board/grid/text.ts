// Lines of text as a drawing, between its captions.
import type { Passage } from '../../tokens.ts';
import { readTextList } from '../list/text.ts';
import { SECOND_BOARD } from '../one-board.ts';
import {
  type Context,
  isLegal,
  isSettled,
  likeliest,
  passedAs,
  passing,
  type Reading,
  refused,
} from '../reading.ts';
import { isCaption, PLAYER } from '../text/captions.ts';
import { cuts, type Picture } from './cuts.ts';
import { readDrawing, transposed } from './drawing.ts';
import { withoutBanners, withSimpleBorders } from './frames.ts';
import { areLetters, columnLabels, withoutLabels } from './labels.ts';

/** A line with words is taken for a caption, unless the grid is legal only with it. */
export function readTextGrid(all: readonly Passage[], context: Context): Reading | undefined {
  const lines = withoutBanners(all).map(withSimpleBorders);
  const above = captionsOn(lines, lines);
  const below = captionsOn(lines.toReversed(), lines).filter((line) => !above.includes(line));
  const between = (top: readonly Passage[], bottom: readonly Passage[]): Reading | undefined => {
    const end = bottom.length > 0 ? lines.indexOf(bottom.at(-1)!) : undefined;
    const reading = readPicture(lines.slice(lines.indexOf(top.at(-1)!) + 1, end), context);
    return reading && withCaptions(reading, [...top, ...bottom.toReversed()], context);
  };
  const usual = between(above, below);
  if (usual && isSettled(usual)) return usual;
  const others = [
    above.length > 0 && between(above.slice(0, -1), below),
    below.length > 0 && between(above, below.slice(0, -1)),
    above.length + below.length > 1 && between([], []),
  ];
  return others.find((other): other is Reading => !!other && isLegal(other)) ?? usual;
}

const SHOTS = /shot|hit|miss(?!ile)|move/i;
const UNDERLINE = /^[\s|,;]*$|^([-=_*~`])\1*\s*$/;

/** Captions that are together a list of ships are no captions. */
function withCaptions(reading: Reading, captions: readonly Passage[], context: Context): Reading {
  const mayList = captions.filter(({ text }) => /\d/.test(text) && !SHOTS.test(text) && !PLAYER.test(text));
  if (mayList.length > 1 && readTextList(mayList, context)?.fit === 'sure')
    return refused(reading, SECOND_BOARD, mayList[0]!.offset);
  return passing(
    reading,
    captions.map(({ text, offset }) => ({ text, offset, reason: SHOTS.test(text) ? 'shots' : 'caption' })),
  );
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

function readPicture(lines: readonly Passage[], context: Context): Reading | undefined {
  if (lines.every(({ text }) => text === '')) return undefined;
  const { size } = context.rules;
  const turned = context.letters === 'rows' ? withoutLabels(lines, transposed(size)) : undefined;
  const picture =
    turned && areLetters(turned.rowLabels ?? context.rowKeys) ? turned : withoutLabels(lines, size);
  const reading = likeliest(drawingsOf(picture, context));
  return reading && passing(reading, passedAs('labels', picture.labelLines));
}

function* drawingsOf(picture: Picture, context: Context): Generator<Reading> {
  if (picture.lines.length === 0) return;
  for (const table of cuts(picture)) if (table.rows.length > 0) yield readDrawing(table, context, picture);
}
