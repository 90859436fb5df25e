import { Game } from '../engine/game.ts';
import { assertLayout } from '../engine/layouts/judge.ts';
import { randomLayout } from '../engine/layouts/random-layout.ts';
import type { GameRecord } from '../engine/occupant.ts';
import { opponent, type PerPlayer, PLAYERS, type Player, perPlayer } from '../engine/players.ts';
import { Random } from '../engine/random.ts';
import type { Rules } from '../engine/rules.ts';
import type { Ship } from '../engine/ship.ts';
import { Forfeit, type ForfeitReason, orForfeit } from '../session/seats/forfeit.ts';
import { SEED_LIMIT, type Seat, tell } from '../session/seats/seat.ts';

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
  /** Absent if a player forfeited before the first shot. */
  readonly record?: GameRecord;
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
  const seatOf = (player: Player): Seat => seats[indexOf[player]]!;
  const seated = PLAYERS.slice(0, seats.length);
  const outcomes = seats.map(
    (): Outcome => ({ name: '', won: false, moves: 0, milliseconds: 0, slowest: 0 }),
  );
  let acting: Player = 1;
  let game: Game | undefined;

  try {
    const fleets = {} as PerPlayer<readonly Ship[]>;
    for (acting of seated)
      await seatOf(acting).newGame(rules, new Random(seed, number, indexOf[acting]).below(SEED_LIMIT));
    for (acting of PLAYERS) {
      // A stream of its own, so that a bot's seed tells nothing about the fleet.
      fleets[acting] = solo
        ? randomLayout(rules, new Random(seed, number, 1 + acting))
        : await seatOf(acting).place();
      orForfeit('illegal-fleet', () => assertLayout(rules, fleets[acting]));
    }
    game = new Game(rules, fleets, solo);
    while (!game.winner) {
      acting = game.turn;
      const started = performance.now();
      const cells = await seatOf(acting).shoot(game.view(acting), game.shotsDue);
      time(outcomes[indexOf[acting]]!, performance.now() - started);
      const move = orForfeit('illegal-shot', () => game!.fire(cells));
      for (const player of seated) tell(seatOf(player), player, move);
    }
    outcomes[indexOf[acting]]!.shots = game.score(acting).shots;
  } catch (error) {
    if (!(error instanceof Forfeit)) throw error;
    outcomes[indexOf[acting]]!.forfeit = { reason: error.reason, message: error.message };
    await seatOf(acting).stop?.();
  }

  const winner = game?.winner ?? opponent(acting);
  for (const player of seated) {
    const seat = seatOf(player);
    Object.assign(outcomes[indexOf[player]]!, {
      won: player === winner,
      name: seat.occupant.name ?? seat.occupant.kind,
    });
    seat.hearEnd?.(player === winner, game?.fleet(opponent(player)) ?? []);
  }
  const occupants = perPlayer((player) =>
    solo && player === 2 ? { kind: 'target' as const } : seatOf(player).occupant,
  );
  return { outcomes, record: game && { game, occupants } };
}

function time(outcome: Outcome, milliseconds: number): void {
  outcome.moves++;
  outcome.milliseconds += milliseconds;
  outcome.slowest = Math.max(outcome.slowest, milliseconds);
}
