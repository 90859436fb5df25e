// The hard techniques. Each goes through all the ways to do one thing, and marks what they have in common.

import { countOf } from '../../../engine/numbers.ts';
import { type Fault, lineFault } from './faults.ts';
import { leavesRoom, placesOf, placesOver } from './places.ts';
import { bitCount, firstRun, flanking, maskOf, type Run, type Sheet } from './sheet.ts';

export type OverlapReason =
  | { readonly technique: 'piece-overlap'; readonly run: Run; readonly places: readonly Run[] }
  | { readonly technique: 'ship-overlap'; readonly places: readonly Run[] }
  | { readonly technique: 'line-overlap'; readonly line: number };

/** Nobody would go through more than these by hand. */
const MOST_PLACES_FOR_SEVERAL = 8;
const MOST_FILLINGS = 130;

/** The cells that are unknown on a sheet, and that all the ways seen so far make ships, or make water. */
class Overlap {
  hasWay = false;
  isEmpty = false;
  readonly #ship: number[];
  readonly #water: number[];

  constructor(private readonly sheet: Sheet) {
    this.#ship = sheet.open.slice();
    this.#water = sheet.open.slice();
  }

  add({ ship, open }: Sheet): void {
    let common = 0;
    for (const line of this.sheet.lines.rows) {
      this.#ship[line]! &= ship[line]!;
      this.#water[line]! &= ~(ship[line]! | open[line]!);
      common |= this.#ship[line]! | this.#water[line]!;
    }
    this.hasWay = true;
    this.isEmpty = common === 0;
  }

  /** Goes through the ways to lay so many ships in these places, until they have nothing in common. */
  addWays(from: Sheet, places: readonly Run[], ships: number): this {
    // Places that are far apart have least in common, so they are taken from both ends of the list.
    const rest = [...places];
    while (rest.length >= ships && !this.isEmpty) {
      const place = (rest.length % 2 ? rest.shift() : rest.pop())!;
      const way = from.copy();
      way.lay(place);
      if (from !== this.sheet && lineFault(way)) continue;
      if (ships === 1) this.add(way);
      else
        this.addWays(
          way,
          rest.filter((other) => hasNoWater(way, other)),
          ships - 1,
        );
    }
    return this;
  }

  mark(): void {
    for (const line of this.sheet.lines.rows) {
      this.sheet.markShip(line, this.#ship[line]!);
      this.sheet.markWater(line, this.#water[line]!);
    }
  }
}

function hasNoWater({ ship, open }: Sheet, run: Run): boolean {
  return (maskOf(run) & ~(ship[run.line]! | open[run.line]!)) === 0;
}

/** The ways to make a whole ship of a piece. */
export function pieceOverlap(sheet: Sheet): OverlapReason | Fault | undefined {
  for (const run of sheet.census.pieces) {
    const places = placesOver(sheet, run).filter((place) => leavesRoom(sheet, place));
    const overlap = new Overlap(sheet).addWays(sheet, places, 1);
    if (!overlap.hasWay) return { fault: 'dead-end', run };
    if (overlap.isEmpty) continue;
    overlap.mark();
    return { technique: 'piece-overlap', run, places };
  }
  return undefined;
}

/** The ways to place the ships of one length. */
export function shipOverlap(sheet: Sheet): OverlapReason | Fault | undefined {
  const { left, lengths } = sheet.census;
  for (const length of lengths) {
    const ships = left[length]!;
    const places = placesOf(sheet, length).filter((place) => leavesRoom(sheet, place));
    if (ships > 1 && places.length > MOST_PLACES_FOR_SEVERAL) continue;
    const overlap = new Overlap(sheet).addWays(sheet, places, ships);
    if (!overlap.hasWay) return { fault: 'no-place', length };
    if (overlap.isEmpty) continue;
    overlap.mark();
    return { technique: 'ship-overlap', places };
  }
  return undefined;
}

/** The ways to give a line its total. What is diagonal to a ship cell in all of them is water too. */
export function lineOverlap(sheet: Sheet): OverlapReason | Fault | undefined {
  for (const line of sheet.lines.all) {
    const open = sheet.open[line]!;
    if (!open || combinations(bitCount(open), sheet.missing(line)) > MOST_FILLINGS) continue;
    const fillings = fillingsOf(sheet, line);
    if (fillings.length === 0) return { fault: 'unfillable', line };
    let [always, ever, diagonal] = [-1, 0, -1];
    for (const cells of fillings) {
      always &= cells;
      ever |= cells;
      diagonal &= flanking(cells);
    }
    const ships = sheet.markShip(line, always);
    const water = sheet.markWater(line, ~ever);
    if (sheet.markWaterBeside(line, diagonal) || ships || water) return { technique: 'line-overlap', line };
  }
  return undefined;
}

function combinations(items: number, chosen: number): number {
  if (chosen > items) return Number.POSITIVE_INFINITY;
  let ways = 1;
  for (let taken = 1; taken <= chosen; taken++) ways = (ways * (items - taken + 1)) / taken;
  return ways;
}

/** The line's ship cells in each way that the ships left allow, and that leaves room in the lines beside it. */
function fillingsOf(sheet: Sheet, line: number): number[] {
  const fillings: number[] = [];
  const fill = (cells: number, open: number, missing: number): void => {
    const diagonal = flanking(cells);
    if (!sheet.canSpare(line - 1, diagonal) || !sheet.canSpare(line + 1, diagonal)) return;
    if (missing === 0 && suitsFleet(sheet, line, cells)) fillings.push(cells);
    for (let rest = open; missing > 0 && bitCount(rest) >= missing; rest &= rest - 1)
      fill(cells | (rest & -rest), rest & (rest - 1), missing - 1);
  };
  fill(sheet.ship[line]!, sheet.open[line]!, sheet.missing(line));
  return fillings;
}

/** Whether there are ships left for the runs in a filled line. A lone cell may belong to a ship that crosses it. */
function suitsFleet({ ship, open, census }: Sheet, line: number, cells: number): boolean {
  const crossable = ship[line - 1]! | open[line - 1]! | ship[line + 1]! | open[line + 1]!;
  const lengths: number[] = [];
  for (let rest = cells & ~census.foundCells[line]! & (flanking(cells) | ~crossable); rest; ) {
    const run = firstRun(line, rest);
    rest ^= maskOf(run);
    lengths.push(run.length);
    if (countOf(lengths, run.length) > (census.left[run.length] ?? 0)) return false;
  }
  return true;
}
