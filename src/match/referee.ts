import { Fleet } from '../engine/fleet.ts';
import { randomLayout } from '../engine/layouts/random-layout.ts';
import {
  type Occupant,
  type Occupants,
  opponent,
  type PerPlayer,
  PLAYERS,
  type Player,
  perPlayer,
} from '../engine/players.ts';
import { PublicGame } from '../engine/public-game.ts';
import { Random } from '../engine/random.ts';
import { type GameRecord, newRecord } from '../engine/record.ts';
import { fleetCells, type Rules } from '../engine/rules.ts';
import { play } from '../engine/table.ts';
import { Battle, type BattleMessage } from '../game/battle.ts';
import type { GameEvent, Save } from '../game/events.ts';
import { Forfeit, type ForfeitReason, orForfeit, SEED_LIMIT, type Seat, type Seats } from '../game/seat.ts';
import { type Driver, deliver, run } from '../loop.ts';

/** One of the one or two players of a match. */
export interface Contestant {
  readonly name: string;
  readonly seat: Seat;
  /** Why it takes no part, which forfeits the game. */
  readonly absence?: Forfeit;
}

/** How one game went for one contestant. */
export interface Outcome {
  won: boolean;
  /** Only if it sank the whole fleet. */
  shots?: number;
  /** Only if its own fleet was sunk: its shots by then, and the ship cells that it had not hit. */
  defeat?: { readonly shots: number; readonly left: number };
  forfeit?: { readonly reason: ForfeitReason; readonly message: string };
  moves: number;
  milliseconds: number;
  slowest: number;
}

export interface PlayedGame {
  readonly number: number;
  /** In the order of the contestants. */
  readonly outcomes: readonly Outcome[];
}

export interface RefereedGame extends PlayedGame {
  readonly record: GameRecord;
}

/**
 * Plays game `number` of a match between two contestants, or of one against a random fleet. All chance
 * comes from the seed and the number, so a game is the same wherever and whenever it is played.
 */
export async function referee(
  rules: Rules,
  contestants: readonly Contestant[],
  seed: number,
  number: number,
  onBattle?: (battle: Battle) => void,
): Promise<RefereedGame> {
  const solo = contestants.length === 1;
  const indexOf = perPlayer((player) => (solo ? player - 1 : (player + number) % 2));
  const sides = perPlayer((player) => contestants[indexOf[player]]);
  const outcomes = contestants.map((): Outcome => ({ won: false, moves: 0, milliseconds: 0, slowest: 0 }));
  const outcomeOf = (player: Player): Outcome => outcomes[indexOf[player]]!;
  // Streams of their own, so that a bot's seed tells nothing about a fleet.
  const fleets = solo ? perPlayer((player) => randomLayout(rules, new Random(seed, number, 1 + player))) : {};
  const plan = { rules, occupants: occupantsOf(sides), fleets };
  const record = newRecord(plan);
  const { game } = record;

  let forfeits: Forfeits = perPlayer((player) => sides[player]?.absence);
  const absent = PLAYERS.filter((player) => forfeits[player]);
  if (absent.length === 1) game.apply({ kind: 'forfeit', player: absent[0]! });
  if (absent.length === 0) {
    const seats = perPlayer((player) => sides[player]?.seat);
    const seedFor = (player: Player): number => new Random(seed, number, indexOf[player]).below(SEED_LIMIT);
    const battle = new Battle(record, { seating: () => seats, seedFor });
    onBattle?.(battle);
    forfeits = await playOut(battle, seats, stopwatch(outcomeOf));
  }

  for (const player of PLAYERS) {
    const forfeit = forfeits[player];
    if (forfeit) outcomeOf(player).forfeit = { reason: forfeit.reason, message: forfeit.message };
  }
  const { winner } = game;
  // Both have forfeited. However far they came, that is recorded as a game that never began.
  if (!winner) return { number, outcomes, record: newRecord(plan) };
  if (sides[winner]) outcomeOf(winner).won = true;
  if (game.concession) return { number, outcomes, record };
  outcomeOf(winner).shots = game.score(winner).shots;
  const { shots, hits } = game.score(opponent(winner));
  if (!solo) outcomeOf(opponent(winner)).defeat = { shots, left: fleetCells(rules.fleet) - hits };
  return { number, outcomes, record };
}

type Forfeits = Partial<PerPlayer<Forfeit>>;
type BattleDriver = Driver<GameEvent | Save, BattleMessage>;

/** Runs the battle until it has a winner, or until both players have forfeited. */
async function playOut(battle: Battle, seats: Seats, driver: BattleDriver): Promise<Forfeits> {
  const forfeit = await forfeitIn(() => run(battle, driver));
  if (!forfeit) return {};
  const player = battle.asked;
  const rival = opponent(player);
  await seats[player]!.stop?.();
  const rivalForfeit = await forfeitIn(() => askTheSame(battle.secretRecord, rival, seats[rival]));
  if (rivalForfeit) await seats[rival]!.stop?.();
  else deliver(battle, { kind: 'order', order: { kind: 'forfeit', player } });
  return { [player]: forfeit, [rival]: rivalForfeit };
}

/**
 * A bot must not win only because it would have been asked second. So if its opponent has failed to place a fleet,
 * or to make the game's first move, it is asked for the same. Its answer is checked, and is not recorded.
 */
async function askTheSame(record: GameRecord, player: Player, seat: Seat | undefined): Promise<void> {
  // A built-in level never forfeits.
  if (seat?.occupant.kind !== 'bot') return;
  const { game, fleets } = record;
  if (!fleets[player]) {
    const ships = await seat.place();
    orForfeit('illegal-fleet', () => new Fleet(game.rules, ships));
  } else if (fleets[opponent(player)] && game.moves.length === 0) {
    const trial = new PublicGame({ ...game.rules, first: player });
    const cells = await seat.shoot(game.view(player), trial.shotsDue);
    const move = orForfeit('illegal-shot', () => play({ game: trial, fleets }, { kind: 'fire', cells }));
    seat.hear?.(move, player);
  }
}

/** The forfeit that an action ends in, if any. Other errors are passed on. */
export async function forfeitIn(action: () => Promise<unknown>): Promise<Forfeit | undefined> {
  try {
    await action();
    return undefined;
  } catch (error) {
    if (error instanceof Forfeit) return error;
    throw error;
  }
}

function occupantsOf(sides: PerPlayer<Contestant | undefined>): Occupants {
  return perPlayer((player): Occupant => {
    if (!sides[player]) return { kind: 'target' };
    const { name, seat } = sides[player];
    const { kind } = seat.occupant;
    return name === kind ? { kind } : { kind, name };
  });
}

/** Drives a battle that needs no input, and charges each volley with the time since the move before it. */
function stopwatch(outcomeOf: (player: Player) => Outcome): BattleDriver {
  let since = 0;
  return {
    next: async () => ({ kind: 'end' }),
    hear(event): void {
      if (event.kind !== 'start' && event.kind !== 'move') return;
      const now = performance.now();
      if (event.kind === 'move') {
        const outcome = outcomeOf(event.move.player);
        outcome.moves++;
        outcome.milliseconds += now - since;
        outcome.slowest = Math.max(outcome.slowest, now - since);
      }
      since = now;
    },
  };
}
