// Tells ships apart in a drawing, where ships that touch may share a mark.
import { cellAt, type Size } from './grid.ts';
import { fleetCells, MAX_SIDE } from './rules.ts';
import type { Ship } from './ship.ts';

/** A mark for each cell, row by row. Water is the empty string. */
export interface Marks {
  readonly size: Size;
  readonly cells: readonly string[];
}

/** The indexes, in reading order, of cells with one mark that hang together by their sides. */
export type Patch = readonly number[];

export interface Splits {
  readonly found: readonly Ship[][];
  /** Whether there is no other. If not, the search stopped at its limit or gave up. */
  readonly complete: boolean;
}

/** Choices that a search may try. Counting them, not seconds, gives every machine the same answer. */
const MAX_STEPS = 250_000;

export function patchesOf({ size: { columns }, cells }: Marks): Patch[] {
  const seen: boolean[] = [];
  const patches: Patch[] = [];
  for (let first = 0; first < cells.length; first++) {
    const mark = cells[first];
    if (!mark || seen[first]) continue;
    const patch: number[] = [];
    const spread = (index: number): void => {
      if (index < 0 || cells[index] !== mark || seen[index]) return;
      seen[index] = true;
      patch.push(index);
      if ((index + 1) % columns > 0) spread(index + 1);
      spread(index + columns);
      if (index % columns > 0) spread(index - 1);
      spread(index - columns);
    };
    spread(first);
    patches.push(straightShip(columns, patch) ? patch : patch.sort((a, b) => a - b));
  }
  return patches;
}

/** The ship that covers exactly these cells, if they run in order along a row or down a column. */
export function straightShip(columns: number, patch: Patch): Ship | undefined {
  const first = patch[0]!;
  const step = patch[1] === first + columns ? columns : 1;
  if (step === 1 && (first % columns) + patch.length > columns) return undefined;
  return patch.every((index, place) => index === first + place * step)
    ? shipAlong(columns, first, patch.at(-1)!)
    : undefined;
}

function shipAlong(columns: number, first: number, last: number): Ship {
  const size = { columns, rows: MAX_SIDE };
  return { from: cellAt(size, first), to: cellAt(size, last) };
}

/**
 * Up to `limit` ways to cover the marked cells with ships of the fleet, each ship on one mark.
 * Where fewer cells are marked than the fleet has, some of its ships stay unused.
 */
export function splitIntoShips(marks: Marks, fleet: readonly number[], limit: number): Splits {
  const { size, cells } = marks;
  // Small patches leave few choices, and so narrow down the fleet for the large ones.
  const order = patchesOf(marks)
    .sort((a, b) => a.length - b.length)
    .flat();
  const lengths = [...new Set(fleet)];
  const open = Uint8Array.from(cells, (mark) => Number(mark !== ''));
  const placed: [first: number, last: number][] = [];
  const found: Ship[][] = [];
  const deadEnds = new Set<string>();
  let steps = MAX_STEPS;

  // All that the rest of the search depends on: the ships left of each length, then a bit a covered cell.
  const state = new Uint16Array(lengths.length + Math.ceil(cells.length / 16));
  for (const length of fleet) state[lengths.indexOf(length)]!++;

  const toggle = (first: number, step: number, length: number): void => {
    for (let index = first; index < first + step * length; index += step) {
      open[index]! ^= 1;
      state[lengths.length + (index >> 4)]! ^= 1 << (index & 15);
    }
  };

  const room = (first: number, step: number): number => {
    const most = step === 1 ? size.columns - (first % size.columns) : size.rows;
    let run = 1;
    while (run < most && open[first + run * step] && cells[first + run * step] === cells[first]) run++;
    return run;
  };

  const isOver = (): boolean => found.length >= limit || steps < 0;

  /** The first open cell of a patch can only be the top or left end of a ship. */
  const cover = (from: number): void => {
    let next = from;
    while (next < order.length && !open[order[next]!]) next++;
    const first = order[next];
    if (first === undefined) return void found.push(placed.map((ends) => shipAlong(size.columns, ...ends)));
    const key = Reflect.apply(String.fromCharCode, undefined, state);
    if (deadEnds.has(key)) return;
    const foundBefore = found.length;
    const [across, down] = [room(first, 1), room(first, size.columns)];
    lengths.forEach((length, kind) => {
      if (state[kind] === 0) return;
      if (length <= across) place(kind, first, 1, next);
      if (length <= down && length > 1) place(kind, first, size.columns, next);
    });
    if (found.length === foundBefore) deadEnds.add(key);
  };

  const place = (kind: number, first: number, step: number, next: number): void => {
    steps--;
    if (isOver()) return;
    const length = lengths[kind]!;
    state[kind]!--;
    toggle(first, step, length);
    placed.push([first, first + step * (length - 1)]);
    cover(next);
    placed.pop();
    toggle(first, step, length);
    state[kind]!++;
  };

  if (order.length <= fleetCells(fleet)) cover(0);
  return { found, complete: !isOver() };
}
