import type { PerPlayer } from './players.ts';

/**
 * Who can sit at a game. A `human` is at this keyboard and a `remote` at another, a `bot` is an outside
 * program, and a `target` only gets shot at. So does an enemy on `paper`, who is at a real table.
 */
export const OCCUPANT_KINDS = [
  'human',
  'easy',
  'casual',
  'normal',
  'hard',
  'admiral',
  'density',
  'bot',
  'remote',
  'target',
  'paper',
] as const;
export type OccupantKind = (typeof OCCUPANT_KINDS)[number];

export interface Occupant {
  readonly kind: OccupantKind;
  readonly name?: string;
}

export type Occupants = Readonly<PerPlayer<Occupant>>;

export function isHuman({ kind }: Occupant): boolean {
  return kind === 'human';
}

export function areTwoHumans(occupants: Occupants): boolean {
  return isHuman(occupants[1]) && isHuman(occupants[2]);
}
