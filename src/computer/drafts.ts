// Builds the layouts that fit a view, a ship at a time: all of them while they are few, else a fair sample.
import type { Random } from '../engine/random.ts';
import type { View } from '../engine/view.ts';
import { allPositions, hitsOn, openPositions, type Position } from './positions.ts';

/** Some of the ships afloat, in position. Drafts share their earlier ships. */
interface Draft {
  readonly position?: Position;
  readonly earlier?: Draft;
  /** In proportion to the share of all layouts that this draft stands for. */
  readonly weight: number;
  readonly rest: Rest;
}

/** What a draft has yet to account for. */
interface Rest {
  readonly lengths: readonly number[];
  readonly hits: readonly number[];
  /** Where its next ship could go: over the first of those hits, or else anywhere. */
  readonly options: readonly Position[];
}

export interface Effort {
  /** How many drafts are tried for each ship. */
  readonly width: number;
  /** Whether to go on by sampling once the hits are explained. If not, the other ships ignore each other. */
  readonly thorough: boolean;
}

export interface Odds {
  readonly positions: readonly Position[];
  /** By a position's id, the chance that a ship lies exactly there. */
  readonly chance: Float64Array;
  /** Whether no layout was passed over, so that a chance of 0 is certain. */
  readonly exhaustive: boolean;
}

/** Every layout covers the same hits, so this cancels out. It steers the sample to drafts that will last. */
const HIT_BONUS = 8;

export function oddsOf(view: View, effort: Effort, random: Random): Odds {
  const positions = openPositions(view);
  const clear: Position[][] = [];
  const over: Position[][] = [];
  const prior = new Float64Array(allPositions(view.rules).length);
  const hits = [...view.cells.keys()].filter((cell) => view.cells[cell] === 'hit');
  const totals: number[] = [];
  for (const length of view.afloat) [clear[length], totals[length]] = [[], 0];
  for (const hit of hits) over[hit] = [];
  for (const position of positions) {
    totals[position.length]!++;
    prior[position.id] = HIT_BONUS ** hitsOn(view, position);
    if (prior[position.id] === 1) clear[position.length]!.push(position);
    else for (const cell of position.cells) over[cell]?.push(position);
  }
  for (const position of positions) prior[position.id]! /= totals[position.length]!;

  const restOf = (lengths: readonly number[], hits: readonly number[]): Rest => {
    const options =
      hits.length > 0
        ? over[hits[0]!]!.filter(({ length }) => lengths.includes(length))
        : (clear[lengths[0]!] ?? []);
    return { lengths, hits, options };
  };
  let drafts: Draft[] = [{ weight: 1, rest: restOf(view.afloat, hits) }];
  let exhaustive = true;
  for (const _ of view.afloat) {
    let total = 0;
    let size = 0;
    for (const { weight, rest } of drafts) {
      total += weight;
      size += rest.options.length;
    }
    const all = size <= effort.width;
    const next: Draft[] = [];
    for (const draft of drafts) {
      const { lengths, hits, options } = draft.rest;
      const share = draft.weight / total;
      if (!all && !effort.thorough && hits.length === 0) {
        next.push({ ...draft, weight: share });
        continue;
      }
      const stride = all ? 1 : Math.max(1, options.length / (share * effort.width));
      if (stride > 1) exhaustive = false;
      let same: Rest | undefined;
      for (let at = random.fraction() * stride; at < options.length; at += stride) {
        const position = options[Math.floor(at)]!;
        if (!fits(draft, position)) continue;
        let weight = share * stride * prior[position.id]!;
        let rest: Rest;
        if (hits.length === 0) rest = same ??= restOf(lengths.slice(1), hits);
        else {
          weight *= lengths.filter((length) => length === position.length).length;
          rest = restOf(
            lengths.toSpliced(lengths.indexOf(position.length), 1),
            hits.filter((hit) => !position.cells.includes(hit)),
          );
          if (rest.hits.length > 0 && rest.options.length === 0) continue;
        }
        next.push({ position, earlier: draft, weight, rest });
      }
    }
    if (next.length === 0) break;
    drafts = next;
  }
  const chance = new Float64Array(prior.length);
  const unplaced = new Float64Array(27);
  const total = drafts.reduce((sum, { weight }) => sum + weight, 0);
  for (const draft of drafts) {
    for (let part = draft; part.position; part = part.earlier!)
      chance[part.position.id]! += draft.weight / total;
    for (const length of draft.rest.lengths) unplaced[length]! += draft.weight / total;
  }
  clear.forEach((list, length) => {
    for (const { id } of list) chance[id]! += unplaced[length]! / list.length;
  });
  return { positions, chance, exhaustive };
}

function fits(draft: Draft, { top, bottom, columns }: Position): boolean {
  for (let part = draft; part.position; part = part.earlier!) {
    const other = part.position;
    if (other.columns & columns && other.top <= bottom && top <= other.bottom) return false;
  }
  return true;
}
