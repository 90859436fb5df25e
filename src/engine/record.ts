// A game with its players, and how much of it each viewer may see.

import { Fleet } from './fleet.ts';
import {
  dailyOf,
  isHuman,
  type Occupants,
  opponent,
  type PerPlayer,
  PLAYERS,
  type Player,
  perPlayer,
} from './players.ts';
import { PublicGame } from './public-game.ts';
import type { Rules } from './rules.ts';
import type { Ship } from './ship.ts';
import type { Table } from './table.ts';
import { isDestroyed } from './view.ts';

/** All that a saved game holds. */
export interface GameRecord extends Table {
  readonly occupants: Occupants;
}

/** Who is looking: one player, two people at a `shared` screen, or the reader of a `replay`, who may see all. */
export type Viewer = Player | 'shared' | 'replay';

/** A lone person sees their own fleet, and nobody sees a computer's. */
export function viewerOf(occupants: Occupants, twoHumans: 'shared' | 'replay'): Viewer {
  const humans = PLAYERS.filter((player) => isHuman(occupants[player]));
  return humans.length === 2 ? twoHumans : (humans[0] ?? 'shared');
}

/** The record without the fleets that are a secret to this viewer. A game that is over has no secrets. */
export function seenBy(record: GameRecord, viewer: Viewer): GameRecord {
  const { game, occupants, fleets } = record;
  if (viewer === 'replay' || game.winner) return record;
  return { game, occupants, fleets: viewer === 'shared' ? {} : { [viewer]: fleets[viewer] } };
}

/** A game that only lacks some of its fleets. */
export interface Plan {
  readonly rules: Rules;
  readonly occupants: Occupants;
  readonly fleets: Readonly<Partial<PerPlayer<readonly Ship[]>>>;
  /** What the players should be told about how the boards and the flags were read. */
  readonly notes: readonly string[];
}

/** The people who have no fleet yet. */
export function unplacedHumans({ occupants, fleets }: Plan): Player[] {
  return PLAYERS.filter((player) => isHuman(occupants[player]) && !fleets[player]);
}

/** The planned game before its first move. */
export function newRecord({ rules, occupants, fleets }: Omit<Plan, 'notes'>): GameRecord {
  const { kind } = occupants[2];
  return {
    game: kind === 'paper' ? new PublicGame(rules, true, false) : new PublicGame(rules, kind === 'target'),
    occupants,
    fleets: perPlayer((player) => fleets[player] && new Fleet(rules, fleets[player])),
  };
}

/** How many ships the player has sunk. Under `answers hits` only the end of the game, and the fleet, show that. */
export function shipsSunkBy({ game, fleets }: GameRecord, player: Player): number {
  const ships = game.winner && fleets[opponent(player)]?.ships;
  return ships
    ? ships.filter((ship) => isDestroyed(game.view(player), ship)).length
    : game.score(player).sunk;
}

/** Whether player 1 has ships too. In the daily game and with `--solo`, only the target has. */
export function hasFleet({ occupants, fleets }: GameRecord): boolean {
  const shootsAlone = occupants[2].kind === 'target' && isHuman(occupants[1]) && !fleets[1];
  return !shootsAlone && !dailyOf(occupants);
}

export function isNetworkGame({ occupants }: GameRecord): boolean {
  return PLAYERS.some((player) => occupants[player].kind === 'remote');
}

/** How far the result of a network game can be trusted. */
export interface Verification {
  /** Whether the other side's fleet was revealed, and all its answers were true. */
  readonly verified?: boolean;
  /** The player who was proved to have cheated, and has lost by that. */
  readonly cheated?: Player;
}

/** Is empty for any but a finished network game. The other side's fleet enters a record only by passing the audit. */
export function verificationOf(record: GameRecord): Verification {
  const { game, occupants, fleets } = record;
  if (!game.winner || !isNetworkGame(record)) return {};
  if (game.cheater) return { verified: false, cheated: game.cheater };
  return { verified: PLAYERS.every((player) => fleets[player] || occupants[player].kind !== 'remote') };
}

/** Whether a game's winner rests on answers that were proved neither true nor false. */
export function isUnverified(record: GameRecord): boolean {
  const { verified, cheated } = verificationOf(record);
  return verified === false && !cheated;
}

/** Two bots that both forfeit before placing leave a record with no fleet, no move and no winner. */
export function isDoubleForfeit({ game, occupants, fleets }: GameRecord): boolean {
  return (
    game.moves.length === 0 && PLAYERS.every((player) => occupants[player].kind === 'bot' && !fleets[player])
  );
}

export function isFinished(record: GameRecord): boolean {
  return record.game.winner !== undefined || isDoubleForfeit(record);
}

/** The side at this keyboard; of two, player 1. A game between programs has none. */
export function personOf({ occupants }: GameRecord): Player | undefined {
  return PLAYERS.find((player) => isHuman(occupants[player]));
}

/** The record without any fleet that is still a secret to whoever is at this keyboard. */
export function withoutSecrets(record: GameRecord): GameRecord {
  return seenBy(record, viewerOf(record.occupants, 'shared'));
}
