// What the readers of the several file shapes have in common.
import type { Size } from '../../engine/grid.ts';
import { type Location, type Problem, ProblemError } from '../../engine/problem.ts';
import type { Rules } from '../../engine/rules.ts';
import type { Ship } from '../../engine/ship.ts';

/** What the letters in a list of ships stand for. */
export type Letters = 'columns' | 'rows';

/** A stretch of a file in plain characters, which knows where in the file each of them stands. */
export interface Passage {
  readonly text: string;
  readonly at: (offset: number) => Location;
}

/** The ships of a file, before they are judged as a fleet. */
export interface Draft {
  readonly ships: readonly Ship[];
  /** Where the ship with this index stands. */
  readonly at?: (ship: number) => Location;
  readonly problems: readonly Problem[];
  /** How many ships the problems may hide, so that they are not also reported as missing. */
  readonly unread: number;
  /** The size of a grid as it is drawn. */
  readonly size?: Size;
  readonly blank?: boolean;
}

/** A file whose rule lines have been read. Its ships depend on the rules, and hints try several. */
export type Body = (rules: Rules, letters: Letters) => Draft;

export function unreadable(...problems: readonly Problem[]): Draft {
  return { ships: [], problems, unread: Number.POSITIVE_INFINITY };
}

export function isBlank({ text }: Passage): boolean {
  return text.trim() === '';
}

/** Runs one step of reading. If it fails, its problems are noted, so that the next step can go on. */
export function attempt<T>(problems: Problem[], step: () => T): T | undefined {
  try {
    return step();
  } catch (error) {
    if (!(error instanceof ProblemError)) throw error;
    problems.push(...error.problems);
    return undefined;
  }
}
