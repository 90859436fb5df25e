// Finds, counts and proves. It deduces what it can, and then tries each place of one ship.

import { type Ship, sortedFleet } from '../../../engine/ship.ts';
import type { Fault } from './faults.ts';
import { leavesRoom, placesOf, placesOver } from './places.ts';
import type { Puzzle } from './puzzle.ts';
import { bitCount, type Run, Sheet } from './sheet.ts';
import { deduce } from './techniques.ts';

/** A search may try this many cases, divided by the cells of the grid, since a case takes longer on a larger one. */
const WORK = 30_000_000;
/** Each solution earns more cases, so that a long count is not taken for a hopeless search. */
const CASES_PER_SOLUTION = 20;
/** Placing a long ship tells more than finishing a piece, so a piece must have this many times fewer places. */
const LONG_SHIP_WORTH = 10;

export function caseLimit({ size }: Puzzle): number {
  return Math.floor(WORK / (size.columns * size.rows));
}

export interface Solutions {
  /** How many were found, up to the limit. */
  readonly count: number;
  /** There are no more. */
  readonly complete: boolean;
  /** The search ran out of work before it could answer. */
  readonly undecided: boolean;
  /** The first solution. */
  readonly ships?: readonly Ship[];
  /** A second one. It is looked for even if the limit is 1. */
  readonly otherShips?: readonly Ship[];
}

/** Counts solutions, up to `limit`. */
export function solvePuzzle(puzzle: Puzzle, { limit = 2 }: { readonly limit?: number } = {}): Solutions {
  // Only by looking for one more can it say that there is none.
  const { count, isCutShort, examples } = new Search(Sheet.of(puzzle), limit + 1, caseLimit(puzzle));
  return {
    count: Math.min(count, limit),
    complete: !isCutShort && count <= limit,
    undecided: isCutShort && count < Math.max(limit, 2),
    ships: examples[0],
    otherShips: examples[1],
  };
}

/** Where a search turns back. Without a fault, all that is left to try there has been ruled out before. */
export interface DeadEnd {
  /** The places that it has tried on its way there. */
  readonly path: readonly Run[];
  readonly sheet: Sheet;
  readonly fault?: Fault;
}

/** A search for up to `wanted` solutions, in at most so many cases. It marks the sheet that it is given. */
export class Search {
  count = 0;
  cases = 0;
  isCutShort = false;
  /** The first two solutions. */
  readonly examples: Ship[][] = [];
  /** The places whose solutions are all counted. Ships of one length would otherwise be counted in every order. */
  readonly #tried = new Set<number>();

  constructor(
    sheet: Sheet,
    private readonly wanted: number,
    private readonly mostCases: number,
    private readonly onDeadEnd?: (deadEnd: DeadEnd) => void,
  ) {
    this.#explore(sheet, []);
  }

  #explore(sheet: Sheet, path: readonly Run[]): void {
    this.isCutShort = ++this.cases > this.mostCases + this.count * CASES_PER_SOLUTION;
    if (this.isCutShort) return;
    const fault = deduce(sheet, 'hard');
    if (fault) return void this.onDeadEnd?.({ path, sheet, fault });
    const { found, lengths } = sheet.census;
    const wasTried = (place: Run): boolean => this.#tried.has(keyOf(place));
    const isDead = found.some(wasTried);
    if (!isDead && lengths.length === 0) {
      if (++this.count <= 2) this.examples.push(sortedFleet(found.map((run) => sheet.lines.shipOf(run))));
      return;
    }
    const places = isDead ? [] : placesToTry(sheet, wasTried);
    if (places.length === 0) this.onDeadEnd?.({ path, sheet });
    for (const place of places) {
      const next = sheet.copy();
      next.lay(place);
      this.#explore(next, [...path, place]);
      if (this.isCutShort || this.count === this.wanted) return;
      this.#tried.add(keyOf(place));
    }
    for (const place of places) this.#tried.delete(keyOf(place));
  }
}

/** Every solution has a ship in one of these places, or in one that is ruled out. The likeliest come first. */
function placesToTry(sheet: Sheet, isRuledOut: (place: Run) => boolean): Run[] {
  const { lengths, left, pieces } = sheet.census;
  const isUsable = (place: Run): boolean => !isRuledOut(place) && leavesRoom(sheet, place);
  const ofLongest = likeliestFirst(sheet, placesOf(sheet, lengths[0]!).filter(isUsable));
  // The last few places need no try: with all before them ruled out, they are too few for the ships.
  let best = ofLongest.slice(0, Math.max(0, ofLongest.length - left[lengths[0]!]! + 1));
  let fewest = best.length / LONG_SHIP_WORTH;
  for (const piece of fewest > 1 ? pieces : []) {
    const places = placesOver(sheet, piece).filter(isUsable);
    if (places.length < fewest) [best, fewest] = [likeliestFirst(sheet, places), places.length];
  }
  return best;
}

function keyOf({ line, start, length }: Run): number {
  return (line << 10) | (start << 5) | length;
}

/** Takes each line's unknown cells to be ships by chance, in the share that its total asks for. */
function likeliestFirst(sheet: Sheet, places: readonly Run[]): Run[] {
  const { lines, open } = sheet;
  const shares = open.map((cells, line) => {
    const missing = sheet.missing(line);
    return Number.isFinite(missing) ? missing / bitCount(cells) : 0.5;
  });
  const chanceOf = ({ line, start, length }: Run): number => {
    let chance = 1;
    for (let bit = start; bit < start + length; bit++) {
      if ((open[line]! >> bit) & 1) chance *= shares[line]! * shares[lines.crossing(line, bit)]!;
      if ((open[line - 1]! >> bit) & 1) chance *= 1 - shares[line - 1]!;
      if ((open[line + 1]! >> bit) & 1) chance *= 1 - shares[line + 1]!;
    }
    return chance;
  };
  return places
    .map((place) => ({ place, chance: chanceOf(place) }))
    .sort((a, b) => b.chance - a.chance)
    .map(({ place }) => place);
}
