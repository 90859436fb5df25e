// Tells ships apart in a drawing, where ships that touch may share a mark.
import { cellAt, type Size } from '../grid.ts';
import { fleetCells } from '../rules.ts';
import type { Ship } from '../ship.ts';

/** A mark for each cell, row by row. Water is the empty string. */
export interface Marks {
  readonly size: Size;
  readonly cells: readonly string[];
}

/** A connected area of cells with the same mark, as indices in reading order. Corners do not connect. */
export type Patch = readonly number[];

interface Splits {
  readonly found: readonly Ship[][];
  /** Whether these are all the ways. If not, the search stopped at its limit or gave up. */
  readonly complete: boolean;
}

/** Ships that a search may try. Counting them, not seconds, gives every machine the same answer. */
const MAX_STEPS = 100_000;
/** Most searches end within this many steps, before remembering dead ends would pay. */
const SHORT_SEARCH = 200;

export function patchesOf({ size: { columns }, cells }: Marks): Patch[] {
  const left = cells.slice();
  const patches: Patch[] = [];
  for (let first = 0; first < left.length; first++) {
    const mark = left[first];
    if (mark === '') continue;
    const patch: number[] = [];
    const take = (index: number): void => {
      if (left[index] !== mark) return;
      left[index] = '';
      patch.push(index);
    };
    take(first);
    // A flood fill: the loop also visits the cells that `take` appends.
    for (const index of patch) {
      if (index % columns > 0) take(index - 1);
      if (index % columns < columns - 1) take(index + 1);
      if (index >= columns) take(index - columns);
      if (index + columns < left.length) take(index + columns);
    }
    patches.push(patch.sort((a, b) => a - b));
  }
  return patches;
}

/** The ship that covers exactly these cells, if they run in order along a row or down a column. */
export function straightShip(size: Size, patch: Patch): Ship | undefined {
  const first = patch[0]!;
  const step = patch[1] === first + size.columns ? size.columns : 1;
  if (step === 1 && (first % size.columns) + patch.length > size.columns) return undefined;
  for (let place = 1; place < patch.length; place++)
    if (patch[place] !== first + place * step) return undefined;
  return { from: cellAt(size, first), to: cellAt(size, patch[patch.length - 1]!) };
}

/**
 * Up to `limit` ways to cover the patches with ships of the fleet, each ship within one patch.
 * Where they have fewer cells than the fleet, some of its ships stay unused.
 */
export function splitIntoShips(
  marks: Marks,
  patches: readonly Patch[],
  fleet: readonly number[],
  limit: number,
): Splits {
  const tiling = new Tiling(marks, patches, fleet, limit);
  if (tiling.order.length <= fleetCells(fleet)) tiling.cover(0);
  return { found: tiling.found, complete: !tiling.isOver };
}

/** Goes through the cells in order: the first open one of a patch can only be a ship's top or left end. */
class Tiling {
  readonly found: Ship[][] = [];
  readonly order: number[] = [];
  readonly #open: string[];
  readonly #lengths: number[] = [];
  /** How many ships of each of the lengths are still to be placed. */
  readonly #wanted: number[] = [];
  /** The first and the last cell of each ship placed. */
  readonly #ends: number[] = [];
  #deadEnds?: Set<string>;
  #steps = 0;

  constructor(
    private readonly marks: Marks,
    patches: readonly Patch[],
    fleet: readonly number[],
    private readonly limit: number,
  ) {
    this.#open = marks.cells.slice();
    // Small patches leave few choices, and so narrow down the fleet for the large ones.
    for (const patch of patches.toSorted((a, b) => a.length - b.length)) this.order.push(...patch);
    for (const length of fleet) {
      if (!this.#lengths.includes(length)) this.#wanted[this.#lengths.push(length) - 1] = 0;
      this.#wanted[this.#lengths.indexOf(length)]!++;
    }
  }

  get isOver(): boolean {
    return this.found.length >= this.limit || this.#steps > MAX_STEPS;
  }

  cover(from: number): void {
    let next = from;
    while (next < this.order.length && this.#open[this.order[next]!] === '') next++;
    if (next === this.order.length) return void this.found.push(this.#ships());
    const state = this.#steps > SHORT_SEARCH ? this.#state(next) : undefined;
    if (state && this.#deadEnds?.has(state)) return;

    const { columns, rows } = this.marks.size;
    const first = this.order[next]!;
    const across = this.#room(first, 1, columns - (first % columns));
    const down = this.#room(first, columns, rows - Math.floor(first / columns));
    const foundBefore = this.found.length;
    for (let kind = 0; kind < this.#lengths.length; kind++) {
      const length = this.#lengths[kind]!;
      if (this.#wanted[kind] === 0) continue;
      if (length <= across) this.#try(kind, next, 1);
      if (length <= down && length > 1) this.#try(kind, next, columns);
    }
    if (state && this.found.length === foundBefore) this.#deadEnds = (this.#deadEnds ?? new Set()).add(state);
  }

  #try(kind: number, next: number, step: number): void {
    if (this.isOver) return;
    this.#steps++;
    const first = this.order[next]!;
    const last = first + step * (this.#lengths[kind]! - 1);
    const mark = this.#open[first]!;
    for (let index = first; index <= last; index += step) this.#open[index] = '';
    this.#wanted[kind]!--;
    this.#ends.push(first, last);
    this.cover(next);
    this.#ends.pop();
    this.#ends.pop();
    this.#wanted[kind]!++;
    for (let index = first; index <= last; index += step) this.#open[index] = mark;
  }

  #room(first: number, step: number, most: number): number {
    let run = 1;
    while (run < most && this.#open[first + run * step] === this.#open[first]) run++;
    return run;
  }

  /** A key for remembering dead ends: the ships still wanted, and a bit for each remaining cell. */
  #state(next: number): string {
    const codes = [next, ...this.#wanted];
    for (let start = next; start < this.order.length; start += 16) {
      let bits = 0;
      const end = Math.min(start + 16, this.order.length);
      for (let place = start; place < end; place++)
        bits = 2 * bits + Number(this.#open[this.order[place]!] === '');
      codes.push(bits);
    }
    return String.fromCharCode(...codes);
  }

  #ships(): Ship[] {
    const ships: Ship[] = [];
    for (let end = 0; end < this.#ends.length; end += 2) {
      ships.push({
        from: cellAt(this.marks.size, this.#ends[end]!),
        to: cellAt(this.marks.size, this.#ends[end + 1]!),
      });
    }
    return ships;
  }
}
