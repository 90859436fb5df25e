import type { Game } from './game.ts';
import type { PerPlayer } from './players.ts';

/** Who can sit at a game. `bot` is an outside program; a `target` only gets shot at. */
export const OCCUPANT_KINDS = [
  'human',
  'easy',
  'casual',
  'normal',
  'hard',
  'admiral',
  'density',
  'bot',
  'target',
] as const;
export type OccupantKind = (typeof OCCUPANT_KINDS)[number];

export interface Occupant {
  readonly kind: OccupantKind;
  readonly name?: string;
}

export type Occupants = Readonly<PerPlayer<Occupant>>;

/** A game and who plays it: all that a record holds. */
export interface GameRecord {
  readonly game: Game;
  readonly occupants: Occupants;
}

export function isHuman({ kind }: Occupant): boolean {
  return kind === 'human';
}

export function areTwoHumans(occupants: Occupants): boolean {
  return isHuman(occupants[1]) && isHuman(occupants[2]);
}
