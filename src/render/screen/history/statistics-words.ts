// A person's statistics in sentences, and as JSON.
import { cellAt, cellName, sizeName } from '../../../engine/grid.ts';
import type { Rules } from '../../../engine/rules.ts';
import { listed, plural } from '../../../engine/words.ts';
import { BOARD_RULES, presetOf, ruleValue } from '../../../notation/settings.ts';
import type { Statistics, UsualGames } from '../../../session/history/statistics.ts';
import { opponentName } from './games.ts';

const FAVOURITE_CELLS = 3;

export function statisticsJson({ games, opponents }: Statistics): object {
  return {
    games,
    opponents: opponents.map(({ opponent: { kind, name }, played, won, fewestShots = null }) => ({
      opponent: kind,
      name,
      played,
      won,
      fewestShots,
    })),
  };
}

export function describeStatistics(statistics: Statistics): string[] {
  const { opponents, usual } = statistics;
  if (!usual) return ['No game has been finished yet.', ...describeSolo(statistics)];
  const records = opponents.map(({ opponent, played, won, fewestShots }) => {
    const best = fewestShots ? `, at best in ${plural(fewestShots, 'shot')}` : '';
    return `Against ${opponentName(opponent)}: won ${won} of ${played}${best}.`;
  });
  return [
    `${describeTotal(statistics)}.`,
    ...records,
    ...describeStreaks(statistics),
    ...describeSolo(statistics),
    `Played most: ${nameOfGames(usual.rules)}, ${plural(usual.games, 'game')}. The rest is about those.`,
    ...(usual.best.length > 0 ? [`Best games: ${describeBest(usual).join('; ')}.`] : []),
    ...describeTrend(usual),
    ...describeFavourites(usual),
  ];
}

export function nameOfGames(rules: Rules): string {
  return presetOf(rules, BOARD_RULES) ?? `${sizeName(rules.size)}, ships ${ruleValue(rules, 'fleet')}`;
}

export function describeTotal({ games, won }: Statistics): string {
  return `${plural(games, 'game')}, ${won} won`;
}

export function describeStreaks({ streak, longestWinningStreak }: Statistics): string[] {
  if (!streak) return [];
  const current = plural(streak.length, streak.result === 'won' ? 'win' : 'defeat');
  const longest = longestWinningStreak > 0 ? ` Longest: ${plural(longestWinningStreak, 'win')}.` : '';
  return [`Streak: ${current}.${longest}`];
}

export function describeSolo({ soloGames }: Statistics): string[] {
  return soloGames > 0 ? [`Not counted: ${plural(soloGames, 'solo game')}.`] : [];
}

export function describeBest({ best }: UsualGames): string[] {
  return best.map(
    ({ shots, opponent, day }) => `${plural(shots!, 'shot')} vs ${opponentName(opponent)}, ${day}`,
  );
}

export function describeTrend({ trend }: UsualGames): string[] {
  if (!trend) return [];
  const { wins, latest, earlier } = trend;
  return [
    `Your last ${wins} wins took ${latest.toFixed(1)} shots on average, and the ${wins} before ${earlier.toFixed(1)}.`,
  ];
}

function describeFavourites({ rules, shipShares }: UsualGames): string[] {
  if (!shipShares) return [];
  const cells = shipShares
    .map((share, index) => ({ share, name: cellName(cellAt(rules.size, index)) }))
    .filter(({ share }) => share > 0)
    .sort((a, b) => b.share - a.share)
    .slice(0, FAVOURITE_CELLS)
    .map(({ share, name }) => `${name} (${Math.round(100 * share)}%)`);
  return [`Your ships lie most often on ${listed(cells)}.`];
}
