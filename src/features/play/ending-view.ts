// The page of a game that is over: who won, the score of the series, and both fleets laid bare.

import { opponent, type PerPlayer } from '../../engine/players.ts';
import { type GameRecord, isUnverified, verificationOf, viewerOf } from '../../engine/record.ts';
import { shipName } from '../../engine/ship.ts';
import type { TerminalStyle } from '../../ui/mode.ts';
import { widthOf } from '../../view/lines.ts';
import {
  Budget,
  centred,
  centredSentences,
  indented,
  lastOf,
  margin,
  paragraphs,
  type Space,
} from '../../view/screen/layout.ts';
import { drawLog } from '../../view/screen/log.ts';
import { tinted } from '../../view/screen/palette.ts';
import { Seas } from '../../view/screen/seas.ts';
import { sidesOf } from '../../view/screen/sides.ts';
import { describeAudit, survivors } from '../../view/sentences.ts';
import type { Colors, Style } from '../../view/style.ts';
import { describeAssistance } from '../replays/words.ts';
import { describeVerdict, seriesSentences, stillAfloat } from './words.ts';

export interface Ending {
  readonly record: GameRecord;
  /** The games that each player has won in this series, this one included. */
  readonly wins: PerPlayer<number>;
  readonly notices: readonly string[];
  /** Each person's accuracy and luck, or a line that keeps their place. */
  readonly skills?: readonly string[];
}

/** The lines that everything but the seas needs. */
const OTHER_LINES = 17;

/** A plain terminal has printed the last grids and the verdict already. */
export function endingPage(ending: Ending, space: Space, style: TerminalStyle): string[] {
  const { record, wins, skills = [] } = ending;
  // In sentences, the transcript tells when the other side's fleet has passed the audit.
  const isAuditTold = style.format === 'line' && !isUnverified(record);
  const notices = [
    ...skills,
    ...describeAssistance(record),
    ...(isAuditTold ? [] : describeAudit(verificationOf(record))),
    ...ending.notices,
  ];
  if (style.canPoint) return drawEnding({ record, wins, notices }, space, style);
  return paragraphs([...seriesSentences(record, wins), ...notices], space.width);
}

export function drawEnding({ record, wins, notices }: Ending, space: Space, style: Style): string[] {
  const { width } = space;
  const { colors } = style;
  const { winner, concession, moves } = record.game;
  const word = viewerOf(record.occupants, 'shared') === opponent(winner!) ? 'DEFEAT' : 'VICTORY';
  const sentences = [describeVerdict(record), ...seriesSentences(record, wins)];
  const verdict =
    widthOf(sentences.join('  ')) <= width ? [sentences.join('  ')] : paragraphs(sentences, width);
  const words = centredSentences([...verdict.map(colors.bold), ...notices], space);
  const lastShots = concession ? [] : drawLog(record, moves.slice(-1), width, style);

  const budget = new Budget(space.height);
  budget.take(words.length + 1);
  const log = lastOf(lastShots, budget.take(lastShots.length));
  const large = drawBanner(word, width, colors);
  const isLarge = large.length > 0 && budget.takeAll(large.length - 1);
  const banner = centred(isLarge ? large : [drawSmallBanner(word, colors)], width);
  const sides = sidesOf(record, moves.slice(-1));
  const seas = new Seas(
    sides,
    { owner: sides.at(-1)!.owner },
    { width, height: space.height - OTHER_LINES },
    style,
  );
  const hasSeas = seas.fitsTargetWidth && budget.takeAll(linesForBoth(seas, 1 + seas.seaLines));
  const [underBanner, underWords] = [budget.allOf(['']), budget.allOf([''])];
  const fleets = drawFleets(record, seas, hasSeas, space, budget);
  const foot = [fleets, centred(log, width)].flatMap((part) =>
    part.length > 0 ? [...part, ...budget.allOf([''])] : [],
  );
  return [...banner, ...underBanner, ...words, ...underWords, ...foot];
}

/** Stacked sides have a blank line between them. */
function linesForBoth(seas: Seas, each: number): number {
  return seas.areStacked ? 2 * each + 1 : each;
}

/** With as much of the panels as fits. Without the seas, the winner's last ships are told in words. */
function drawFleets(
  record: GameRecord,
  seas: Seas,
  hasSeas: boolean,
  space: Space,
  budget: Budget,
): string[] {
  const afloat = hasSeas ? [] : survivors(record, record.game.winner!).map(shipName);
  const words = afloat.length > 0 ? budget.allOf(centredSentences([stillAfloat(afloat)], space)) : [];
  const sea = hasSeas ? seas.seaLines : 0;
  const taken = hasSeas ? linesForBoth(seas, 1 + sea) : 0;
  const panel =
    [seas.panelLines, 1].find((lines) => budget.takeAll(linesForBoth(seas, 1 + sea + lines) - taken)) ?? 0;
  const { lines } = seas.draw({ heading: true, sea, panel, other: 'stacked' });
  return [...(sea + panel > 0 ? indented(lines, margin(space.width, seas.width)) : []), ...words];
}

/** In letters five lines tall. */

const BANNERS = {
  VICTORY: [
    '#   # ###  ### ###  ##  ###  #   #',
    '#   #  #  #     #  #  # #  #  # # ',
    '#   #  #  #     #  #  # ###    #  ',
    ' # #   #  #     #  #  # # #    #  ',
    '  #   ###  ###  #   ##  #  #   #  ',
  ],
  DEFEAT: [
    '###  #### #### ####  ##  #####',
    '#  # #    #    #    #  #   #  ',
    '#  # ###  ###  ###  ####   #  ',
    '#  # #    #    #    #  #   #  ',
    '###  #### #    #### #  #   #  ',
  ],
};

type BannerWord = keyof typeof BANNERS;

/** Twice as wide where that fits, and nothing where not even the narrow letters do. */
function drawBanner(word: BannerWord, width: number, colors: Colors): string[] {
  const drawing = BANNERS[word];
  const stretch = Math.min(2, Math.floor(width / drawing[0]!.length));
  const tint = word === 'VICTORY' ? 'victory' : 'defeat';
  if (stretch === 0) return [];
  return drawing.map((line) =>
    line.replace(/#+| +/g, (run) =>
      run[0] === '#' ? tinted(run.repeat(stretch), tint, colors) : run.repeat(stretch),
    ),
  );
}

function drawSmallBanner(word: BannerWord, colors: Colors): string {
  return tinted(`  ${[...word].join(' ')}  `, word === 'VICTORY' ? 'good' : 'hit', colors);
}
