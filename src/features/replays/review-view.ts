import type { PlayerReview, Review, ReviewedShot } from '../../computer/review.ts';
import { cellIndex, cellName } from '../../engine/grid.ts';
import { dailyOf, PLAYERS, type Player } from '../../engine/players.ts';
import { type GameRecord, isDoubleForfeit, verificationOf } from '../../engine/record.ts';
import { plural } from '../../engine/words.ts';
import { drawCells, renderGrid } from '../../view/grids.ts';
import { table, wrap } from '../../view/lines.ts';
import { fullNameOf } from '../../view/names.ts';
import { percent, rounded, roundedChance } from '../../view/numbers.ts';
import { paragraphs } from '../../view/screen/layout.ts';
import { tinted } from '../../view/screen/palette.ts';
import { dailyTitle, describeResult } from '../../view/sentences.ts';
import type { Style } from '../../view/style.ts';

interface Mark {
  readonly mark: string;
  readonly meaning: string;
  applies(shot: ReviewedShot, review: PlayerReview): boolean;
}

/** A shot gets the first that applies. */
const MARKS: readonly Mark[] = [
  { mark: '??', meaning: 'one of the costliest misses', applies: (shot, { worst }) => worst.includes(shot) },
  { mark: '?', meaning: 'a miss where a clearly better cell was open', applies: ({ cost }) => cost > 0 },
  {
    mark: 'hint',
    meaning: 'followed the coach, and is not counted as skill',
    applies: ({ hinted }) => hinted,
  },
  { mark: 'D', meaning: 'fired by a destroy, and not chosen', applies: ({ chosen }) => !chosen },
];

/** Every shot, then each player's verdict, which so stays on the screen. */
export function renderReview(record: GameRecord, review: Review, style: Style): string[] {
  const players = PLAYERS.filter((player) => review[player].shots.length > 0);
  const result = needsResultTold(record) ? paragraphs(describeResult(record), style.width) : [];
  if (players.length === 0) return result.length > 0 ? result : ['No shot has been fired yet.'];
  const daily = dailyOf(record.occupants);
  const sections = [
    ...(daily ? [[dailyTitle(daily)]] : []),
    ...players.map((player) => renderShots(record, player, review[player], style)),
    ...players.map((player) => renderVerdict(record, player, review[player], style)),
    ...(result.length > 0 ? [result] : []),
  ];
  return sections.flatMap((lines) => [...lines, '']).slice(0, -1);
}

/** Where the shots alone would give a wrong idea of how the game ended. */
function needsResultTold(record: GameRecord): boolean {
  return verificationOf(record).verified === false || isDoubleForfeit(record);
}

function renderShots(
  record: GameRecord,
  player: Player,
  review: PlayerReview,
  { colors, width }: Style,
): string[] {
  const rows = review.shots.map(({ number, cell, result, chance, best }) => [
    String(number),
    cellName(cell),
    result,
    percent(chance),
    cellName(best.cell),
    percent(best.chance),
  ]);
  const [header, ...lines] = table([['#', 'shot', 'was', 'chance', 'best', 'chance'], ...rows]);
  const remark = (shot: ReviewedShot): string =>
    MARKS.find(({ applies }) => applies(shot, review))?.mark ?? '';
  const remarks = review.shots.map(remark);
  const legend = [
    'chance: of a hit, by what was known then. best: the likeliest cell, with its chance.',
    ...MARKS.filter(({ mark }) => remarks.includes(mark)).map(({ mark, meaning }) => `${mark}: ${meaning}.`),
    ...(review.shots.some(({ map }) => map.rough) ? ['In so large a game, the chances are rough.'] : []),
  ];
  return [
    colors.bold(`Shots of ${fullNameOf(record.occupants, player)}`),
    header!,
    ...lines.map((line, index) => (remarks[index] ? `${line} ${colors.bold(remarks[index])}` : line)),
    ...legend.flatMap((sentence) => wrap(sentence, width, '   ')),
  ];
}

function renderVerdict(
  { game, occupants }: GameRecord,
  player: Player,
  { shots, hits, expectedHits, accuracy, worst }: PlayerReview,
  style: Style,
): string[] {
  const { colors } = style;
  const hints = shots.filter(({ hinted }) => hinted).length;
  const skill = accuracy === undefined ? 'no shot to judge' : `${percent(accuracy)} of the best chance`;
  const luck = hits - expectedHits;
  const mood = Math.abs(luck) < 1 ? 'about even' : luck > 0 ? 'lucky' : 'unlucky';
  const cells = drawCells({ view: game.view(player) }, style);
  worst.forEach(({ cell }, rank) => {
    cells[cellIndex(game.rules.size, cell)] = tinted(String(rank + 1), 'aim', colors);
  });
  const fit = (sentence: string): string[] => wrap(sentence, style.width, '   ');
  return [
    colors.bold(fullNameOf(occupants, player)),
    ...fit(`Accuracy: ${skill}${hints > 0 ? `, leaving out ${plural(hints, 'hinted shot')}` : ''}.`),
    ...fit(
      `Luck: ${luck < 0 ? '' : '+'}${luck.toFixed(1)}, ${mood}: ${plural(hits, 'hit')} in ${plural(shots.length, 'shot')}, where ${expectedHits.toFixed(1)} were to be expected.`,
    ),
    ...renderGrid(game.rules.size, cells, style),
    ...(worst.length > 0
      ? worst.flatMap((shot, rank) => fit(`${rank + 1}: ${describeMistake(shot)}`))
      : ['No notable mistake.']),
  ];
}

function describeMistake({ number, cell, chance, best }: ReviewedShot): string {
  const fault = chance === 0 ? 'no ship could be there' : `with only ${percent(chance)}`;
  return `shot ${number} at ${cellName(cell)}, ${fault}; ${cellName(best.cell)} had ${percent(best.chance)}.`;
}

export function reviewJson(record: GameRecord, review: Review): object {
  const { game, occupants } = record;
  const players = PLAYERS.map((player) => {
    const { shots, hits, expectedHits, accuracy, worst } = review[player];
    return {
      player,
      name: occupants[player].name ?? occupants[player].kind,
      accuracy: rounded(accuracy),
      luck: rounded(hits - expectedHits),
      hits,
      expectedHits: rounded(expectedHits),
      worst: worst.map(({ number }) => number),
      shots: shots.map(({ number, cell, result, chance, best, chosen, hinted, cost, map }) => ({
        number,
        cell: cellName(cell),
        result,
        chance: roundedChance(chance),
        best: cellName(best.cell),
        bestChance: roundedChance(best.chance),
        chosen,
        hinted,
        cost: roundedChance(cost),
        rough: map.rough || undefined,
      })),
    };
  });
  return { winner: game.winner ?? null, ...verificationOf(record), players };
}
