export const PLAYERS = [1, 2] as const;
export type Player = (typeof PLAYERS)[number];
export type PerPlayer<T> = Record<Player, T>;

export function opponent(player: Player): Player {
  return player === 1 ? 2 : 1;
}

export function perPlayer<T>(make: (player: Player) => T): PerPlayer<T> {
  return { 1: make(1), 2: make(2) };
}

/** The built-in computer players. */
export const LEVELS = ['easy', 'casual', 'normal', 'hard', 'admiral', 'density'] as const;
export type Level = (typeof LEVELS)[number];

/** The opponents for people, weakest first. `density` is only a baseline for bots. */
export const OFFERED_LEVELS: readonly Level[] = LEVELS.filter((level) => level !== 'density');

/**
 * Who can play. A `human` is at this keyboard and a `remote` at another computer. A `bot` is an outside
 * program. A `target` is only shot at, and so is an enemy on `paper`, who sits at a real table.
 */
export const OCCUPANT_KINDS = ['human', ...LEVELS, 'bot', 'remote', 'target', 'paper'] as const;
export type OccupantKind = (typeof OCCUPANT_KINDS)[number];

export interface Occupant {
  readonly kind: OccupantKind;
  readonly name?: string;
  /** Is there if this is a `target` with the fleet of a day. */
  readonly daily?: Daily;
}

/**
 * Which daily game is played. The first attempt at a day is `on-time` on that day, and `late` afterwards.
 * Any other attempt is `again`, and does not count.
 */
export interface Daily {
  /** Such as `2026-12-25`. */
  readonly day: string;
  readonly attempt: 'on-time' | 'late' | 'again';
}

export type Occupants = Readonly<PerPlayer<Occupant>>;

export function dailyOf({ 2: { kind, daily } }: Occupants): Daily | undefined {
  return kind === 'target' ? daily : undefined;
}

export function isHuman({ kind }: Occupant): boolean {
  return kind === 'human';
}

export function areTwoHumans(occupants: Occupants): boolean {
  return isHuman(occupants[1]) && isHuman(occupants[2]);
}
