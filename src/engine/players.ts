export const PLAYERS = [1, 2] as const;
export type Player = (typeof PLAYERS)[number];
export type PerPlayer<T> = Record<Player, T>;

export function opponent(player: Player): Player {
  return player === 1 ? 2 : 1;
}

export function perPlayer<T>(make: (player: Player) => T): PerPlayer<T> {
  return { 1: make(1), 2: make(2) };
}
