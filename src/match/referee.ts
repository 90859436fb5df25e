import { randomLayout } from '../engine/layouts/random-layout.ts';
import type { Occupant } from '../engine/occupant.ts';
import { PLAYERS, type Player, perPlayer } from '../engine/players.ts';
import { Random } from '../engine/random.ts';
import type { GameRecord } from '../engine/record.ts';
import type { Rules } from '../engine/rules.ts';
import { Battle } from '../session/battle.ts';
import type { Listener } from '../session/events.ts';
import { newRecord } from '../session/plan.ts';
import { Forfeit, type ForfeitReason } from '../session/seats/forfeit.ts';
import { SEED_LIMIT, type Seat } from '../session/seats/seat.ts';

/** How one game went for one of a match's players. */
export interface Outcome {
  name: string;
  won: boolean;
  /** Only if it sank the whole fleet. */
  shots?: number;
  forfeit?: { readonly reason: ForfeitReason; readonly message: string };
  moves: number;
  milliseconds: number;
  slowest: number;
}

export interface RefereedGame {
  /** In the order of the seats. */
  readonly outcomes: readonly Outcome[];
  readonly record: GameRecord;
}

/**
 * Plays game `number` of a match between two seats, or of one seat against a random fleet. All chance
 * comes from the seed and the number, so a game is the same wherever and whenever it is played.
 */
export async function referee(
  rules: Rules,
  seats: readonly Seat[],
  seed: number,
  number: number,
): Promise<RefereedGame> {
  const solo = seats.length === 1;
  const indexOf = perPlayer((player) => (solo ? player - 1 : (player + number) % 2));
  const seated = perPlayer((player) => seats[indexOf[player]]);
  const occupantOf = (player: Player): Occupant => seated[player]?.occupant ?? { kind: 'target' };
  const outcomes = seats.map(
    (): Outcome => ({ name: '', won: false, moves: 0, milliseconds: 0, slowest: 0 }),
  );
  const outcomeOf = (player: Player): Outcome => outcomes[indexOf[player]]!;
  // Streams of their own, so that a bot's seed tells nothing about a fleet.
  const fleets = solo ? perPlayer((player) => randomLayout(rules, new Random(seed, number, 1 + player))) : {};
  const record = newRecord({ rules, occupants: perPlayer(occupantOf), fleets });
  const battle = new Battle(record, seated, { recorder: stopwatch(outcomeOf) });

  try {
    await battle.begin((player) => new Random(seed, number, indexOf[player]).below(SEED_LIMIT));
    await battle.advance();
    outcomeOf(record.game.winner!).shots = record.game.score(record.game.winner!).shots;
  } catch (error) {
    if (!(error instanceof Forfeit)) throw error;
    const player = error.player!;
    outcomeOf(player).forfeit = { reason: error.reason, message: error.message };
    await seated[player]!.stop?.();
    await battle.play({ kind: 'forfeit', player });
  }

  // A bot that was started again may have a new name.
  const occupants = perPlayer(occupantOf);
  for (const player of PLAYERS.filter((each) => seated[each])) {
    const { name, kind } = occupants[player];
    Object.assign(outcomeOf(player), { won: player === record.game.winner, name: name ?? kind });
  }
  return { outcomes, record: { ...record, occupants } };
}

/** Charges each volley with the time since the event before it. */
function stopwatch(outcomeOf: (player: Player) => Outcome): Listener {
  let since = 0;
  return (event) => {
    const now = performance.now();
    if (event.kind === 'move' && event.move.kind === 'fire') {
      const outcome = outcomeOf(event.move.player);
      outcome.moves++;
      outcome.milliseconds += now - since;
      outcome.slowest = Math.max(outcome.slowest, now - since);
    }
    since = now;
  };
}
