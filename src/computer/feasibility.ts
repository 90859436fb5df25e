// Whether the answers so far can all be true.

import { positionProblems } from '../engine/layouts/judge.ts';
import { clash } from '../engine/layouts/occupancy.ts';
import { countOf } from '../engine/numbers.ts';
import { fleetCells, withoutLengths } from '../engine/rules.ts';
import { shipLength } from '../engine/ship.ts';
import type { View } from '../engine/view.ts';
import { openHits, openPositions, type Position, unlocated } from './positions.ts';

type Feasibility = 'fits' | 'impossible' | 'undecided';

/** Positions that a search may look at. Counting them, not seconds, gives every machine the same answer. */
const MOST_WORK = 2_000_000;

/**
 * Whether some legal fleet would have given this view. `fits` and `impossible` are both certain; only
 * a crowded grid can outlast the search and be `undecided`.
 */
export function fitsSomeFleet(view: View, mostWork = MOST_WORK): Feasibility {
  if (!hasLegalWrecks(view)) return 'impossible';
  let workLeft = mostWork;

  /** Places ships of these lengths, on positions among `open`, so that they cover the hits. */
  const place = (lengths: readonly number[], hits: readonly number[], open: readonly Position[]): boolean => {
    if (lengths.length === 0) return hits.length === 0;
    // Where every sinking is located, each ship that is left has a cell that is not hit.
    if (hits.length > fleetCells(lengths) - (view.struck ? 0 : lengths.length)) return false;
    const choices = narrowestChoice(lengths, hits, open);
    // Once a choice has failed, no layout that uses it need be tried again.
    const failed = new Set<Position>();
    for (const choice of choices) {
      workLeft -= open.length;
      if (workLeft < 0) return false;
      const rest = withoutLengths(lengths, [choice.length]);
      const uncovered = hits.filter((hit) => !choice.cells.includes(hit));
      const left = open.filter(
        (each) => rest.includes(each.length) && !clash(each, choice) && !failed.has(each),
      );
      if (place(rest, uncovered, left)) return true;
      failed.add(choice);
    }
    return false;
  };

  if (place(unlocated(view), openHits(view), openPositions(view))) return 'fits';
  return workLeft < 0 ? 'undecided' : 'impossible';
}

function hasLegalWrecks({ rules, sunk }: View): boolean {
  const lengths = sunk.map(shipLength);
  return (
    lengths.every((length) => countOf(lengths, length) <= countOf(rules.fleet, length)) &&
    sunk.every((ship, index) => positionProblems(rules, sunk.slice(0, index), ship).length === 0)
  );
}

/**
 * What to branch on. Every layout uses one of the positions over each hit, and one of the positions of each
 * length: this is the shortest of those lists. It is empty if counting already rules out every layout.
 */
function narrowestChoice(
  lengths: readonly number[],
  hits: readonly number[],
  open: readonly Position[],
): readonly Position[] {
  if (!hasRoom(lengths, open)) return [];
  const overHits = new Map(hits.map((hit): [number, Position[]] => [hit, []]));
  for (const position of open) for (const cell of position.cells) overHits.get(cell)?.push(position);
  if (shipsNeeded(overHits) > lengths.length) return [];
  const ofLengths = [...new Set(lengths)].map((length) => open.filter((each) => each.length === length));
  return [...overHits.values(), ...ofLengths].reduce((best, list) =>
    list.length < best.length ? list : best,
  );
}

/** Whether the open positions cover enough cells for the ships. */
function hasRoom(lengths: readonly number[], open: readonly Position[]): boolean {
  const parts = fleetCells(lengths);

  const reached = new Set<number>();
  for (const { cells } of open) {
    for (const cell of cells) reached.add(cell);
    if (reached.size >= parts) return true;
  }
  return false;
}

/** A lower bound on the wounded ships: the size of a set of hits of which no two can be on one ship. */
function shipsNeeded(overHits: ReadonlyMap<number, readonly Position[]>): number {
  const apart = new Set<number>();
  for (const [hit, positions] of overHits) {
    if (!positions.some(({ cells }) => cells.some((cell) => apart.has(cell)))) apart.add(hit);
  }
  return apart.size;
}
