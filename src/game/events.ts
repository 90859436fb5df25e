import type { ChanceMap } from '../computer/chances.ts';
import type { Cell } from '../engine/grid.ts';
import type { Move } from '../engine/move.ts';
import type { Player } from '../engine/players.ts';
import type { Problem } from '../engine/problem.ts';
import type { GameRecord } from '../engine/record.ts';
import type { Invite } from '../features/network/protocol/invite.ts';

/** What happens at a game. A `record` in one holds only the fleets that its listener may see. */
export type GameEvent =
  /** A resumed game starts with its earlier moves already made. */
  | { readonly kind: 'start'; readonly record: GameRecord }
  | { readonly kind: 'move'; readonly record: GameRecord; readonly move: Move }
  | { readonly kind: 'hint'; readonly player: Player; readonly cell: Cell; readonly chance: number }
  | {
      readonly kind: 'heat';
      readonly record: GameRecord;
      readonly player: Player;
      readonly chances: readonly number[];
      readonly rough: boolean;
    }
  | { readonly kind: 'fleet' | 'status'; readonly record: GameRecord; readonly player: Player }
  /** With `words`, those and their meanings are listed in place of the usual ones. */
  | { readonly kind: 'help'; readonly words?: readonly (readonly [string, string])[] }
  /** One for each address at which a host may be reached. */
  | { readonly kind: 'invite'; readonly invite: Invite }
  | { readonly kind: 'say'; readonly record: GameRecord; readonly player: Player; readonly text: string }
  | { readonly kind: 'note'; readonly text: string }
  | { readonly kind: 'error'; readonly problem: Problem }
  /** The game is won or left. */
  | {
      readonly kind: 'end';
      readonly record: GameRecord;
      /** A volley that was never completed. */
      readonly chosen: readonly Cell[];
      /** Where a fleet was elsewhere: whether it was revealed, and all its answers were true. */
      readonly verified?: boolean;
    }
  /** The input ended before this player's fleet was complete. */
  | { readonly kind: 'unstarted'; readonly player: Player };

/** The coach's map for the player whose turn it is, and a word of warning if it is rough. */
export function heatEvents(record: GameRecord, map: ChanceMap): GameEvent[] {
  const text = 'This map is rough: with so many ships, or so little room, the chances are only estimates.';
  const heat: GameEvent = { kind: 'heat', record, player: record.game.turn, ...map };
  return map.rough ? [heat, { kind: 'note', text }] : [heat];
}

export type Listener = (event: GameEvent) => void;

/** Who follows a game. */
export interface Audience {
  /** Keeps the record, and so sees every fleet that is here. It hears first: what is shown is on disk. */
  readonly recorder?: Listener;
  /** The screen or the transcript. */
  readonly listener?: Listener;
  /** Shows both fleets of a game between two people, who would otherwise see neither. */
  readonly isReplay?: boolean;
}
