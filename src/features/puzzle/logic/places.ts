// Where the ships that are not found yet can still lie on a sheet.

import { bitCount, firstBit, flanking, maskOf, type Run, type Sheet } from './sheet.ts';

/** The cells of a line at which a ship of this length can begin: it touches no other, and keeps to the total. */
function startsIn(sheet: Sheet, line: number, length: number): number {
  const { lines, ship, open } = sheet;
  if (lines.totals[line]! >= 0 && lines.totals[line]! < length) return 0;
  const beside = ship[line - 1]! | ship[line + 1]!;
  const usable = (ship[line]! | open[line]!) & ~(sheet.census.foundCells[line]! | beside | flanking(beside));
  const middles = lines.middles[line]!;
  let starts = usable & ~((ship[line]! << 1) | (ship[line]! >> length) | middles | (middles >> (length - 1)));
  for (let offset = 1; offset < length; offset++) starts &= usable >> offset;
  const missing = sheet.missing(line);
  if (missing >= length) return starts;
  const body = (1 << length) - 1;
  for (let rest = starts; rest; rest &= rest - 1) {
    if (bitCount((body << firstBit(rest)) & open[line]!) > missing) starts ^= rest & -rest;
  }
  return starts;
}

/** A ship of one cell is looked for only in the rows, or it would be found twice. */
function linesFor({ lines }: Sheet, length: number): readonly number[] {
  return length === 1 ? lines.rows : lines.all;
}

export function countPlaces(sheet: Sheet, length: number): number {
  let count = 0;
  for (const line of linesFor(sheet, length)) count += bitCount(startsIn(sheet, line, length));
  return count;
}

export function placesOf(sheet: Sheet, length: number): Run[] {
  const places: Run[] = [];
  for (const line of linesFor(sheet, length)) addPlaces(places, line, length, startsIn(sheet, line, length));
  return places;
}

/** The places of any ship that is left, over all the cells of this run. */
export function placesOver(sheet: Sheet, run: Run): Run[] {
  const places: Run[] = [];
  for (const { line, start, length: known } of run.length === 1 ? [run, sheet.lines.turned(run)] : [run]) {
    for (const length of sheet.census.lengths) {
      if (length < known || (length === 1 && line !== run.line)) continue;
      const earliest = Math.max(0, start + known - length);
      const covering = maskOf({ line, start: earliest, length: start - earliest + 1 });
      addPlaces(places, line, length, startsIn(sheet, line, length) & covering);
    }
  }
  return places;
}

function addPlaces(places: Run[], line: number, length: number, starts: number): void {
  for (let rest = starts; rest; rest &= rest - 1) places.push({ line, start: firstBit(rest), length });
}

/** Whether the water around a ship in this place would leave every line enough cells for its total. */
export function leavesRoom(sheet: Sheet, place: Run): boolean {
  const { lines } = sheet;
  const { line, start, length } = place;
  const body = maskOf(place);
  const around = body | flanking(body);
  if (
    !sheet.canSpare(line, around ^ body) ||
    !sheet.canSpare(line - 1, around) ||
    !sheet.canSpare(line + 1, around)
  )
    return false;
  const here = 1 << lines.bitOf(line);
  for (let bit = start - 1; bit <= start + length; bit++) {
    const isEnd = bit < start || bit === start + length;
    if (!sheet.canSpare(lines.crossing(line, bit), flanking(here) | (isEnd ? here : 0))) return false;
  }
  return true;
}

/** For each row, the unknown cells that no place covers. With `isCareful`, a place must also leave room. */
export function uncovered(sheet: Sheet, isCareful: boolean): number[] {
  const { lines } = sheet;
  const rest = sheet.copy();
  // Short ships cover most, and leave the long ones few lines to look at.
  for (const length of sheet.census.lengths.toReversed()) {
    for (const line of linesFor(sheet, length)) {
      for (let starts = rest.open[line]! && startsIn(sheet, line, length); starts; starts &= starts - 1) {
        const place = { line, start: firstBit(starts), length };
        const cells = maskOf(place);
        if (cells & rest.open[line]! && (!isCareful || leavesRoom(sheet, place))) rest.markShip(line, cells);
      }
    }
  }
  return rest.open.slice(0, lines.rows.length + 1);
}
