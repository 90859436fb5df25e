// The coach's last resort: to suppose that a cell is a ship, or water, and to find that it cannot be.

import type { Cell } from '../../../engine/grid.ts';
import type { Mark } from './puzzle.ts';
import type { Sheet } from './sheet.ts';
import { caseLimit, Search } from './solver.ts';
import { deduce } from './techniques.ts';

export interface Supposition {
  readonly cell: Cell;
  readonly mark: Mark;
}

/** A supposition that is false, and how many cases it takes to see that. One means that deduction is enough. */
export interface Refuted extends Supposition {
  readonly cases: number;
}

/** The cases for one round of searches. The deeper a round goes, the fewer suppositions it can try. */
const CASES_PER_ROUND = 4_000;

export function opposite({ cell, mark }: Supposition): Supposition {
  return { cell, mark: mark === 'ship' ? 'water' : 'ship' };
}

export function supposing(sheet: Sheet, { cell, mark }: Supposition): Sheet {
  const supposed = sheet.copy();
  supposed.markCell(cell, mark);
  return supposed;
}

/** Of the suppositions that are quickest to refute, the one that helps most. Nothing if the work runs out. */
export function refuteSomething(sheet: Sheet): Refuted | undefined {
  return mostHelpful(sheet, refutedByDeduction(sheet)) ?? mostHelpful(sheet, refutedBySearch(sheet));
}

/** Whether so many suppositions finish a sheet, if each must be refuted by deduction alone. It marks the sheet. */
export function yieldsToSuppositions(sheet: Sheet, most: number): boolean {
  deduce(sheet, 'hard');
  if (sheet.isFull || most === 0) return sheet.isFull;
  const refuted = mostHelpful(sheet, refutedByDeduction(sheet));
  return refuted !== undefined && yieldsToSuppositions(supposing(sheet, opposite(refuted)), most - 1);
}

function suppositionsOn(sheet: Sheet): Supposition[] {
  return sheet.unknownCells().flatMap((cell): Supposition[] => [
    { cell, mark: 'ship' },
    { cell, mark: 'water' },
  ]);
}

/** Those that fail after the fewest marks come first. */
function refutedByDeduction(sheet: Sheet): Refuted[] {
  const failures: { supposition: Supposition; unknown: number }[] = [];
  const survivors: Sheet[] = [];
  for (const supposition of suppositionsOn(sheet)) {
    // What followed from another supposition without a fault cannot lead to one by itself.
    if (survivors.some((survivor) => survivor.markOf(supposition.cell) === supposition.mark)) continue;
    const supposed = supposing(sheet, supposition);
    if (deduce(supposed, 'hard')) failures.push({ supposition, unknown: supposed.unknownCount });
    else survivors.push(supposed);
  }
  return failures
    .sort((a, b) => b.unknown - a.unknown)
    .map(({ supposition }) => ({ ...supposition, cases: 1 }));
}

/** Those that take the fewest cases come first. */
function refutedBySearch(sheet: Sheet): Refuted[] {
  const undecided = new Set(suppositionsOn(sheet));
  const refuted: Refuted[] = [];
  for (let most = 4; refuted.length === 0 && most < 4 * caseLimit(sheet.lines.puzzle); most *= 2) {
    // Two are always tried, since one of a cell's two is false.
    for (const supposition of [...undecided].slice(0, Math.max(2, CASES_PER_ROUND / most))) {
      const { count, cases, isCutShort } = new Search(supposing(sheet, supposition), 1, most);
      if (!isCutShort) undecided.delete(supposition);
      if (!isCutShort && count === 0) refuted.push({ ...supposition, cases });
    }
  }
  return refuted.sort((a, b) => a.cases - b.cases);
}

/** The first of those whose opposite lets deduction get furthest. */
function mostHelpful(sheet: Sheet, refuted: readonly Refuted[]): Refuted | undefined {
  const unknownAfter = refuted.map((each) => {
    const next = supposing(sheet, opposite(each));
    deduce(next, 'hard');
    return next.unknownCount;
  });
  return refuted[unknownAfter.indexOf(Math.min(...unknownAfter))];
}
