import type { Cell } from '../../engine/grid.ts';
import type { Shot } from '../../engine/move.ts';
import type { GameRecord } from '../../engine/record.ts';
import type { GameEvent } from '../../game/events.ts';

/** The cells to fire at next: one, or what is left of a volley. */
export interface Call {
  readonly kind: 'call';
  readonly record: GameRecord;
  readonly cells: readonly Cell[];
  /** Of every cell, row by row. */
  readonly chances: readonly number[];
}

export type AssistEvent =
  GameEvent | Call | { readonly kind: 'undo'; readonly record: GameRecord; readonly shot: Shot };
