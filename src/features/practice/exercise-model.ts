// An exercise, and the judging of a shot at it.

import { type ChanceMap, chanceMap, likeliest } from '../../computer/chances.ts';
import { hitsOn, openPositions, type Position } from '../../computer/positions.ts';
import type { Mistake } from '../../computer/review.ts';
import { type Cell, cellIndex, isOnGrid } from '../../engine/grid.ts';
import { answersOf } from '../../engine/rules.ts';
import { distance, shipBetween } from '../../engine/ship.ts';
import { cellsIn, stateOf, type View } from '../../engine/view.ts';

/** The position just before a mistake. It holds only what the person knew then. */
export interface Exercise {
  readonly view: View;
  readonly mistake: Mistake;
  /** Such as "vs hard". */
  readonly players: string;
  readonly day: string;
}

/** The person's shot at an exercise, and what the chances say of it. */
export interface JudgedShot {
  readonly map: ChanceMap;
  readonly pick: Bet;
  readonly best: Bet;
  /** Nothing if the pick is as good as the best. */
  readonly reason?: Reason;
}

/** Where the person is in a round of exercises. */
export interface Lesson {
  readonly exercise: Exercise;
  readonly attempt?: JudgedShot;
  /** Counted from 1. */
  readonly number: number;
  readonly count: number;
}

/** The chances are estimates, so a pick within this share of the best one is as good. */
const AS_GOOD = 0.95;

export function attemptAt(view: View, cell: Cell): JudgedShot {
  const map = chanceMap(view);
  const best = likeliest(view, map.chances);
  const pick = { cell, chance: map.chances[cellIndex(view.rules.size, cell)]! };
  return {
    map,
    pick,
    best,
    reason: pick.chance < AS_GOOD * best.chance ? reasonFor(view, best, pick) : undefined,
  };
}

/** Why the best cell is a better shot than the pick. Each is a fact about the position, and never a guess. */
export type Reason =
  /** The cell that was picked touches a wreck, or the corner of a hit, where ships may not touch. */
  | { readonly kind: 'touches-wreck' | 'corner-of-hit'; readonly cell: Cell }
  | { readonly kind: 'nothing-fits' }
  /** A ship fits through the pick, but the other ships or the hits then do not work out. */
  | { readonly kind: 'no-layout' }
  | { readonly kind: 'certain' }
  /** The best cell continues two hits in a row, or lies beside a hit, and the pick does not. */
  | { readonly kind: 'continues-line'; readonly hits: readonly [Cell, Cell] }
  | { readonly kind: 'beside-hit'; readonly cell: Cell }
  /** The longest ship afloat fits through the best cell, and not through the pick. */
  | { readonly kind: 'too-long'; readonly length: number }
  /** The positions through either cell: of a ship that has been hit, or of any ship afloat. */
  | { readonly kind: 'damaged-ways' | 'ways'; readonly best: number; readonly pick: number }
  | { readonly kind: 'more-layouts' };

/** A cell, with its chance of a hit. */
export interface Bet {
  readonly cell: Cell;
  readonly chance: number;
}

const STEPS: readonly Cell[] = [
  { column: 1, row: 0 },
  { column: -1, row: 0 },
  { column: 0, row: 1 },
  { column: 0, row: -1 },
];

/** The most telling reason that is true. `best` must have a better chance than `pick`. */
export function reasonFor(view: View, best: Bet, pick: Bet): Reason {
  if (pick.chance === 0) return whyEmpty(view, pick.cell);
  return (
    leadFromHits(view, best.cell, pick.cell) ??
    (best.chance === 1 ? { kind: 'certain' } : leadInRoom(view, best.cell, pick.cell))
  );
}

function whyEmpty(view: View, cell: Cell): Reason {
  if (!view.rules.touch) {
    const isAtCorner = ({ column, row }: Cell): boolean =>
      Math.abs(column - cell.column) === 1 && Math.abs(row - cell.row) === 1;
    const wreck = cellsIn(view, 'sunk').find(
      (each) => distance(shipBetween(each, each), shipBetween(cell, cell)) === 1,
    );
    if (wreck) return { kind: 'touches-wreck', cell: wreck };
    const hit = cellsIn(view, 'hit').find(isAtCorner);
    if (hit) return { kind: 'corner-of-hit', cell: hit };
  }
  return { kind: positionsThrough(view, cell).length === 0 ? 'nothing-fits' : 'no-layout' };
}

function leadFromHits(view: View, best: Cell, pick: Cell): Reason | undefined {
  const [[nearest, next] = [], ofPick] = [hitsInLineWith(view, best), hitsInLineWith(view, pick)];
  if (nearest && next && ofPick.length < 2) return { kind: 'continues-line', hits: [next, nearest] };
  return nearest && ofPick.length === 0 ? { kind: 'beside-hit', cell: nearest } : undefined;
}

/** The longest straight run of hits that begins beside this cell, the nearest first. */
function hitsInLineWith(view: View, cell: Cell): Cell[] {
  const runFrom = (from: Cell, step: Cell): Cell[] => {
    const next = { column: from.column + step.column, row: from.row + step.row };
    const isHit = isOnGrid(view.rules.size, next) && stateOf(view, next) === 'hit';
    return isHit ? [next, ...runFrom(next, step)] : [];
  };
  return STEPS.map((step) => runFrom(cell, step)).sort((a, b) => b.length - a.length)[0]!;
}

function leadInRoom(view: View, best: Cell, pick: Cell): Reason {
  const [throughBest, throughPick] = [positionsThrough(view, best), positionsThrough(view, pick)];
  const ways = (counts: (position: Position) => boolean): { best: number; pick: number } => ({
    best: throughBest.filter(counts).length,
    pick: throughPick.filter(counts).length,
  });
  const damaged = ways((position) => hitsOn(view, position) > 0);
  if (damaged.best > damaged.pick) return { kind: 'damaged-ways', ...damaged };
  const length = view.afloat[0]!;
  const longest = ways((position) => position.length === length);
  const isKnownAfloat = answersOf(view.rules) !== 'hits';
  if (isKnownAfloat && longest.best > 0 && longest.pick === 0) return { kind: 'too-long', length };
  const all = ways(() => true);
  return all.best > all.pick ? { kind: 'ways', ...all } : { kind: 'more-layouts' };
}

function positionsThrough(view: View, cell: Cell): Position[] {
  return openPositions(view).filter(({ cells }) => cells.includes(cellIndex(view.rules.size, cell)));
}
