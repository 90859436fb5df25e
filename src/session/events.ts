import type { Move } from '../engine/game.ts';
import type { Cell } from '../engine/grid.ts';
import type { GameRecord } from '../engine/occupant.ts';
import type { Player } from '../engine/players.ts';
import type { Problem } from '../engine/problem.ts';

/** What happens at a game. The screen, the transcripts and the saved game all follow these. */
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
    }
  | { readonly kind: 'fleet' | 'status'; readonly record: GameRecord; readonly player: Player }
  | { readonly kind: 'help' }
  | { readonly kind: 'note'; readonly text: string }
  | { readonly kind: 'error'; readonly problem: Problem }
  /** The game is won or left. `chosen` is a volley that was never completed. */
  | { readonly kind: 'end'; readonly record: GameRecord; readonly chosen: readonly Cell[] }
  /** The input ended before this player's fleet was complete. */
  | { readonly kind: 'unstarted'; readonly player: Player };

export type Listener = (event: GameEvent) => void;
