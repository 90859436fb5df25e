// What a tournament keeps of each pair's games for the players' pages, and the levels' figures to set beside them.

import type { Level } from '../../engine/players.ts';
import type { ForfeitReason } from '../../game/seat.ts';
import type { Outcome } from '../../match/referee.ts';
import { Scorecard } from '../../match/scoreboard.ts';
import type { FinishedPair, Tournament } from '../../match/tournament.ts';
import type { Workers } from './workers.ts';

/** A game that was played to its end. */
export interface WeakGame {
  readonly game: number;
  readonly shots: number;
  /** The ship cells that were not hit. None for a win. */
  readonly left: number;
}

/** Of one player in one pair. */
export interface Notes {
  /** In all the games that it won by sinking the fleet. */
  shots: number;
  worst: WeakGame[];
  /** The last lines before its first forfeit of each reason. */
  readonly stderr: Partial<Record<ForfeitReason, readonly string[]>>;
}

export interface NotedPair extends FinishedPair {
  /** A result from an earlier release has none. */
  readonly notes?: readonly Notes[];
}

const WORST_KEPT = 3;

export function noNotes(): Notes {
  return { shots: 0, worst: [], stderr: {} };
}

export function noteGame(notes: Notes, game: number, { shots, defeat }: Outcome): void {
  notes.shots += shots ?? 0;
  const result = shots === undefined ? defeat : { shots, left: 0 };
  if (result) notes.worst = worstOf([...notes.worst, { game, ...result }]);
}

/** The defeats that left the most cells, and then the longest wins. */
export function worstOf<Game extends WeakGame>(games: readonly Game[]): Game[] {
  return games.toSorted((a, b) => b.left - a.left || b.shots - a.shots).slice(0, WORST_KEPT);
}

export interface Yardstick {
  readonly games: number;
  readonly means: readonly (readonly [Level, number])[];
}

const COMPARED_LEVELS: readonly Level[] = ['easy', 'casual', 'normal', 'hard'];
const MOST_GAMES = 100;

/** A larger grid gets fewer games, since `hard` takes up to a second for one. */
const GAMES_TIMES_CELLS = 10_000;

/** Has the levels shoot alone under the tournament's rules. Gives nothing if that is interrupted. */
export async function measureLevels(
  workers: Workers,
  { rules, seed }: Tournament,
): Promise<Yardstick | undefined> {
  const games = Math.min(MOST_GAMES, Math.ceil(GAMES_TIMES_CELLS / (rules.size.columns * rules.size.rows)));
  const scorecards = COMPARED_LEVELS.map(() => new Scorecard());
  const alone = { rules, seed, timeout: 0, first: 1, step: 1, last: games };
  await workers.play(
    COMPARED_LEVELS.map((level) => ({ ...alone, entrants: [{ command: level, level }] })),
    (event, index) => {
      if (event.kind !== 'played') return;
      for (const { number, outcomes } of event.games) scorecards[index]!.add(number, outcomes[0]!);
    },
  );
  if (workers.isStopped) return undefined;
  return { games, means: COMPARED_LEVELS.map((level, index) => [level, scorecards[index]!.shots!.mean]) };
}
