// Finds some layout of a crowded fleet, or shows that there is none.

import { sizeName } from './grid.ts';
import { type Berth, Harbour, margin } from './harbour.ts';
import { sum } from './numbers.ts';
import { fail } from './problem.ts';
import { Random } from './random.ts';
import { fleetCells, MAX_SIDE, type Rules } from './rules.ts';
import { shipLength } from './ship.ts';

/** Steps for each attempt: short ones find a packing that exists, the long one proves that none does. */
const ATTEMPTS: readonly number[] = [...Array<number>(400).fill(5_000), 4_000_000];

/** A berth for each length, in their order. `berths` has the places open to a ship of a length. */
export function pack(
  rules: Rules,
  lengths: readonly number[],
  berths: ReadonlyMap<number, readonly Berth[]>,
): Berth[] {
  const search = new Search(rules, lengths, [...berths.values()].flat());
  const random = new Random(0);
  const subject = `the fleet ${rules.fleet.join(',')}`;
  const grid = `a grid of ${sizeName(rules.size)}${rules.touch ? '' : ' without touching'}`;
  const advice = 'use a larger grid, or fewer or shorter ships';
  const hopeless = lengths.some((length) => berths.get(length)!.length === 0) || exceedsGrid(rules);
  for (const steps of ATTEMPTS) {
    const outcome = hopeless ? 'impossible' : search.run(steps, random);
    if (outcome === 'impossible') fail('cannot-fit', `${subject} cannot fit on ${grid}: ${advice}`);
    if (outcome !== 'gave up') return outcome.sort((a, b) => shipLength(b.ship) - shipLength(a.ship));
  }
  return fail('undecided', `gave up looking for a way to fit ${subject} on ${grid}: ${advice}`);
}

/** Counting arguments: the ships must cover more cells of some pattern than the grid has. */
function exceedsGrid({ size: { columns, rows }, fleet, touch }: Rules): boolean {
  if (!touch) {
    // No 2x2 block holds two ships.
    const blocks = sum(fleet, (length) => Math.ceil(length / 2));
    return blocks > Math.ceil(columns / 2) * Math.ceil(rows / 2);
  }
  // Any `period` cells in a line include one of every `period`-th diagonal.
  return fleet.some((period) => {
    const corner = Math.max(0, (columns % period) + (rows % period) - period);
    const sparsest = (columns * rows - (columns % period) * (rows % period)) / period + corner;
    return sum(fleet, (length) => Math.floor(length / period)) > sparsest;
  });
}

/** Goes through the cells in reading order: each starts a ship, or is wasted while there is room to waste. */
class Search {
  readonly #width: number;
  readonly #slack: number;
  readonly #lengths: readonly number[];
  readonly #startingAt: { berth: Berth; length: number }[][];

  constructor(rules: Rules, lengths: readonly number[], berths: readonly Berth[]) {
    const extra = margin(rules);
    this.#width = rules.size.columns + extra;
    const area = this.#width * (rules.size.rows + extra);
    this.#slack = area - (fleetCells(lengths) + extra * lengths.length) * (1 + extra);
    this.#lengths = lengths;
    this.#startingAt = Array.from({ length: area }, () => []);
    for (const berth of berths) {
      const { from } = berth.ship;
      this.#startingAt[from.row * this.#width + from.column]!.push({ berth, length: shipLength(berth.ship) });
    }
  }

  run(steps: number, random: Random): Berth[] | 'impossible' | 'gave up' {
    const harbour = new Harbour();
    const placed: Berth[] = [];
    const wanted = new Int32Array(MAX_SIDE + 1);
    for (const length of this.#lengths) wanted[length]!++;
    const options = this.#shuffledOptions(random);
    let stepsLeft = steps;

    const fill = (index: number, slack: number): boolean => {
      if (placed.length === this.#lengths.length) return true;
      if (slack < 0 || index === options.length || --stepsLeft < 0) return false;
      if (harbour.isClaimed(index % this.#width, Math.floor(index / this.#width)))
        return fill(index + 1, slack);
      for (const { berth, length } of options[index]!) {
        if (wanted[length] === 0 || !harbour.isFree(berth)) continue;
        harbour.claim(berth);
        placed.push(berth);
        wanted[length]!--;
        if (fill(index + 1, slack)) return true;
        wanted[length]!++;
        placed.pop();
        harbour.release(berth);
      }
      return fill(index + 1, slack - 1);
    };

    if (fill(0, this.#slack)) return placed;
    return stepsLeft < 0 ? 'gave up' : 'impossible';
  }

  /** Long ships mostly first, and one direction more or less preferred: parallel ships pack best. */
  #shuffledOptions(random: Random): { berth: Berth; length: number }[][] {
    const lean = (random.fraction() - 0.5) * 4;
    const rank = Array.from({ length: 2 * MAX_SIDE + 2 }, (_, kind) => {
      return (kind >> 1) * (1 + random.fraction() + (kind & 1) * lean);
    });
    const rankOf = ({ berth: { ship }, length }: { berth: Berth; length: number }): number =>
      rank[2 * length + Number(ship.from.row === ship.to.row)]!;
    return this.#startingAt.map((options) => options.sort((a, b) => rankOf(b) - rankOf(a)));
  }
}
