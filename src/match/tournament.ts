// A round robin: who meets whom, and what the results add up to.

import { sum } from '../engine/numbers.ts';
import { Random } from '../engine/random.ts';
import type { Rules } from '../engine/rules.ts';
import { Forfeit, SEED_LIMIT } from '../game/seat.ts';
import { ratings } from './ratings.ts';
import type { Contestant, PlayedGame } from './referee.ts';
import { type ForfeitCount, type MatchScore, type Rating, winsByForfeit } from './results.ts';

export interface Tournament {
  readonly rules: Rules;
  readonly seed: number;
  /** How many games each pair plays. */
  readonly games: number;
  /** As the command line had them. */
  readonly players: readonly string[];
  readonly names: readonly string[];
}

export interface Pair {
  /** Places in the list of names. */
  readonly players: readonly [number, number];
  /** Each pair has its own seed. With a shared one, all would meet the same fleets and share their luck. */
  readonly seed: number;
}

export interface FinishedPair extends Pair {
  readonly scores: readonly MatchScore[];
}

export interface Standing extends Rating {
  readonly name: string;
  /** As the command line had it. */
  readonly player: string;
  readonly games: number;
  readonly wins: number;
  readonly winsByForfeit: number;
  readonly forfeits: number;
  /** Each with its first case as an example, and the match that it was in. */
  readonly forfeitReasons: readonly (ForfeitCount & { readonly opponent: string })[];
  /** Its wins against each player, in the order of the standings. There are none against one it has not met. */
  readonly winsAgainst: readonly (number | undefined)[];
}

export interface TournamentReport extends Tournament {
  /** Best first. */
  readonly standings: readonly Standing[];
  readonly finished: readonly FinishedPair[];
  readonly interrupted: boolean;
}

export function pairsOf({ names, seed }: Tournament): Pair[] {
  const places = [...names.keys()];
  return places.flatMap((a) =>
    places
      .slice(a + 1)
      .map((b): Pair => ({ players: [a, b], seed: new Random(seed, a, b).below(SEED_LIMIT) })),
  );
}

/** The order in which the pairs finished changes nothing. */
export function tournamentReport(tournament: Tournament, pairs: readonly FinishedPair[]): TournamentReport {
  const { names, games } = tournament;
  const finished = pairs.toSorted((a, b) => a.players[0] - b.players[0] || a.players[1] - b.players[1]);
  const table = names.map(() => names.map((): MatchScore | undefined => undefined));
  for (const { players, scores } of finished) {
    const [a, b] = players;
    [table[a]![b], table[b]![a]] = scores;
  }
  const rated = ratings(table.map((row) => row.map((score) => score?.wins ?? 0)));
  // Equal results give ratings that differ by rounding alone.
  const roundedElo = (player: number): number => Math.round(100 * rated[player]!.elo);
  const ranking = [...names.keys()].sort((a, b) => roundedElo(b) - roundedElo(a));
  const standings = ranking.map((player): Standing => {
    const row = table[player]!;
    const forfeitReasons = byReason(row, names);
    return {
      name: names[player]!,
      player: tournament.players[player]!,
      games: sum(row, (score) => (score ? games : 0)),
      wins: sum(row, (score) => score?.wins ?? 0),
      winsByForfeit: sum([...row.entries()], ([other, score]) =>
        score ? winsByForfeit(score, table[other]![player]!, games) : 0,
      ),
      forfeits: sum(forfeitReasons, ({ count }) => count),
      ...rated[player]!,
      forfeitReasons,
      winsAgainst: ranking.map((other) => row[other]?.wins),
    };
  });
  return { ...tournament, standings, finished, interrupted: finished.length < pairsOf(tournament).length };
}

function byReason(
  row: readonly (MatchScore | undefined)[],
  names: readonly string[],
): Standing['forfeitReasons'] {
  const all = row.flatMap(
    (score, other) => score?.forfeits.map((forfeit) => ({ ...forfeit, opponent: names[other]! })) ?? [],
  );
  return [...new Set(all.map(({ reason }) => reason))].map((reason) => {
    const alike = all.filter((forfeit) => forfeit.reason === reason);
    return { ...alike[0]!, count: sum(alike, ({ count }) => count) };
  });
}

/** A bot that is too slow in one game of three fails all of these in about one match of 700. */
export const TIMEOUTS_TO_DISQUALIFY = 6;

/**
 * A bot that timed out in each of a match's first games forfeits the rest without being asked. It would
 * otherwise cost the whole timeout in every game, which in a large tournament comes to hours.
 */
export function disqualifyHanging(
  contestants: readonly Contestant[],
  firstGames: readonly PlayedGame[],
): Contestant[] {
  return contestants.map((contestant, index) => {
    const hangs = firstGames.every(({ outcomes }) => outcomes[index]!.forfeit?.reason === 'timeout');
    if (!hangs || contestant.absence) return contestant;
    const message = `was not asked again, after it timed out in each of the first ${firstGames.length} games`;
    return { ...contestant, absence: new Forfeit('timeout', message) };
  });
}
