// A person's statistics in sentences, and as JSON.

import { cellAt, cellName, sizeName } from '../../engine/grid.ts';
import { type Occupant, opponent, PLAYERS } from '../../engine/players.ts';
import { type GameRecord, viewerOf } from '../../engine/record.ts';
import type { Rules } from '../../engine/rules.ts';
import { listed, plural } from '../../engine/words.ts';
import { BOARD_RULES, presetOf, ruleValue } from '../../notation/rules.ts';
import { printable } from '../../notation/text.ts';
import { clipped, widthOf } from '../../view/lines.ts';
import { personOf, type Statistics, type UsualGames } from './statistics-model.ts';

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

// Saved games in a few words, for a list.

const MONTHS = ['Jan', 'Feb', 'Mar', 'Apr', 'May', 'Jun', 'Jul', 'Aug', 'Sep', 'Oct', 'Nov', 'Dec'];
const UNNAMED: Partial<Record<Occupant['kind'], string>> = {
  human: 'player 2',
  remote: 'a friend',
  bot: 'a bot',
};
const LONGEST_NAME = 14;

export function opponentName({ kind, name }: Occupant): string {
  const text = printable(name ?? UNNAMED[kind] ?? kind);
  return widthOf(text) > LONGEST_NAME ? `${clipped(text, LONGEST_NAME - 2)}..` : text;
}

export function describePlayers(record: GameRecord): string {
  const person = personOf(record);
  if (record.game.solo) return 'solo';
  if (person) return `vs ${opponentName(record.occupants[opponent(person)])}`;
  return PLAYERS.map((player) => opponentName(record.occupants[player])).join(' vs ');
}

export function describeProgress({ game, occupants }: GameRecord): string {
  const { winner, concession, moves, solo } = game;
  if (!winner) return moves.length > 0 ? plural(moves.length, 'move') : 'no moves';
  const viewer = viewerOf(occupants, 'shared');
  if (viewer === opponent(winner))
    return concession ? (concession.kind === 'resign' ? 'resigned' : 'forfeited') : 'lost';
  if (viewer !== winner) return `P${winner} won`;
  if (concession) return 'won';
  return `${solo ? 'done' : 'won'} in ${game.score(winner).shots}`;
}

/**
 * Short names for times such as `2025-03-14 09:26:53`. Those that would read alike get their seconds, and
 * failing that a number.
 */
export function nameTimes(times: readonly string[], now: string): string[] {
  const alike = (time: string, length: number): number =>
    times.filter((other) => other.startsWith(time.slice(0, length))).length;
  return times.map((time, place) => {
    const [day, clock] = time.split(' ') as [string, string];
    const short = `${MONTHS[Number(day.slice(5, 7)) - 1]} ${day.slice(8)}`;
    const date = now.startsWith(day) ? 'Today' : now.startsWith(day.slice(0, 4)) ? short : day;
    if (alike(time, -3) === 1) return `${date} ${clock.slice(0, -3)}`;
    const rank = times.slice(0, place + 1).filter((other) => other === time).length;
    return `${date} ${clock}${rank > 1 ? ` #${rank}` : ''}`;
  });
}
