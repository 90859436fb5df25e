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

/** A puzzle that needs more suppositions than these, each refuted by deduction alone, is a harsh one. */
const GENTLE_SUPPOSITIONS = 3;
/** About as many cases as a person might go through on paper. Only if none fails in so few are more allowed. */
const FIRST_CASES = 32;
/** The cases for one round of searches. The deeper a round goes, the fewer suppositions it can try. */
const CASES_PER_ROUND = 6_400;

export function opposite({ cell, mark }: Supposition): Supposition {
  return { cell, mark: mark === 'ship' ? 'water' : 'ship' };
}

export function supposing(sheet: Sheet, { cell, mark }: Supposition): Sheet {
  const supposed = sheet.copy();
  supposed.markCell(cell, mark);
  return supposed;
}

/**
 * A false supposition whose opposite gets the solver furthest. If a few that deduction alone refutes will finish the
 * sheet, it is one of those. Otherwise dozens of them would be needed, each settling little, so those that take a
 * search through several cases are tried too. Nothing if none is refuted within the limit on cases.
 */
export function refuteSomething(sheet: Sheet): Supposition | undefined {
  const best = mostHelpful(sheet, refutedByDeduction(sheet));
  if (best && isGentle(supposing(sheet, opposite(best)), GENTLE_SUPPOSITIONS - 1)) return best;
  const searched = refutedBySearch(sheet, best !== undefined);
  return mostHelpful(sheet, best ? [best, ...searched] : searched);
}

/** Whether so many suppositions finish a sheet, if each must be refuted by deduction alone. It marks the sheet. */
export function isGentle(sheet: Sheet, most = GENTLE_SUPPOSITIONS): boolean {
  deduce(sheet, 'hard');
  if (sheet.isFull || most === 0) return sheet.isFull;
  const refuted = mostHelpful(sheet, refutedByDeduction(sheet));
  return refuted !== undefined && isGentle(supposing(sheet, opposite(refuted)), most - 1);
}

function suppositionsOn(sheet: Sheet): Supposition[] {
  return sheet.unknownCells().flatMap((cell): Supposition[] => [
    { cell, mark: 'ship' },
    { cell, mark: 'water' },
  ]);
}

/** Those that fail after the fewest marks come first. */
function refutedByDeduction(sheet: Sheet): Supposition[] {
  const failures: { supposition: Supposition; unknown: number }[] = [];
  const survivors: Sheet[] = [];
  for (const supposition of suppositionsOn(sheet)) {
    // What followed from another supposition without a fault cannot lead to one by itself.
    if (survivors.some((survivor) => survivor.markOf(supposition.cell) === supposition.mark)) continue;
    const supposed = supposing(sheet, supposition);
    if (deduce(supposed, 'hard')) failures.push({ supposition, unknown: supposed.unknownCount });
    else survivors.push(supposed);
  }
  return failures.sort((a, b) => b.unknown - a.unknown).map(({ supposition }) => supposition);
}

/** Those that take the fewest cases come first. */
function refutedBySearch(sheet: Sheet, isOneRoundEnough: boolean): Supposition[] {
  const undecided = new Set(suppositionsOn(sheet));
  const refuted: { supposition: Supposition; cases: number }[] = [];
  const limit = isOneRoundEnough ? FIRST_CASES : 4 * caseLimit(sheet.lines.puzzle);
  for (let most = FIRST_CASES; refuted.length === 0 && most <= limit; most *= 2) {
    // Two are always tried, since one of a cell's two is false.
    for (const supposition of [...undecided].slice(0, Math.max(2, CASES_PER_ROUND / most))) {
      const { count, cases, isCutShort } = new Search(supposing(sheet, supposition), 1, most);
      if (!isCutShort) undecided.delete(supposition);
      if (!isCutShort && count === 0) refuted.push({ supposition, cases });
    }
  }
  return refuted.sort((a, b) => a.cases - b.cases).map(({ supposition }) => supposition);
}

/** The first of those whose opposite lets deduction get furthest. */
function mostHelpful(sheet: Sheet, refuted: readonly Supposition[]): Supposition | undefined {
  const unknownAfter = refuted.map((each) => {
    const next = supposing(sheet, opposite(each));
    deduce(next, 'hard');
    return next.unknownCount;
  });
  return refuted[unknownAfter.indexOf(Math.min(...unknownAfter))];
}
