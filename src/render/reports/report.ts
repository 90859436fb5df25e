// What `validate` or `replay` found, and what each of their formats does with that.
import type { Player } from '../../engine/players.ts';
import type { Problem } from '../../engine/problem.ts';
import type { Ship } from '../../engine/ship.ts';
import { plural } from '../../engine/words.ts';
import { printable } from '../../notation/text.ts';

export interface Finding {
  readonly file: string;
  /** Given where the file has a board a line. */
  readonly line?: number;
  readonly valid: boolean;
  readonly problems: readonly Problem[];
}

export interface BoardVerdict extends Finding {
  readonly ships: readonly Ship[];
}

export interface GameVerdict extends Finding {
  readonly winner: Player | null;
}

export type Verdict = BoardVerdict | GameVerdict;

export interface Totals {
  readonly noun: 'board' | 'game';
  readonly checked: number;
  readonly failed: number;
  readonly errors: number;
  readonly warnings: number;
  /** The files that were passed over for their type, if a folder was searched. */
  readonly skipped?: readonly string[];
  /** Given if there was nothing to check. */
  readonly nothingFound?: Problem;
}

/** Turns verdicts into text as they come, so that a million boards need no more memory than one. */
export interface Report {
  add(verdict: Verdict): string;
  end(totals: Totals): string;
}

/** Gives the path by which a CI service knows a file. */
export type PathInRepository = (file: string) => string;

export function verdictName({ file, line }: Finding): string {
  return line === undefined ? file : `${file}:${line}`;
}

export function summary({ noun, checked, failed, errors, warnings }: Totals): string {
  const verdicts = failed > 0 ? `${checked - failed} valid, ${failed} failed` : `${checked} valid`;
  const problems =
    errors + warnings > 0 ? ` (${plural(errors, 'error')}, ${plural(warnings, 'warning')})` : '';
  return `${plural(checked, noun)} checked: ${verdicts}${problems}`;
}

const MAX_SKIPPED_NAMES = 20;

/** A line that says what a search passed over, or nothing. */
export function skippedLine({ skipped = [] }: Totals): string {
  if (skipped.length === 0) return '';
  const more = skipped.length - MAX_SKIPPED_NAMES;
  const names = skipped.slice(0, MAX_SKIPPED_NAMES).join(', ') + (more > 0 ? ` and ${more} more` : '');
  return `${printable(`${plural(skipped.length, 'file')} of another type skipped (see --include): ${names}`)}\n`;
}
