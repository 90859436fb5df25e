// Records as the library has them: with a `Game`, which holds both fleets.
import { Game } from '../engine/game.ts';
import type { Occupants } from '../engine/occupant.ts';
import { writeRecord } from '../notation/script/record.ts';
import { type RecordOptions, readRecord } from './read-record.ts';

/** A game and who plays it. */
export interface OpenRecord {
  readonly game: Game;
  readonly occupants: Occupants;
}

/** Replays a record, checking every move. Throws a `ProblemError` at the first fault. */
export function readOpenRecord(text: string, options: RecordOptions = {}): OpenRecord {
  const record = readRecord(text, options);
  return { game: Game.at(record), occupants: record.occupants };
}

export function writeOpenRecord({ game, occupants }: OpenRecord): string {
  return writeRecord({ ...game.table, occupants });
}
