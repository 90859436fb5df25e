import type { Cell } from '../engine/grid.ts';
import type { Move } from '../engine/move.ts';
import type { Player } from '../engine/players.ts';
import type { GameRecord } from '../engine/record.ts';
import type { Refusal } from '../loop.ts';

/** What happens in a game. The `record` in an event holds only the fleets that may be shown. */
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
  /** With `words`, those are listed in place of the usual ones. */
  | { readonly kind: 'help'; readonly words?: HelpEntries }
  | { readonly kind: 'note'; readonly text: string }
  | Refusal
  /** The game is won or left. */
  | {
      readonly kind: 'end';
      readonly record: GameRecord;
      /** The cells of a volley that was never completed. */
      readonly chosen: readonly Cell[];
      /** Where a fleet was on another computer: whether it was revealed, and all its answers were true. */
      readonly verified?: boolean;
      readonly summary?: Summary;
    }
  /** The input ended before this player's fleet was complete. */
  | { readonly kind: 'unstarted'; readonly player: Player };

/** How a finished daily game went. */
export interface Summary {
  readonly par: number;
  /** The result against par, and the streak. */
  readonly sentences: readonly string[];
  /** Lines to paste, which give no position away. */
  readonly share: readonly string[];
}

/** What the statistics say of a game that is no battle. */
export interface Tally {
  readonly sentences: readonly string[];
  readonly json: object;
}

/** Words or keys, each with its meaning. */
export type HelpEntries = readonly (readonly [word: string, meaning: string])[];

/**
 * Asks the driver to save the game. This record has every fleet that is here, so it is never shown.
 * It comes before the event that shows the change: whatever was shown is on disk.
 */
export interface Save {
  readonly kind: 'save';
  readonly record: GameRecord;
  /** A comment line that the file must hold too. */
  readonly comment?: string;
}

/** The same for a game that is no battle. Its text only ever grows. */
export interface TextSave {
  readonly kind: 'save';
  readonly text: string;
  readonly isFinished: boolean;
}

export type AnySave = Save | TextSave;
