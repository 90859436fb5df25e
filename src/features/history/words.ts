// A person's statistics in sentences and as JSON, and what the lists of saved games say.

import { cellAt, cellName, sizeName } from '../../engine/grid.ts';
import { sum } from '../../engine/numbers.ts';
import { areTwoHumans } from '../../engine/players.ts';
import type { Problem } from '../../engine/problem.ts';
import { type GameRecord, personOf } from '../../engine/record.ts';
import { DEFAULT_RULES, PRESETS } from '../../engine/rules.ts';
import { listed, plural } from '../../engine/words.ts';
import { BOARD_RULES, PRESET_RULES, presetOf, ruleValue } from '../../notation/rules.ts';
import type { Choice } from '../../ui/menu.ts';
import type { MenuEntry } from '../../ui/menu-view.ts';
import { opponentName } from '../../view/names.ts';
import { percent, rounded } from '../../view/numbers.ts';
import { describeProblem } from '../../view/problem.ts';
import type { KeyHint } from '../../view/screen/bars.ts';
import { LEVEL_RATINGS } from './rating-model.ts';
import type { Statistics, UsualGames } from './statistics-model.ts';
import { COMPARED_RULES } from './statistics-model.ts';

const FAVOURITE_CELLS = 3;

export function statisticsJson({
  games,
  opponents,
  rating,
  accuracies = [],
  tallies = [],
}: Statistics): object {
  return {
    games,
    opponents: opponents.map(({ opponent: { kind, name }, played, won, unverified, fewestShots = null }) => ({
      opponent: kind,
      name,
      played,
      won,
      fewestShots,
      unverified: unverified || undefined,
    })),
    rating: rating && {
      elo: Math.round(rating.elo),
      eloError: Math.round(rating.eloError),
      games: rating.games,
    },
    nextLevel: rating?.nextLevel,
    accuracy: accuracies.length > 0 ? accuracies.map(rounded) : undefined,
    ...Object.assign({}, ...tallies.map(({ json }) => json)),
  };
}

export function describeStatistics(statistics: Statistics): string[] {
  return [...describeBattles(statistics), ...describeTallies(statistics)];
}

export function describeTallies({ tallies = [] }: Statistics): string[] {
  return tallies.flatMap(({ sentences }) => sentences);
}

function describeBattles(statistics: Statistics): string[] {
  const { opponents, usual, isSelection } = statistics;
  const scope = isSelection ? 'under these rules' : 'yet';
  if (!usual) return [`No game has been won or lost ${scope}.`, ...describeUncounted(statistics)];
  const records = opponents
    .filter(({ played }) => played > 0)
    .map(({ opponent, played, won, fewestShots }) => {
      const best = fewestShots ? `, at best in ${plural(fewestShots, 'shot')}` : '';
      return `Against ${opponentName(opponent)}: won ${won} of ${played}${best}.`;
    });
  return [
    `${describeTotal(statistics)}.`,
    ...records,
    ...describeStreaks(statistics),
    ...describeRating(statistics),
    ...describeUncounted(statistics),
    `Played most: ${nameOfGames(usual)}, ${plural(usual.games, 'game')}. The rest is about those.`,
    ...(usual.best.length > 0 ? [`Best games: ${describeBest(usual).join('; ')}.`] : []),
    ...describeTrend(usual),
    ...describeAccuracy(statistics),
    ...describeFavourites(usual),
  ];
}

/** The nearest preset, or else the grid and the fleet, and then each rule that differs: "standard, shots 3". */
export function nameOfGames({ rules, hasMixedTurns }: UsualGames): string {
  const shared = hasMixedTurns ? COMPARED_RULES : PRESET_RULES;
  const preset = presetOf(rules, shared) ?? presetOf(rules, BOARD_RULES);
  const base = preset ? PRESETS[preset] : { ...DEFAULT_RULES, size: rules.size, fleet: rules.fleet };
  const changed = shared.filter((name) => ruleValue(rules, name) !== ruleValue(base, name));
  return [
    preset ?? `${sizeName(rules.size)}, ships ${ruleValue(rules, 'fleet')}`,
    ...changed.map((name) => `${name} ${ruleValue(rules, name)}`),
    ...(hasMixedTurns ? ['mixed turns'] : []),
  ].join(', ');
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

export function describeRating({ rating }: Statistics): string[] {
  if (!rating) return [];
  const { elo, eloError, games, nextLevel } = rating;
  return [
    `Rating: ${Math.round(elo)}, give or take ${Math.round(eloError)}, from ${plural(games, 'game')}.`,
    `Try ${nextLevel} (${LEVEL_RATINGS[nextLevel]}) next.`,
  ];
}

/** Compares the later half of the games with the earlier. */
export function describeAccuracy({ accuracies = [] }: Statistics): string[] {
  const games = accuracies.length >> 1;
  const mean = (some: readonly number[]): string => percent(sum(some, Number) / some.length);
  if (games === 0) return accuracies.map((only) => `Your accuracy was ${percent(only)} in your last game.`);
  const [latest, earlier] = [mean(accuracies.slice(-games)), mean(accuracies.slice(-2 * games, -games))];
  return games === 1
    ? [`Your accuracy was ${latest} in your last game, and ${earlier} in the one before.`]
    : [`Your accuracy was ${latest} in your last ${games} games, and ${earlier} in the ${games} before.`];
}

export function describeUncounted({ soloGames, dailyGames, assistedGames, opponents }: Statistics): string[] {
  const uncounted = opponents
    .filter(({ unverified }) => unverified > 0)
    .map(
      ({ opponent, unverified }) =>
        `${plural(unverified, 'unverified game')} against ${opponentName(opponent)}`,
    );
  if (soloGames > dailyGames) uncounted.push(plural(soloGames - dailyGames, 'solo game'));
  return [
    ...(uncounted.length > 0 ? [`Not counted: ${listed(uncounted)}.`] : []),
    ...(assistedGames > 0 ? [`No record or rating from ${plural(assistedGames, 'assisted game')}.`] : []),
  ];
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

const MONTHS = ['Jan', 'Feb', 'Mar', 'Apr', 'May', 'Jun', 'Jul', 'Aug', 'Sep', 'Oct', 'Nov', 'Dec'];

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

export function readingGames(games: number): string {
  return `Reading your games: ${games}`;
}

export function leftOutOfStatistics(damaged: number): string {
  return `The statistics leave out ${plural(damaged, 'damaged game')}: "battleship stats" says why.`;
}

export function leftOutOfList([first, ...others]: readonly Problem[]): string[] {
  return first ? [`${plural(others.length + 1, 'damaged game')} left out. ${describeProblem(first)}`] : [];
}

/** A list's entry, for a sentence. */
export function describeGame({ name, detailInWords }: MenuEntry): string {
  return `${name}, ${detailInWords}`;
}

export function deleted(game: MenuEntry): string {
  return `Deleted: ${describeGame(game)}.`;
}

export function whoseShots(record: GameRecord): string {
  return personOf(record) && !areTwoHumans(record.occupants) ? 'Your shots' : "Player 1's shots";
}

export const CONFIRM_DELETION = 'Delete this game for good?';
export const NO_GAMES = { History: 'There is no saved game.', Resume: 'There is no unfinished game.' };

export const DELETE_WHICH = 'Delete which game?';
export const THIS_GAME = 'This game';

const ENTRIES = {
  older: { name: 'Older games' },
  newer: { name: 'Newer games' },
  deleteOne: { name: 'Delete a game' },
  resume: { name: 'Resume' },
  view: { name: 'View', description: 'Move by move, with the chances and the mistakes' },
  show: { name: 'View', description: 'As it ended' },
  delete: { name: 'Delete' },
  back: { name: 'Back' },
};

export function entries<Value extends keyof typeof ENTRIES>(...values: Value[]): Choice<Value>[] {
  return values.map((value) => ({ ...(ENTRIES[value] as MenuEntry), value }));
}

/** What the title bar and the key bar of a list say. `page` is given if there are several. */
export function listBars(page: number | undefined): { sign: string; keys: KeyHint[] } {
  const deleting: KeyHint = ['Del', 'delete'];
  return page
    ? { sign: `page ${page}`, keys: [deleting, ['Left Right', 'turn the page']] }
    : { sign: '', keys: [deleting] };
}

/** The headings on the page of statistics. */
export const PAGE = {
  title: 'BATTLESHIP  Statistics',
  columns: ['Against', 'won', 'lost', 'best'],
  ships: 'Where your ships lie, % of games',
  best: 'Best games',
  trend: 'Shots in your latest wins',
  accuracy: 'Your latest accuracy, %',
};
