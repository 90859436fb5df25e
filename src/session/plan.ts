import { Fleet } from '../engine/fleet.ts';
import { isHuman, type Occupants } from '../engine/occupant.ts';
import { type PerPlayer, PLAYERS, type Player, perPlayer } from '../engine/players.ts';
import { PublicGame } from '../engine/public-game.ts';
import type { GameRecord } from '../engine/record.ts';
import type { Rules } from '../engine/rules.ts';
import type { Ship } from '../engine/ship.ts';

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
