import { randomLayout } from '../engine/layouts/random-layout.ts';
import {
  type Occupant,
  type Occupants,
  type PerPlayer,
  PLAYERS,
  type Player,
  perPlayer,
} from '../engine/players.ts';
import { Random } from '../engine/random.ts';
import { type GameRecord, newRecord } from '../engine/record.ts';
import type { Rules } from '../engine/rules.ts';
import { Battle, type BattleMessage } from '../game/battle.ts';
import type { GameEvent, Save } from '../game/events.ts';
import { Forfeit, type ForfeitReason, SEED_LIMIT, type Seat } from '../game/seat.ts';
import { type Driver, deliver, run } from '../loop.ts';

/** One of the one or two players of a match. */
export interface Contestant {
  readonly name: string;
  readonly seat: Seat;
  /** Why it takes no part, which forfeits every game. */
  readonly absence?: Forfeit;
}

/** How one game went for one contestant. */
export interface Outcome {
  won: boolean;
  /** Only if it sank the whole fleet. */
  shots?: number;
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
): Promise<RefereedGame> {
  const solo = contestants.length === 1;
  const indexOf = perPlayer((player) => (solo ? player - 1 : (player + number) % 2));
  const sides = perPlayer((player) => contestants[indexOf[player]]);
  const outcomes = contestants.map((): Outcome => ({ won: false, moves: 0, milliseconds: 0, slowest: 0 }));
  const outcomeOf = (player: Player): Outcome => outcomes[indexOf[player]]!;
  const charge = (player: Player, { reason, message }: Forfeit): void => {
    outcomeOf(player).forfeit = { reason, message };
  };
  // Streams of their own, so that a bot's seed tells nothing about a fleet.
  const fleets = solo ? perPlayer((player) => randomLayout(rules, new Random(seed, number, 1 + player))) : {};
  const record = newRecord({ rules, occupants: occupantsOf(sides), fleets });
  const { game } = record;

  const absent = PLAYERS.filter((player) => sides[player]?.absence);
  if (absent.length > 0) {
    for (const player of absent) charge(player, sides[player]!.absence!);
    // If both are absent, neither wins.
    if (absent.length === 1) game.apply({ kind: 'forfeit', player: absent[0]! });
  } else {
    const seats = perPlayer((player) => sides[player]?.seat);
    const seedFor = (player: Player): number => new Random(seed, number, indexOf[player]).below(SEED_LIMIT);
    const battle = new Battle(record, { seating: () => seats, seedFor });
    try {
      await run(battle, stopwatch(outcomeOf));
      outcomeOf(game.winner!).shots = game.score(game.winner!).shots;
    } catch (error) {
      if (!(error instanceof Forfeit)) throw error;
      const player = battle.asked;
      charge(player, error);
      await seats[player]!.stop?.();
      deliver(battle, { kind: 'order', order: { kind: 'forfeit', player } });
    }
  }
  if (game.winner && sides[game.winner]) outcomeOf(game.winner).won = true;
  return { number, outcomes, record };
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
function stopwatch(outcomeOf: (player: Player) => Outcome): Driver<GameEvent | Save, BattleMessage> {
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
