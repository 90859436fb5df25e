// The chance of each position, for the coach and the levels alike. It comes from building the layouts that
// fit a view, a ship at a time: all of them while they are few, and otherwise a weighted sample.

import { clash } from '../engine/layouts/occupancy.ts';
import { countOf, sum } from '../engine/numbers.ts';
import { withoutLengths } from '../engine/rules.ts';
import type { View } from '../engine/view.ts';
import {
  allPositions,
  covers,
  hitsOn,
  openHits,
  openPositions,
  type Position,
  unlocated,
  type Weighted,
} from './positions.ts';

interface Effort {
  /** About how many partial layouts are tried for each ship. */
  readonly width: number;
  /**
   * With at most this many whole layouts left, the ships not yet hit are placed too. With more, building
   * stops once the hits are explained, and each of those ships is spread evenly over the positions with no
   * hit.
   */
  readonly layouts: number;
}

/** Enough to explain the hits of nearly any game exactly, and to count its last few layouts. */
const QUICK: Effort = { width: 1_000, layouts: 1_000 };
/** The steps that a level may spend on explaining the hits. No preset's game needs half as many. */
const WORK_PER_MOVE = 1_000_000;

/**
 * A level's effort for one move. Each wounded ship takes a round of tries, and each try looks at every hit and
 * every ship, so a game with dozens of both gets a narrower sample.
 */
export function quickEffort(view: View): Effort {
  const [hits, ships] = [openHits(view).length, unlocated(view).length];
  const mostWounded = Math.min(hits, ships);
  const affordable = WORK_PER_MOVE / (mostWounded * (hits + ships));
  return { ...QUICK, width: Math.min(QUICK.width, affordable) };
}

/** Given to a position that a sample merely missed, so that a chance of 0 always means impossible. */
const UNSAMPLED_CHANCE = 1e-9;

/** The positions where a ship can be, each weighted by the chance that one lies exactly there. */
export function oddsOf(view: View): Weighted[] {
  return oddsIn(view, buildLayouts(view, quickEffort(view)));
}

export function oddsIn(view: View, built: LayoutBuilder): Weighted[] {
  return possiblePositions(built, tally(view, built));
}

export function buildLayouts(view: View, effort: Effort): LayoutBuilder {
  const builder = new LayoutBuilder(view, openPositions(view), effort.width);
  builder.growWhile(({ hits }) => hits.length > 0);
  const layouts = sum(builder.layouts, ({ lengths }) =>
    lengths.reduce((ways, length) => ways * builder.clear[length]!.length, 1),
  );
  if (layouts <= effort.layouts) builder.growWhile(({ lengths }) => lengths.length > 0);
  return builder;
}

/** Chances by a position's id. A ship not yet placed is spread evenly over the positions with no hit. */
function tally({ rules }: View, { layouts, clear }: LayoutBuilder): Float64Array {
  const chance = new Float64Array(allPositions(rules).length);
  const unplaced = clear.map(() => 0);
  for (const layout of layouts) {
    for (let part = layout; part.position; part = part.earlier!) chance[part.position.id]! += layout.weight;
    for (const length of layout.lengths) unplaced[length]! += layout.weight;
  }
  clear.forEach((positions: readonly Position[], length) => {
    for (const { id } of positions) chance[id]! += unplaced[length]! / positions.length;
  });
  return chance;
}

/** Pairs the positions with their chances, and leaves out those that are ruled out. */
export function possiblePositions({ open, exhaustive }: LayoutBuilder, chance: Float64Array): Weighted[] {
  const least = exhaustive ? 0 : UNSAMPLED_CHANCE;
  return open
    .map((position) => ({ position, weight: Math.max(chance[position.id]!, least) }))
    .filter(({ weight }) => weight > 0);
}

type Lengths = readonly number[];

/**
 * A layout of some of the ships afloat, as a linked list: the latest ship, and the layout that it extends.
 */
export interface PartialLayout {
  readonly position?: Position;
  readonly earlier?: PartialLayout;
  /** The share of all layouts that it stands for, if each ship still to place may have any clear position. */
  weight: number;
  /** The ships still to place. */
  readonly lengths: Lengths;
  /** The open hits that none of its ships covers yet. */
  readonly hits: readonly number[];
}

/**
 * A layout's weight is multiplied by this for each hit that it covers, which steers the sample to layouts
 * that can be completed. All of them cover the same hits in the end, so the result is not biased.
 */
const HIT_BONUS = 8;
/** The most tries for one ship, as a multiple of the width. */
const MOST_TRIES = 16;

/** Steps of the golden ratio spread a sample more evenly than random draws do. */
const GOLDEN = (Math.sqrt(5) - 1) / 2;

/**
 * Places a ship over the first open hit, then one over the first hit still uncovered, and so on, and then the
 * other ships. That lists every explanation of the hits once, including those with ships side by side.
 */
class LayoutBuilder {
  layouts: readonly PartialLayout[];
  /** True as long as every layout is listed, and false once they are sampled. */
  exhaustive = true;
  /** By length, the positions with no hit on them. */
  readonly clear: Position[][] = [];
  /** By cell, the positions over an open hit. */
  readonly #overHit: Position[][] = [];
  readonly #shortened = new Map<Lengths, Lengths[]>();
  #offset = 0;

  /** `width` is about how many partial layouts are tried for each ship. */
  constructor(
    view: View,
    readonly open: readonly Position[],
    private readonly width: number,
  ) {
    const [hits, lengths] = [openHits(view), unlocated(view)];
    for (const hit of hits) this.#overHit[hit] = [];
    for (const length of lengths) this.clear[length] = [];
    for (const position of open) {
      if (hitsOn(view, position) === 0) this.clear[position.length]!.push(position);
      else for (const cell of position.cells) this.#overHit[cell]?.push(position);
    }
    this.layouts = [{ weight: 1, lengths, hits }];
  }

  /** Adds a ship to each layout that wants one until none does, or until a sample runs into a dead end. */
  growWhile(wantsShip: (layout: PartialLayout) => boolean): void {
    for (;;) {
      const growing = this.layouts.filter(wantsShip);
      if (growing.length === 0) return;
      const grown = this.#growAll(growing);
      const next = this.layouts.filter((layout) => !wantsShip(layout)).concat(grown);
      if (next.length === 0) return;
      const total = sum(next, ({ weight }) => weight);
      for (const layout of next) layout.weight /= total;
      this.layouts = next;
    }
  }

  #growAll(layouts: readonly PartialLayout[]): PartialLayout[] {
    const options = sum(layouts, (layout) => this.#options(layout).length);
    const weight = sum(layouts, (layout) => layout.weight);
    // On a crowded grid most tries collide, and it takes more of them to keep up the sample.
    for (let tries = this.width; ; tries *= 2) {
      const grown: PartialLayout[] = [];
      for (const layout of layouts) this.#grow(layout, tries >= options ? 0 : weight / tries, grown);
      if (tries >= options) return grown;
      if (grown.length >= this.width / 2 || tries >= this.width * MOST_TRIES) {
        this.exhaustive = false;
        return grown;
      }
    }
  }

  /** Covering the hits in a fixed order reaches each layout by one path only. */
  #options({ hits, lengths }: PartialLayout): readonly Position[] {
    return hits.length > 0 ? this.#overHit[hits[0]!]! : this.clear[lengths[0]!]!;
  }

  /**
   * Adds to `next` the layouts that have one more ship. A layout of little weight tries only every
   * `stride`-th option, and each result counts `stride` times.
   */
  #grow(layout: PartialLayout, weightPerTry: number, next: PartialLayout[]): void {
    const options = this.#options(layout);
    const stride = Math.max(1, (options.length * weightPerTry) / layout.weight);
    this.#offset = (this.#offset + GOLDEN) % 1;
    for (let at = this.#offset * stride; at < options.length; at += stride) {
      const position = options[Math.floor(at)]!;
      if (!layout.lengths.includes(position.length) || collides(layout, position)) continue;
      const lengths = this.#without(layout.lengths, position.length);
      const weight = (layout.weight * stride) / (this.clear[position.length]!.length || 1);
      if (layout.hits.length === 0) {
        next.push({ position, earlier: layout, weight, lengths, hits: layout.hits });
        continue;
      }
      const hits = layout.hits.filter((hit) => !covers(position, hit));
      if (!this.#canBeCompleted(lengths, hits)) continue;
      // Any of the ships of this length could be the one that was hit.
      const ways = countOf(layout.lengths, position.length);
      const bonus = HIT_BONUS ** (layout.hits.length - hits.length);
      next.push({ position, earlier: layout, weight: weight * ways * bonus, lengths, hits });
    }
  }

  #canBeCompleted(lengths: Lengths, hits: readonly number[]): boolean {
    return hits.length > 0 ? lengths.length > 0 : lengths.every((length) => this.clear[length]!.length > 0);
  }

  /** Cached, because making a new list for each layout is slow. */
  #without(lengths: Lengths, length: number): Lengths {
    let byLength = this.#shortened.get(lengths);
    if (!byLength) {
      byLength = [];
      this.#shortened.set(lengths, byLength);
    }
    byLength[length] ??= withoutLengths(lengths, [length]);
    return byLength[length];
  }
}

function collides(layout: PartialLayout, position: Position): boolean {
  for (let part = layout; part.position; part = part.earlier!)
    if (clash(part.position, position)) return true;
  return false;
}
