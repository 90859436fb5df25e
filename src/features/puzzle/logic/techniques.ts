// What a person can deduce without supposing anything. Each technique looks for one deduction, marks it on the
// sheet, and gives its reason.

import { sum } from '../../../engine/numbers.ts';
import { fleetCells } from '../../../engine/rules.ts';
import { canRunThrough, type Fault, faultOf, nextTo } from './faults.ts';
import { lineOverlap, type OverlapReason, pieceOverlap, shipOverlap } from './overlaps.ts';
import { countPlaces, placesOf, uncovered } from './places.ts';
import type { Grade } from './puzzle.ts';
import { bitCount, firstRun, flanking, HIDDEN, maskOf, type Run, type Shape, type Sheet } from './sheet.ts';

export type Reason =
  | { readonly technique: 'given-part'; readonly shape: Shape }
  | { readonly technique: 'middle' | 'no-touching' | 'must-grow' | 'cannot-grow'; readonly run: Run }
  | {
      readonly technique: 'full-line' | 'last-cells' | 'hidden-totals';
      readonly line: number;
    }
  | { readonly technique: 'fleet-found' | 'lone-cell' | 'no-fit' | 'crowding' }
  | { readonly technique: 'only-place'; readonly places: readonly Run[] }
  | OverlapReason;

/** A technique that goes through all the ways to do something may find that there is none. */
type Technique = (sheet: Sheet) => Reason | Fault | undefined;

const QUICK = [givenPart, noTouching, fullLine, lastCells, middle];
const EASY = [...QUICK, fleetFound, loneCell];
const MEDIUM = [...EASY, cannotGrow, mustGrow, hiddenTotals, onlyPlace, noFit];
const HARD = [...MEDIUM, pieceOverlap, shipOverlap, lineOverlap, crowding];

/** The grades that need no supposition. */
export type PlainGrade = Exclude<Grade, 'expert'>;

/** Looking for faults only when the quick techniques have nothing more finds them with less work. */
const UP_TO: Record<PlainGrade, readonly Technique[]> = {
  easy: withFaults(EASY),
  medium: withFaults(MEDIUM),
  hard: withFaults(HARD),
};

function withFaults(techniques: readonly Technique[]): Technique[] {
  return techniques.toSpliced(QUICK.length, 0, faultOf);
}

/** Makes one deduction, with the easiest technique that has one, unless there is a fault already. */
export function deduceOnce(sheet: Sheet): Reason | Fault | undefined {
  for (const technique of [faultOf, ...HARD]) {
    const finding = technique(sheet);
    if (finding) return finding;
  }
  return undefined;
}

/** Marks all that the techniques up to a grade can deduce, unless they come upon a fault. */
export function deduce(sheet: Sheet, grade: PlainGrade): Fault | undefined {
  const techniques = UP_TO[grade];
  for (let next = 0; next < techniques.length; ) {
    const finding = techniques[next]!(sheet);
    if (finding && 'fault' in finding) return finding;
    next = finding ? 0 : next + 1;
  }
  return undefined;
}

/** Whether those techniques settle every cell. It marks the sheet. */
export function finishes(sheet: Sheet, grade: PlainGrade): boolean {
  return !deduce(sheet, grade) && sheet.isFull;
}

export function givenPart(sheet: Sheet): Reason | undefined {
  for (const shape of sheet.lines.shapes) {
    const { part, at } = shape;
    if (part === 'middle') continue;
    const cell = maskOf(at);
    const next = part === 'single' ? 0 : nextTo(shape);
    const grown = sheet.markShip(at.line, next);
    const closed = sheet.markWater(at.line, flanking(cell) & ~next);
    if (sheet.markWaterBeside(at.line, cell | flanking(cell)) || grown || closed)
      return { technique: 'given-part', shape };
  }
  return undefined;
}

function noTouching(sheet: Sheet): Reason | undefined {
  const { lines, ship, open } = sheet;
  for (const line of lines.rows) {
    const exposed = ship[line]! & flanking(open[line - 1]! | open[line + 1]!);
    if (!exposed) continue;
    const cell = firstRun(line, exposed & -exposed);
    const inRow = runThrough(sheet, cell);
    const run = inRow.length > 1 ? inRow : runThrough(sheet, lines.turned(cell));
    sheet.markWaterBeside(run.line, flanking(maskOf(run)));
    return { technique: 'no-touching', run };
  }
  return undefined;
}

/** A cell together with the ship cells that join it in its line. */
function runThrough({ ship }: Sheet, { line, start }: Run): Run {
  const cells = ship[line]! | (1 << start);
  const first = 32 - Math.clz32(~cells & ((1 << start) - 1));
  return firstRun(line, (cells >> first) << first);
}

export function fullLine(sheet: Sheet): Reason | undefined {
  for (const line of sheet.lines.all) {
    const open = sheet.open[line]!;
    if (open && sheet.missing(line) <= 0 && sheet.markWater(line, open))
      return { technique: 'full-line', line };
  }
  return undefined;
}

function lastCells(sheet: Sheet): Reason | undefined {
  for (const line of sheet.lines.all) {
    const open = sheet.open[line]!;
    if (open && !sheet.canSpare(line, open & -open) && sheet.markShip(line, open))
      return { technique: 'last-cells', line };
  }
  return undefined;
}

function middle(sheet: Sheet): Reason | undefined {
  for (const { part, at } of sheet.lines.shapes) {
    if (part !== 'middle') continue;
    const turned = sheet.lines.turned(at);
    const run = !canRunThrough(sheet, turned) ? at : !canRunThrough(sheet, at) ? turned : undefined;
    if (run && sheet.markShip(run.line, flanking(maskOf(run)))) return { technique: 'middle', run };
  }
  return undefined;
}

function fleetFound(sheet: Sheet): Reason | undefined {
  return sheet.census.lengths.length === 0 && sheet.markWaterInRows()
    ? { technique: 'fleet-found' }
    : undefined;
}

function loneCell(sheet: Sheet): Reason | undefined {
  if (sheet.census.left[1]! > 0) return undefined;
  const { ship, open } = sheet;
  const possible = (line: number): number => ship[line]! | open[line]!;
  for (const line of sheet.lines.rows) {
    const lone = ~(flanking(possible(line)) | possible(line - 1) | possible(line + 1));
    if (sheet.markWater(line, lone)) return { technique: 'lone-cell' };
  }
  return undefined;
}

function cannotGrow(sheet: Sheet): Reason | undefined {
  const { pieces, lengths } = sheet.census;
  const longest = lengths[0] ?? 0;
  for (const piece of pieces) {
    const ends = openEnds(sheet, piece).filter((end) => runThrough(sheet, end).length > longest);
    for (const end of ends) sheet.markWater(end.line, maskOf(end));
    if (ends.length > 0) return { technique: 'cannot-grow', run: piece };
  }
  return undefined;
}

function mustGrow(sheet: Sheet): Reason | undefined {
  const { pieces, left } = sheet.census;
  for (const piece of pieces) {
    const [end, other] = left[piece.length] ? [] : openEnds(sheet, piece);
    if (end && !other && sheet.markShip(end.line, maskOf(end))) return { technique: 'must-grow', run: piece };
  }
  return undefined;
}

/** The unknown cells into which a piece of a ship could grow. */
function openEnds({ lines, open }: Sheet, piece: Run): Run[] {
  const ends: Run[] = [];
  for (const run of piece.length === 1 ? [piece, lines.turned(piece)] : [piece]) {
    for (let rest = flanking(maskOf(run)) & open[run.line]!; rest; rest &= rest - 1)
      ends.push(firstRun(run.line, rest & -rest));
  }
  return ends;
}

/** The rows whose totals are hidden share what the others leave of the fleet, and so do such columns. */
function hiddenTotals(sheet: Sheet): Reason | undefined {
  const { rows, columns, totals, puzzle } = sheet.lines;
  if (!totals.includes(HIDDEN)) return undefined;
  for (const parallel of [rows, columns]) {
    const hidden = parallel.filter((line) => totals[line] === HIDDEN);
    const counted = sum(parallel, (line) => Math.max(totals[line]!, bitCount(sheet.ship[line]!)));
    const missing = fleetCells(puzzle.fleet) - counted;
    const unknown = sum(hidden, (line) => bitCount(sheet.open[line]!));
    if (unknown === 0 || (missing !== 0 && missing !== unknown)) continue;
    for (const line of hidden) {
      if (missing === 0) sheet.markWater(line, sheet.open[line]!);
      else sheet.markShip(line, sheet.open[line]!);
    }
    return { technique: 'hidden-totals', line: hidden[0]! };
  }
  return undefined;
}

function onlyPlace(sheet: Sheet): Reason | undefined {
  const { left, lengths } = sheet.census;
  for (const length of lengths) {
    if (countPlaces(sheet, length) !== left[length]) continue;
    const places = placesOf(sheet, length);
    if (places.filter((place) => sheet.lay(place)).length > 0) return { technique: 'only-place', places };
  }
  return undefined;
}

function noFit(sheet: Sheet): Reason | undefined {
  return sheet.markWaterInRows(uncovered(sheet, false)) ? { technique: 'no-fit' } : undefined;
}

function crowding(sheet: Sheet): Reason | undefined {
  return sheet.markWaterInRows(uncovered(sheet, true)) ? { technique: 'crowding' } : undefined;
}
