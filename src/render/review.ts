import type { PlayerReview, Review, ReviewedShot } from '../computer/review.ts';
import { cellIndex, cellName } from '../engine/grid.ts';
import { PLAYERS, type Player } from '../engine/players.ts';
import type { GameRecord } from '../engine/record.ts';
import { plural } from '../engine/words.ts';
import { renderGrid } from './grid.ts';
import { table, wrap } from './lines.ts';
import { fullNameOf } from './names.ts';
import { percent, rounded, roundedChance } from './numbers.ts';
import type { Style } from './style.ts';
import { drawCells } from './waters.ts';

/** Every shot, then each player's verdict, which so stays on the screen. */
export function renderReview(record: GameRecord, review: Review, style: Style): string[] {
  const players = PLAYERS.filter((player) => review[player].shots.length > 0);
  if (players.length === 0) return ['No shot has been fired yet.'];
  return [
    ...players.flatMap((player) => [...renderShots(record, player, review[player], style), '']),
    ...players.flatMap((player) => [...renderVerdict(record, player, review[player], style, true), '']),
  ].slice(0, -1);
}

export function renderShots(
  record: GameRecord,
  player: Player,
  review: PlayerReview,
  { colors }: Style,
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
    review.worst.includes(shot) ? colors.yellow(' ??') : shot.chosen ? '' : colors.dim(' D');
  return [
    colors.bold(`Shots of ${fullNameOf(record.occupants, player)}`),
    header!,
    ...lines.map((line, index) => line + remark(review.shots[index]!)),
  ];
}

export function renderVerdict(
  { game, occupants }: GameRecord,
  player: Player,
  { shots, hits, expectedHits, accuracy, worst }: PlayerReview,
  style: Style,
  withGrid: boolean,
): string[] {
  const { colors } = style;
  const luck = hits - expectedHits;
  const mood = Math.abs(luck) < 1 ? 'about even' : luck > 0 ? 'lucky' : 'unlucky';
  const cells = drawCells({ view: game.view(player) }, style);
  worst.forEach(({ cell }, rank) => {
    cells[cellIndex(game.rules.size, cell)] = colors.inverse(colors.yellow(rank + 1));
  });
  const fit = (sentence: string): string[] => wrap(sentence, style.width, '   ');
  return [
    colors.bold(fullNameOf(occupants, player)),
    ...fit(
      `Accuracy: ${accuracy === undefined ? 'no shot was chosen' : `${percent(accuracy)} of the best chance`}.`,
    ),
    ...fit(
      `Luck: ${luck < 0 ? '' : '+'}${luck.toFixed(1)}, ${mood}: ${plural(hits, 'hit')} in ${plural(shots.length, 'shot')}, where ${expectedHits.toFixed(1)} were to be expected.`,
    ),
    ...(withGrid ? renderGrid(game.rules.size, cells, style) : []),
    ...(worst.length > 0
      ? worst.flatMap((shot, rank) => fit(`${rank + 1}: ${describeMistake(shot)}`))
      : ['No notable mistake.']),
  ];
}

function describeMistake({ number, cell, chance, best }: ReviewedShot): string {
  const fault = chance === 0 ? 'no ship could be there' : `a ${percent(chance)} chance`;
  return `shot ${number} at ${cellName(cell)}, ${fault}; ${cellName(best.cell)} had ${percent(best.chance)}.`;
}

export function reviewJson({ game, occupants }: GameRecord, review: Review): object {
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
      shots: shots.map(({ number, cell, result, chance, best, chosen }) => ({
        number,
        cell: cellName(cell),
        result,
        chance: roundedChance(chance),
        best: cellName(best.cell),
        bestChance: roundedChance(best.chance),
        chosen,
      })),
    };
  });
  return { winner: game.winner ?? null, players };
}
