// Builds the layouts that fit a view, a ship at a time: all of them while they are few, else a fair sample.
import type { View } from '../engine/view.ts';
import { countOf, sum } from './numbers.ts';
import { clash, hitsOn, indicesOf, type Position } from './positions.ts';

/** Some of the ships afloat, in position: the latest here, and the others in the drafts it grew from. */
export interface Draft {
  readonly position?: Position;
  readonly earlier?: Draft;
  /** In proportion to the share of all layouts that this draft stands for. */
  readonly weight: number;
  /** The ships still to place. */
  readonly lengths: readonly number[];
  /** The open hits that none of its ships covers yet. */
  readonly hits: readonly number[];
}

/** Every layout covers the same hits, so this cancels out. It steers a sample to drafts that will last. */
const HIT_BONUS = 8;
/** Steps of the golden ratio spread a sample more evenly than random draws do. */
const GOLDEN = (Math.sqrt(5) - 1) / 2;

export class Drafter {
  drafts: readonly Draft[];
  /** Whether no draft has been passed over. */
  exhaustive = true;
  /** By length, the positions with no hit on them. */
  readonly clear: Position[][] = [];
  /** By cell, the positions over an open hit. */
  readonly #over: Position[][] = [];
  /** By length, how many positions there are. */
  readonly #totals: number[] = [];
  #offset = 0;

  /** `width` is about how many drafts are tried for each ship. */
  constructor(
    view: View,
    positions: readonly Position[],
    private readonly width: number,
  ) {
    const hits = indicesOf(view, 'hit');
    for (const hit of hits) this.#over[hit] = [];
    for (const length of view.afloat) {
      this.clear[length] = [];
      this.#totals[length] = 0;
    }
    for (const position of positions) {
      this.#totals[position.length]!++;
      if (hitsOn(view, position) === 0) this.clear[position.length]!.push(position);
      else for (const cell of position.cells) this.#over[cell]?.push(position);
    }
    this.drafts = [{ weight: 1, lengths: view.afloat, hits }];
  }

  /** Adds a ship to each draft that wants one until none does, or until a sample runs into a dead end. */
  growWhile(wantsShip: (draft: Draft) => boolean): void {
    for (;;) {
      const growing = this.drafts.filter(wantsShip);
      if (growing.length === 0) return;
      const next = this.drafts.filter((draft) => !wantsShip(draft));
      const tries = sum(growing, (draft) => this.#options(draft).length);
      const weightPerTry = tries <= this.width ? 0 : sum(growing, ({ weight }) => weight) / this.width;
      for (const draft of growing) this.#grow(draft, weightPerTry, next);
      if (next.length === 0) return;
      this.drafts = next;
    }
  }

  /** Covering the hits in a fixed order reaches each layout by one path only. */
  #options({ hits, lengths }: Draft): readonly Position[] {
    return hits.length > 0 ? this.#over[hits[0]!]! : this.clear[lengths[0]!]!;
  }

  /** A light draft tries only every so many of its options, and each of those stands for that many. */
  #grow(draft: Draft, weightPerTry: number, next: Draft[]): void {
    const options = this.#options(draft);
    const stride = Math.max(1, (options.length * weightPerTry) / draft.weight);
    if (stride > 1) this.exhaustive = false;
    this.#offset = (this.#offset + GOLDEN) % 1;
    for (let at = this.#offset * stride; at < options.length; at += stride) {
      const position = options[Math.floor(at)]!;
      if (!draft.lengths.includes(position.length) || collides(draft, position)) continue;
      const grown = withShip(draft, position, stride / this.#totals[position.length]!);
      if (grown.hits.length === 0 || grown.lengths.length > 0) next.push(grown);
    }
  }
}

function withShip(earlier: Draft, position: Position, share: number): Draft {
  const lengths = earlier.lengths.toSpliced(earlier.lengths.indexOf(position.length), 1);
  if (earlier.hits.length === 0) {
    return { position, earlier, weight: earlier.weight * share, lengths, hits: earlier.hits };
  }
  const hits = earlier.hits.filter((hit) => !position.cells.includes(hit));
  // Any of the ships of this length could be the one that was hit.
  const factor = countOf(earlier.lengths, position.length) * HIT_BONUS ** (earlier.hits.length - hits.length);
  return { position, earlier, weight: earlier.weight * share * factor, lengths, hits };
}

function collides(draft: Draft, position: Position): boolean {
  for (let part = draft; part.position; part = part.earlier!) if (clash(part.position, position)) return true;
  return false;
}
