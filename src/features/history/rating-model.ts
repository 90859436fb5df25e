// A person's Elo rating, from their games against the computer's levels.

import { sum } from '../../engine/numbers.ts';
import { type Level, type Occupant, OFFERED_LEVELS } from '../../engine/players.ts';
import { winChance, Z_95 } from '../../match/ratings.ts';
import type { Rating } from '../../match/results.ts';

/** Measured by the tournament in docs/computer.md, and shifted so that `normal` has 1500. */
export const LEVEL_RATINGS: Readonly<Record<Level, number>> = {
  easy: 423,
  casual: 1270,
  normal: 1500,
  density: 1574,
  hard: 1621,
  admiral: 1734,
};

/** A level that a person beats more often than this is too easy to suggest. */
const COMFORTABLE_CHANCE = 0.6;

/** Older games are left out, so that the rating follows a person who gets better. */
const GAMES_RATED = 100;

/** What is assumed before any game: a beginner, but with much doubt. It keeps a run of wins from rating infinite. */
const PRIOR = { elo: LEVEL_RATINGS.casual, deviation: 400 };
/** The ratings that are weighed against each other. */
const CANDIDATES = Array.from({ length: 401 }, (_, step) => PRIOR.elo - 2000 + 10 * step);

export interface PlayerRating extends Rating {
  readonly games: number;
  readonly nextLevel: Level;
}

interface Duel {
  readonly opponent: Occupant;
  readonly result: string;
}

/**
 * Weighs each candidate by how likely it makes the results, and gives their mean and spread. The games come oldest
 * first, and are all won or lost. Nothing if none was against a level.
 */
export function ratingOf(games: readonly Duel[]): PlayerRating | undefined {
  const rated = games.filter(({ opponent }) => opponent.kind in LEVEL_RATINGS).slice(-GAMES_RATED);
  if (rated.length === 0) return undefined;
  const logs = CANDIDATES.map(
    (elo) =>
      sum(rated, (game) => Math.log(chanceOfResult(game, elo))) -
      ((elo - PRIOR.elo) / PRIOR.deviation) ** 2 / 2,
  );
  const likeliest = Math.max(...logs);
  const weighted = CANDIDATES.map((elo, place) => ({ elo, weight: Math.exp(logs[place]! - likeliest) }));
  const total = sum(weighted, ({ weight }) => weight);
  const mean = sum(weighted, ({ elo, weight }) => elo * weight) / total;
  const variance = sum(weighted, ({ elo, weight }) => (elo - mean) ** 2 * weight) / total;
  return { elo: mean, eloError: Z_95 * Math.sqrt(variance), games: rated.length, nextLevel: levelFor(mean) };
}

function chanceOfResult({ opponent, result }: Duel, elo: number): number {
  const lead = elo - LEVEL_RATINGS[opponent.kind as Level];
  return winChance(result === 'won' ? lead : -lead);
}

/** The weakest level that is still a challenge. */
function levelFor(elo: number): Level {
  const isChallenge = (level: Level): boolean => winChance(elo - LEVEL_RATINGS[level]) < COMFORTABLE_CHANCE;
  return OFFERED_LEVELS.find(isChallenge) ?? OFFERED_LEVELS.at(-1)!;
}
