// A reading as plain values, for whoever asks why a file was read as it was.

import { isOnGrid } from '../../engine/grid.ts';
import { isStraight, type Ship } from '../../engine/ship.ts';
import { type Passed, passedAs, REASONS, type Reading, type Taken } from './reading.ts';
import type { Source } from './source.ts';
import { type Board, gridLines } from './write.ts';

export interface Explanation {
  /** Such as "the csv format" or "a table". */
  readonly shape: string;
  /** What each column, key or mark was taken for. */
  readonly taken: readonly Taken[];
  /** In the order of the file. */
  readonly passed: readonly PassedText[];
  /** The ships that lie on the grid, drawn as in the grid format. */
  readonly grid: readonly string[];
}

interface PassedText {
  readonly line: number;
  readonly column: number;
  readonly text: string;
  readonly reason: string;
}

export function explain(source: Source, reading: Reading | undefined, board: Board): Explanation {
  const passed = [...passedAs('comment', source.comments), ...(reading?.passed ?? [])];
  return {
    shape: reading?.shape ?? 'no board',
    taken: reading?.taken?.() ?? [],
    passed: passed.sort((a, b) => a.offset - b.offset).map((each) => asWritten(source, each)),
    grid: drawn(board),
  };
}

/** With the file's own characters, of which the readers see only the plain forms. */
function asWritten(source: Source, { text, offset, reason }: Passed): PassedText {
  const start = offset + Math.max(text.search(/\S/), 0);
  const { line, column, excerpt } = source.locate(start);
  // A whole part of the file has no text, and is shown by the line that opens it.
  const written = excerpt!.slice(column - 1, text ? column - 1 + text.trim().length : undefined);
  return { line, column, text: written, reason: REASONS[reason] };
}

function drawn({ rules, ships }: Board): string[] {
  const fits = (ship: Ship): boolean =>
    isStraight(ship) && isOnGrid(rules.size, ship.from) && isOnGrid(rules.size, ship.to);
  return ships.some(fits) ? gridLines({ rules, ships: ships.filter(fits) }) : [];
}
