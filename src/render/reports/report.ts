// What `validate` found, and what each of its formats does with that.
import type { Problem } from '../../engine/problem.ts';
import type { Ship } from '../../engine/ship.ts';
import { plural } from '../../engine/words.ts';

export interface Verdict {
  readonly file: string;
  /** Given where the file has a board a line. */
  readonly line?: number;
  readonly valid: boolean;
  readonly ships: readonly Ship[];
  readonly problems: readonly Problem[];
}

export interface Tally {
  readonly boards: number;
  readonly failed: number;
  readonly errors: number;
  readonly warnings: number;
}

/** Turns verdicts into text as they come, so that a million boards need no more memory than one. */
export interface Report {
  add(verdict: Verdict): string;
  end(tally: Tally): string;
}

export function boardName({ file, line }: Verdict): string {
  return line === undefined ? file : `${file}:${line}`;
}

export function summary({ boards, failed, errors, warnings }: Tally): string {
  const verdicts = failed > 0 ? `${boards - failed} valid, ${failed} failed` : `${boards} valid`;
  const problems =
    errors + warnings > 0 ? ` (${plural(errors, 'error')}, ${plural(warnings, 'warning')})` : '';
  return `${plural(boards, 'board')} checked: ${verdicts}${problems}`;
}
