import type { AsyncStrategy } from '../computer/strategy.ts';
import { assertFleetFits } from '../engine/layouts/random-layout.ts';
import { PLAYERS, type Player } from '../engine/players.ts';
import { fail } from '../engine/problem.ts';
import type { GameRecord } from '../engine/record.ts';
import { DEFAULT_RULES, type Rules } from '../engine/rules.ts';
import type { View } from '../engine/view.ts';
import type { Battle } from '../game/battle.ts';
import { ComputerSeat } from '../game/computer-seat.ts';
import { type OpenRecord, openRecord } from '../game/records.ts';
import { writeRecord } from '../notation/script/record.ts';
import { type Outcome, referee } from './referee.ts';
import type { MatchReport } from './results.ts';
import { Scoreboard } from './scoreboard.ts';

export interface MeasureOptions {
  /** Without one, the strategy shoots alone at random fleets. */
  readonly against?: AsyncStrategy;
  readonly rules?: Rules;
  readonly games?: number;
  readonly seed?: number;
  /** Is awaited after each game. */
  onGame?(game: MeasuredGame): unknown;
}

/** How one game went for the strategy. */
export interface MeasuredGame extends Pick<Readonly<Outcome>, 'won' | 'forfeit'> {
  /** From 1. */
  readonly number: number;
  /** The strategy's side in the record. */
  readonly player: Player;
  readonly shots: number;
  readonly record: OpenRecord;
}

/** What `measure` adds to an error that a strategy throws. */
export interface ErrorPosition {
  readonly game: number;
  /** What the strategy knew. Giving it to `shoot` again repeats an error that does not depend on chance. */
  readonly view: View;
  /** The text of the game so far. */
  readonly record: string;
}

const NAMES = ['strategy', 'opponent'];

/** Plays the games of `battleship match --in-order` in this thread. What a strategy throws is passed on. */
export async function measure(strategy: AsyncStrategy, options: MeasureOptions = {}): Promise<MatchReport> {
  const { against, rules = DEFAULT_RULES, games = 100, seed = 0, onGame } = options;
  if (!Number.isInteger(games) || games < 1) fail('usage', 'games must be a whole number from 1');
  assertFleetFits(rules);
  const contestants = (against ? [strategy, against] : [strategy]).map((each, index) => {
    return { name: NAMES[index]!, seat: new ComputerSeat(each) };
  });
  const scoreboard = new Scoreboard({ rules, seed, games }, NAMES.slice(0, contestants.length));
  for (let number = 1; number <= games; number++) {
    let battle!: Battle;
    const played = await referee(rules, contestants, seed, number, (begun) => {
      battle = begun;
    }).catch((error) => {
      throw withPosition(error, battle, number, seed);
    });
    scoreboard.add(played);
    await onGame?.(measuredGame(number, played.outcomes[0]!, played.record));
  }
  return scoreboard.report();
}

function measuredGame(number: number, { won, forfeit }: Outcome, record: GameRecord): MeasuredGame {
  const player = PLAYERS.find((each) => record.occupants[each].name === NAMES[0])!;
  return { number, player, won, forfeit, shots: record.game.score(player).shots, record: openRecord(record) };
}

/** The error stays the same object, since its catcher may look for its class. */
function withPosition(error: unknown, battle: Battle | undefined, number: number, seed: number): unknown {
  if (!battle || !(error instanceof Error) || !Object.isExtensible(error)) return error;
  const { secretRecord: record, asked, game } = battle;
  const who = `the ${record.occupants[asked].name}`;
  const when = game.winner
    ? 'after its end'
    : battle.hasBegun
      ? `at shot ${game.score(asked).shots + 1} of ${who}`
      : `as ${who} placed its fleet`;
  const message = `${error.message} (in game ${number} of seed ${seed}, ${when})`;
  const stack = error.stack?.replace(error.message, () => message);
  const position: ErrorPosition = { game: number, view: game.view(asked), record: writeRecord(record) };
  // Defined and not assigned, since a DOMException's message has no setter. Hidden, or Node would print the whole view.
  for (const [key, value] of Object.entries({ message, stack, ...position }))
    Object.defineProperty(error, key, { value, writable: true, configurable: true });
  return error;
}
