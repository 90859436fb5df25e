// From finished games to the statistics of the person who played them.

import { cellIndex } from '../../engine/grid.ts';
import { isAssisted } from '../../engine/move.ts';
import { clamp, peak, sum } from '../../engine/numbers.ts';
import {
  dailyOf,
  OCCUPANT_KINDS,
  type Occupant,
  type OccupantKind,
  opponent,
  type Player,
} from '../../engine/players.ts';
import { type GameRecord, isUnverified, personOf } from '../../engine/record.ts';
import type { Rules } from '../../engine/rules.ts';
import { shipCells } from '../../engine/ship.ts';
import type { Tally } from '../../game/events.ts';
import { BOARD_RULES, PRESET_RULES, ruleValue } from '../../notation/rules.ts';
import type { RuleName } from '../../notation/settings.ts';
import { type PlayerRating, ratingOf } from './rating-model.ts';

/** All that the statistics need of a finished game. It is cached for thousands, so it is plain JSON, and short. */
export interface GameResult {
  readonly rules: Rules;
  readonly opponent: Occupant;
  /** Neither won nor lost are shooting at a target, and a network game whose other fleet was never revealed. */
  readonly result: 'won' | 'lost' | 'solo' | 'unverified';
  /** The shots that sank the enemy's fleet. A game that was lost, given up or assisted has no such figure. */
  readonly shots?: number;
  /** The person asked for a `hint` or `heat`. */
  readonly assisted?: true;
  /** It is a first attempt at a daily game. */
  readonly daily?: true;
  /** The cells, by index, on which the person first put their ships. */
  readonly shipCells?: readonly number[];
}

export interface FinishedGame extends GameResult {
  readonly day: string;
}

/** Nothing for a game that is not over, or that no person played. */
export function resultOf(record: GameRecord): GameResult | undefined {
  const { game, occupants, fleets } = record;
  const person = personOf(record);
  if (!person || !game.winner) return undefined;
  const result = resultFor(person, record);
  const assisted = isAssisted(game.moves, person) || undefined;
  const daily = dailyOf(occupants);
  return {
    rules: game.rules,
    opponent: occupants[opponent(person)],
    result,
    shots: result === 'won' && !game.concession && !assisted ? game.score(person).shots : undefined,
    assisted,
    daily: (daily && daily.attempt !== 'again') || undefined,
    shipCells: fleets[person]?.placed.flatMap(shipCells).map((cell) => cellIndex(game.rules.size, cell)),
  };
}

function resultFor(person: Player, record: GameRecord): FinishedGame['result'] {
  if (record.game.solo) return 'solo';
  if (isUnverified(record)) return 'unverified';
  return record.game.winner === person ? 'won' : 'lost';
}

function isDecided({ result }: FinishedGame): boolean {
  return result === 'won' || result === 'lost';
}

export interface Statistics {
  /** Those that were won or lost. */
  readonly games: number;
  readonly won: number;
  /** How many of those were played with hints. They set no record, and do not move the rating. */
  readonly assistedGames: number;
  readonly soloGames: number;
  /** How many of those were first attempts at a daily game, which has a tally of its own. */
  readonly dailyGames: number;
  readonly opponents: readonly OpponentRecord[];
  /** The latest games that all went the same way. */
  readonly streak?: Streak;
  readonly longestWinningStreak: number;
  readonly usual?: UsualGames;
  readonly rating?: PlayerRating;
  /** The accuracy in the games of `usual.latest`, the oldest first. It takes reviews, so it is added afterwards. */
  readonly accuracies?: readonly number[];
  /** What features count by themselves, such as puzzles. */
  readonly tallies?: readonly Tally[];
  /** Whether rule flags have selected the games. */
  readonly isSelection?: boolean;
}

export interface OpponentRecord {
  readonly opponent: Occupant;
  /** Leaves out the unverified games, so it may be 0. */
  readonly played: number;
  readonly won: number;
  readonly unverified: number;
  readonly fewestShots?: number;
}

export interface Streak {
  readonly result: FinishedGame['result'];
  readonly length: number;
}

/** The games with the grid, fleet and answers that are played most. Only among those can shots and cells be compared. */
export interface UsualGames {
  readonly rules: Rules;
  /** Whether they differ in the shots that a turn has. */
  readonly hasMixedTurns: boolean;
  readonly games: number;
  /** The latest few that were played without hints, the oldest first. */
  readonly latest: readonly FinishedGame[];
  /** The shots of each win, the oldest first. */
  readonly shots: readonly number[];
  /** The quickest wins. */
  readonly best: readonly FinishedGame[];
  /** The mean shots of the latest wins, and of as many before them. */
  readonly trend?: { readonly wins: number; readonly latest: number; readonly earlier: number };
  /** Row by row, the share of the games in which a cell held one of the person's ships. */
  readonly shipShares?: readonly number[];
}

/** The rules that must agree for two games' shots to be compared. */
export const COMPARED_RULES: readonly RuleName[] = [...BOARD_RULES, 'answers'];

const BEST_GAMES = 3;
const TREND_WINS = { least: 2, most: 10 };
/** Each game in the trend of accuracy must be reviewed. That takes longer on a larger grid, so those get fewer. */
const TREND_GAMES = { least: 2, most: 10, cellsInAll: 1000 };

/** Opponents of these kinds are counted by name. A computer is counted by its level alone. */
const NAMED_KINDS: readonly OccupantKind[] = ['human', 'remote', 'bot'];

/** The outcomes come oldest first. */
export function statisticsOf(outcomes: readonly FinishedGame[]): Statistics {
  const duels = outcomes.filter(({ result }) => result !== 'solo');
  const decided = duels.filter(isDecided);
  const streaks = streaksIn(decided);
  const wins = streaks.filter(({ result }) => result === 'won');
  return {
    games: decided.length,
    won: sum(wins, ({ length }) => length),
    assistedGames: decided.filter(({ assisted }) => assisted).length,
    soloGames: outcomes.length - duels.length,
    dailyGames: outcomes.filter(({ daily }) => daily).length,
    opponents: grouped(duels, (game) => JSON.stringify(opponentIn(game)))
      .map(opponentRecord)
      .sort((a, b) => rankOf(a.opponent) - rankOf(b.opponent) || b.played - a.played),
    streak: streaks.at(-1),
    longestWinningStreak: peak(wins.map(({ length }) => length)),
    usual: usualGames(decided),
    rating: ratingOf(decided.filter(({ assisted }) => !assisted)),
  };
}

function opponentIn({ opponent: { kind, name } }: FinishedGame): Occupant {
  return name && NAMED_KINDS.includes(kind) ? { kind, name } : { kind };
}

/** The computer's levels from weak to strong, then the others. */
function rankOf({ kind }: Occupant): number {
  return kind === 'human' ? OCCUPANT_KINDS.length : OCCUPANT_KINDS.indexOf(kind);
}

function opponentRecord(games: readonly FinishedGame[]): OpponentRecord {
  return {
    opponent: opponentIn(games[0]!),
    played: games.filter(isDecided).length,
    won: sum(games, ({ result }) => Number(result === 'won')),
    unverified: sum(games, ({ result }) => Number(result === 'unverified')),
    fewestShots: quickestFirst(games)[0]?.shots,
  };
}

function streaksIn(games: readonly FinishedGame[]): Streak[] {
  const streaks: Streak[] = [];
  for (const { result } of games) {
    const before = streaks.at(-1)?.result === result ? streaks.pop()!.length : 0;
    streaks.push({ result, length: before + 1 });
  }
  return streaks;
}

function usualGames(all: readonly FinishedGame[]): UsualGames | undefined {
  const [games] = byRules(all, COMPARED_RULES).sort((a, b) => b.length - a.length);
  if (!games) return undefined;
  const { rules } = games.at(-1)!;
  const shots = games.flatMap((game) => game.shots ?? []);
  const best = quickestFirst(games).slice(0, BEST_GAMES);
  return {
    rules,
    hasMixedTurns: byRules(games, PRESET_RULES).length > 1,
    games: games.length,
    latest: games.filter(({ assisted }) => !assisted).slice(-gamesInTrend(rules)),
    shots,
    best,
    trend: trendIn(shots),
    shipShares: sharesIn(games, rules),
  };
}

function gamesInTrend({ size }: Rules): number {
  const { least, most, cellsInAll } = TREND_GAMES;
  return clamp(Math.floor(cellsInAll / (size.columns * size.rows)), least, most);
}

function trendIn(shots: readonly number[]): UsualGames['trend'] {
  const wins = Math.min(TREND_WINS.most, shots.length >> 1);
  if (wins < TREND_WINS.least) return undefined;
  const mean = (some: readonly number[]): number => sum(some, Number) / wins;
  return { wins, latest: mean(shots.slice(-wins)), earlier: mean(shots.slice(-2 * wins, -wins)) };
}

function sharesIn(games: readonly FinishedGame[], { size }: Rules): number[] | undefined {
  const fleets = games.map((game) => game.shipCells).filter((cells) => cells !== undefined);
  if (fleets.length === 0) return undefined;
  const counts: number[] = Array(size.columns * size.rows).fill(0);
  for (const cells of fleets) for (const cell of cells) counts[cell]!++;
  return counts.map((count) => count / fleets.length);
}

function quickestFirst(games: readonly FinishedGame[]): FinishedGame[] {
  return games.filter(({ shots }) => shots !== undefined).sort((a, b) => a.shots! - b.shots!);
}

function byRules(games: readonly FinishedGame[], names: readonly RuleName[]): FinishedGame[][] {
  return grouped(games, ({ rules }) => names.map((name) => ruleValue(rules, name)).join(' '));
}

function grouped(games: readonly FinishedGame[], keyOf: (game: FinishedGame) => string): FinishedGame[][] {
  const groups = new Map<string, FinishedGame[]>();
  for (const game of games) {
    const key = keyOf(game);
    if (!groups.get(key)?.push(game)) groups.set(key, [game]);
  }
  return [...groups.values()];
}
