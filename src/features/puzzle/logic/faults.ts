// The ways in which a sheet can break the rules. A full sheet without a fault is a solution.

import { countPlaces } from './places.ts';
import { firstRun, flanking, maskOf, type Run, type Shape, type Sheet } from './sheet.ts';

interface LineFault {
  readonly fault: 'unbalanced' | 'overfull' | 'starved' | 'unfillable';
  readonly line: number;
}

export type Fault =
  | LineFault
  | { readonly fault: 'touching' | 'too-long' | 'surplus' | 'dead-end'; readonly run: Run }
  | { readonly fault: 'misshapen'; readonly shape: Shape }
  | { readonly fault: 'no-place'; readonly length: number };

/** The plainest one. */
export function faultOf(sheet: Sheet): Fault | undefined {
  const { unbalanced } = sheet.lines;
  if (unbalanced) {
    // A line that cannot have its own total is the likeliest to be the wrong one.
    return { fault: 'unbalanced', line: lineFault(sheet, unbalanced)?.line ?? unbalanced[0]! };
  }
  return lineFault(sheet) ?? touching(sheet) ?? misshapen(sheet) ?? fleetFault(sheet);
}

export function lineFault(sheet: Sheet, lines = sheet.lines.all): LineFault | undefined {
  for (const line of lines) {
    if (sheet.missing(line) < 0) return { fault: 'overfull', line };
    if (!sheet.canSpare(line, 0)) return { fault: 'starved', line };
  }
  return undefined;
}

function touching({ lines, ship }: Sheet): Fault | undefined {
  for (const line of lines.rows) {
    const corners = ship[line]! & flanking(ship[line + 1]!);
    if (corners) return { fault: 'touching', run: firstRun(line, corners & -corners) };
  }
  return undefined;
}

/** The cell into which an end's ship goes on. It may lie beyond the edge. */
export function nextTo({ part, at }: Shape): number {
  return part === 'left' || part === 'top' ? maskOf(at) << 1 : maskOf(at) >> 1;
}

/** Whether a ship can run through this cell, along its line. */
export function canRunThrough({ ship, open }: Sheet, at: Run): boolean {
  const { line, start } = at;
  const possible = ship[line]! | open[line]!;
  return (
    start > 0 && ((possible >> (start - 1)) & 7) === 7 && !((ship[line - 1]! | ship[line + 1]!) & maskOf(at))
  );
}

function misshapen(sheet: Sheet): Fault | undefined {
  for (const shape of sheet.lines.shapes) if (!canKeep(sheet, shape)) return { fault: 'misshapen', shape };
  return undefined;
}

function canKeep(sheet: Sheet, shape: Shape): boolean {
  const { lines, ship, open } = sheet;
  const { part, at } = shape;
  if (part === 'middle') return canRunThrough(sheet, at) || canRunThrough(sheet, lines.turned(at));
  const next = part === 'single' ? 0 : nextTo(shape);
  const others =
    (ship[at.line]! & flanking(maskOf(at)) & ~next) |
    ((ship[at.line - 1]! | ship[at.line + 1]!) & maskOf(at));
  return others === 0 && (part === 'single' || (next & (ship[at.line]! | open[at.line]!)) !== 0);
}

function fleetFault(sheet: Sheet): Fault | undefined {
  const { found, pieces, left, lengths } = sheet.census;
  for (const run of found) if (left[run.length]! < 0) return { fault: 'surplus', run };
  for (const run of pieces) if (run.length > (lengths[0] ?? 0)) return { fault: 'too-long', run };
  for (const length of lengths)
    if (countPlaces(sheet, length) < left[length]!) return { fault: 'no-place', length };
  return undefined;
}
