import type { Cell } from './grid.ts';
import type { Player } from './players.ts';
import type { Ship } from './ship.ts';
import type { Answer } from './view.ts';

/** How many shots each side fires in a `destroy`. */
export const DESTROY_SHOTS = 10;

export interface Shot extends Answer {
  readonly player: Player;
}

/** The coach's part in a turn. */
export interface Assistance {
  /** The player followed the coach. */
  readonly hinted?: boolean;
  /** The player asked for a hint, and fired elsewhere. */
  readonly advised?: boolean;
}

/** One shot or a whole volley; or a `destroy`, in which the sides alternate. */
export interface Attack {
  readonly kind: 'fire' | 'destroy';
  readonly player: Player;
  readonly shots: readonly Shot[];
  /** The player followed the coach. */
  readonly hinted?: true;
  /** The player asked for a hint, and fired elsewhere. */
  readonly advised?: true;
}

/**
 * The player gives the game up, loses it for breaking the rules, or is proved to have cheated. Each can come out of
 * turn. Cheating may be proved even after the game is over, and then overturns its result.
 */
export interface Concession {
  readonly kind: 'resign' | 'forfeit' | 'cheated';
  readonly player: Player;
}

/** One step of a game as both players know it, so a `randomize` does not say where the ships went. */
export type Move = Attack | { readonly kind: 'randomize'; readonly player: Player } | Concession;

/** What a player wants to do. Once it is checked and answered, it is a move. */
export type Order =
  | (Assistance & {
      readonly kind: 'fire';
      readonly cells: readonly Cell[];
      /** What the enemy has answered, if the enemy's fleet is not here to answer. */
      readonly answers?: readonly Answer[];
    })
  | { readonly kind: 'destroy'; readonly cells: readonly Cell[] }
  | { readonly kind: 'randomize'; readonly ships: readonly Ship[] }
  | Concession;

export function shotsOf(move: Move): readonly Shot[] {
  return 'shots' in move ? move.shots : [];
}

/** Whether the player asked for a `hint` or `heat` before any of these moves. */
export function isAssisted(moves: readonly Move[], player: Player): boolean {
  return moves.some(
    (move) => move.kind === 'fire' && move.player === player && (move.hinted || move.advised),
  );
}

export function isConcession(move: { readonly kind: string }): move is Concession {
  return move.kind === 'resign' || move.kind === 'forfeit' || move.kind === 'cheated';
}

export type FireOrder = Extract<Order, { kind: 'fire' }>;
