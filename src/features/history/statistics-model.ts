// From finished games to the statistics of the person who played them.

import { cellIndex } from '../../engine/grid.ts';
import { peak, sum } from '../../engine/numbers.ts';
import {
  OCCUPANT_KINDS,
  type Occupant,
  type OccupantKind,
  opponent,
  type Player,
} from '../../engine/players.ts';
import { type GameRecord, isUnverified, personOf } from '../../engine/record.ts';
import type { Rules } from '../../engine/rules.ts';
import { type Ship, shipCells } from '../../engine/ship.ts';
import { BOARD_RULES, ruleValue } from '../../notation/rules.ts';

/** All that the statistics need of a finished game, so that its moves need not be kept. */
export interface FinishedGame {
  readonly day: string;
  readonly rules: Rules;
  readonly opponent: Occupant;
  /** Neither won nor lost are shooting at a target, and a network game whose other fleet was never revealed. */
  readonly result: 'won' | 'lost' | 'solo' | 'unverified';
  /** The shots that sank the enemy's fleet. A game that was lost or given up has no such figure. */
  readonly shots?: number;
  /** Where the person first put their ships. */
  readonly ships?: readonly Ship[];
}

/** Nothing for a game that is not over, or that no person played. */
export function finishedGameOf(record: GameRecord, day: string): FinishedGame | undefined {
  const { game, occupants, fleets } = record;
  const person = personOf(record);
  if (!person || !game.winner) return undefined;
  const result = resultFor(person, record);
  return {
    day,
    rules: game.rules,
    opponent: occupants[opponent(person)],
    result,
    shots: result === 'won' && !game.concession ? game.score(person).shots : undefined,
    ships: fleets[person]?.placed,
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
  readonly soloGames: number;
  readonly opponents: readonly OpponentRecord[];
  /** The latest games that all went the same way. */
  readonly streak?: Streak;
  readonly longestWinningStreak: number;
  readonly usual?: UsualGames;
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

/** The games on the grid and with the fleet that are played most. Only among those can shots and cells be compared. */
export interface UsualGames {
  readonly rules: Rules;
  readonly games: number;
  /** The shots of each win, the oldest first. */
  readonly shots: readonly number[];
  /** The quickest wins. */
  readonly best: readonly FinishedGame[];
  /** The mean shots of the latest wins, and of as many before them. */
  readonly trend?: { readonly wins: number; readonly latest: number; readonly earlier: number };
  /** Row by row, the share of the games in which a cell held one of the person's ships. */
  readonly shipShares?: readonly number[];
}

const BEST_GAMES = 3;
const TREND_WINS = { least: 2, most: 10 };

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
    soloGames: outcomes.length - duels.length,
    opponents: grouped(duels, (game) => JSON.stringify(opponentIn(game)))
      .map(opponentRecord)
      .sort((a, b) => rankOf(a.opponent) - rankOf(b.opponent) || b.played - a.played),
    streak: streaks.at(-1),
    longestWinningStreak: peak(wins.map(({ length }) => length)),
    usual: usualGames(decided),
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
  const kinds = grouped(all, ({ rules }) => BOARD_RULES.map((name) => ruleValue(rules, name)).join(' '));
  const [games] = kinds.sort((a, b) => b.length - a.length);
  if (!games) return undefined;
  const { rules } = games.at(-1)!;
  const shots = games.flatMap((game) => game.shots ?? []);
  const best = quickestFirst(games).slice(0, BEST_GAMES);
  return {
    rules,
    games: games.length,
    shots,
    best,
    trend: trendIn(shots),
    shipShares: sharesIn(games, rules),
  };
}

function trendIn(shots: readonly number[]): UsualGames['trend'] {
  const wins = Math.min(TREND_WINS.most, shots.length >> 1);
  if (wins < TREND_WINS.least) return undefined;
  const mean = (some: readonly number[]): number => sum(some, Number) / wins;
  return { wins, latest: mean(shots.slice(-wins)), earlier: mean(shots.slice(-2 * wins, -wins)) };
}

function sharesIn(games: readonly FinishedGame[], { size }: Rules): number[] | undefined {
  const fleets = games.flatMap(({ ships }) => (ships ? [ships] : []));
  if (fleets.length === 0) return undefined;
  const counts: number[] = Array(size.columns * size.rows).fill(0);
  for (const cell of fleets.flat().flatMap(shipCells)) counts[cellIndex(size, cell)]!++;
  return counts.map((count) => count / fleets.length);
}

function quickestFirst(games: readonly FinishedGame[]): FinishedGame[] {
  return games.filter(({ shots }) => shots !== undefined).sort((a, b) => a.shots! - b.shots!);
}

function grouped(games: readonly FinishedGame[], keyOf: (game: FinishedGame) => string): FinishedGame[][] {
  const groups = new Map<string, FinishedGame[]>();
  for (const game of games) {
    const key = keyOf(game);
    if (!groups.get(key)?.push(game)) groups.set(key, [game]);
  }
  return [...groups.values()];
}
