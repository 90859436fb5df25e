// A game with its players, and how much of it each viewer may see.
import { isHuman, type Occupants } from './occupant.ts';
import { PLAYERS, type Player } from './players.ts';
import type { Table } from './table.ts';

/** All that a saved game holds. */
export interface GameRecord extends Table {
  readonly occupants: Occupants;
}

/** Whose eyes something is for: one player's, everyone's at a shared screen, or a replay's, which see all. */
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
