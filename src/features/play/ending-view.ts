// The page of a game that is over: who won, the score of the series, and both fleets laid bare.

import { opponent, type PerPlayer } from '../../engine/players.ts';
import { type GameRecord, viewerOf } from '../../engine/record.ts';
import { shipName } from '../../engine/ship.ts';
import { plural } from '../../engine/words.ts';
import { widthOf } from '../../view/lines.ts';
import {
  Budget,
  centred,
  centredText,
  indented,
  lastOf,
  margin,
  paragraphs,
  type Space,
} from '../../view/screen/layout.ts';
import { does, drawLog, subject } from '../../view/screen/log.ts';
import { tinted } from '../../view/screen/palette.ts';
import { Seas } from '../../view/screen/seas.ts';
import { sidesOf } from '../../view/screen/sides.ts';
import { survivors } from '../../view/sentences.ts';
import type { Colors, Style } from '../../view/style.ts';

export interface Ending {
  readonly record: GameRecord;
  /** The games that each player has won in this series, this one included. */
  readonly wins: PerPlayer<number>;
  readonly notices: readonly string[];
}

/** The lines that all but the seas take, when nothing is left out. */
const OTHER_LINES = 17;

export function describeSeries(record: GameRecord, wins: PerPlayer<number>): string {
  const scores = sidesOf(record, []).map(({ owner }) => `${subject(record, owner)} ${wins[owner]}`);
  return `Series: ${scores.join(', ')}`;
}

export function describeVerdict(record: GameRecord): string {
  const { game } = record;
  const { shots, hits } = game.score(game.winner!);
  const wins = does(record, game.winner!, 'win');
  if (game.concession) return `${wins} by ${game.concession.kind === 'resign' ? 'resignation' : 'forfeit'}.`;
  return `${wins} in ${plural(shots, 'shot')}, ${Math.round((100 * hits) / shots)}% on target.`;
}

export function drawEnding({ record, wins, notices }: Ending, space: Space, style: Style): string[] {
  const { width } = space;
  const { colors } = style;
  const { winner, concession, moves } = record.game;
  const word = viewerOf(record.occupants, 'shared') === opponent(winner!) ? 'DEFEAT' : 'VICTORY';
  const sentences = [describeVerdict(record), `${describeSeries(record, wins)}.`];
  const verdict =
    widthOf(sentences.join('  ')) <= width ? [sentences.join('  ')] : paragraphs(sentences, width);
  const words = centredText([...verdict.map(colors.bold), ...notices])(space);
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
    { owner: sides[1]!.owner },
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
  return seas.areSideBySide ? each : 2 * each + 1;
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
  const words =
    afloat.length > 0 ? budget.allOf(centredText([`Still afloat: ${afloat.join(' ')}`])(space)) : [];
  const sea = hasSeas ? seas.seaLines : 0;
  const taken = hasSeas ? linesForBoth(seas, 1 + sea) : 0;
  const panel =
    [seas.panelLines, 1].find((lines) => budget.takeAll(linesForBoth(seas, 1 + sea + lines) - taken)) ?? 0;
  const { lines } = seas.draw({ heading: true, sea, panel, other: 'stacked' });
  return [...(sea + panel > 0 ? indented(lines, margin(space.width, seas.width)) : []), ...words];
}

// VICTORY and DEFEAT, in letters five lines tall.

const WORDS = {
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

export type BannerWord = keyof typeof WORDS;

/** Twice as wide where that fits, and nothing where not even the narrow letters do. */
export function drawBanner(word: BannerWord, width: number, colors: Colors): string[] {
  const drawing = WORDS[word];
  const stretch = Math.min(2, Math.floor(width / drawing[0]!.length));
  const tint = word === 'VICTORY' ? 'victory' : 'defeat';
  if (stretch === 0) return [];
  return drawing.map((line) =>
    line.replace(/#+| +/g, (run) =>
      run[0] === '#' ? tinted(run.repeat(stretch), tint, colors) : run.repeat(stretch),
    ),
  );
}

export function drawSmallBanner(word: BannerWord, colors: Colors): string {
  return tinted(`  ${[...word].join(' ')}  `, word === 'VICTORY' ? 'good' : 'hit', colors);
}
