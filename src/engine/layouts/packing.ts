// Finds some layout of a crowded fleet, or shows that there is none.

import { sizeName } from '../grid.ts';
import { sum } from '../numbers.ts';
import { fail } from '../problem.ts';
import { Random } from '../random.ts';
import { fleetCells, MAX_SIDE, type Rules } from '../rules.ts';
import { liesAcross, shipLength } from '../ship.ts';
import { type Footprint, Occupancy, requiredGap } from './occupancy.ts';

/**
 * The step limit of each attempt. Many short searches in random orders are best at finding a layout, and the
 * last, long one can prove that there is none.
 */
const ATTEMPTS: readonly number[] = [...Array<number>(400).fill(5_000), 4_000_000];

/** A footprint for each length, in their order. `footprints` has the places open to a ship of a length. */
export function pack(
  rules: Rules,
  lengths: readonly number[],
  footprints: ReadonlyMap<number, readonly Footprint[]>,
): Footprint[] {
  const packer = new Packer(rules, lengths, [...footprints.values()].flat());
  const random = new Random(0);
  const subject = `the fleet ${rules.fleet.join(',')}`;
  const grid = `a grid of ${sizeName(rules.size)}${rules.touch ? '' : ' without touching'}`;
  const advice = 'use a larger grid, or fewer or shorter ships';
  const hopeless = lengths.some((length) => footprints.get(length)!.length === 0) || exceedsGrid(rules);
  for (const steps of ATTEMPTS) {
    const outcome = hopeless ? 'impossible' : packer.run(steps, random);
    if (outcome === 'impossible') fail('cannot-fit', `${subject} cannot fit on ${grid}: ${advice}`);
    if (outcome !== 'gave up') return outcome.sort((a, b) => shipLength(b.ship) - shipLength(a.ship));
  }
  return fail('undecided', `gave up looking for a way to fit ${subject} on ${grid}: ${advice}`);
}

/** Whether counting alone shows that the fleet cannot fit, with no search. */
function exceedsGrid({ size: { columns, rows }, fleet, touch }: Rules): boolean {
  if (!touch) {
    // No 2x2 block holds two ships.
    const blocks = sum(fleet, (length) => Math.ceil(length / 2));
    return blocks > Math.ceil(columns / 2) * Math.ceil(rows / 2);
  }
  // Colour the diagonals in `period` colours, by turns. Any `period` cells in a line cover every colour, so
  // the ships need at least so many cells of the rarest colour.
  return fleet.some((period) => {
    const corner = Math.max(0, (columns % period) + (rows % period) - period);
    const rarest = (columns * rows - (columns % period) * (rows % period)) / period + corner;
    return sum(fleet, (length) => Math.floor(length / period)) > rarest;
  });
}

/**
 * A backtracking search over the cells in reading order. Each free cell either starts a ship or is left
 * empty, and the slack is how many cells may still be left empty.
 */
class Packer {
  readonly #width: number;
  readonly #slack: number;
  readonly #lengths: readonly number[];
  readonly #startingAt: { footprint: Footprint; length: number }[][];

  constructor(rules: Rules, lengths: readonly number[], footprints: readonly Footprint[]) {
    const extra = requiredGap(rules);
    this.#width = rules.size.columns + extra;
    const area = this.#width * (rules.size.rows + extra);
    this.#slack = area - (fleetCells(lengths) + extra * lengths.length) * (1 + extra);
    this.#lengths = lengths;
    this.#startingAt = Array.from({ length: area }, () => []);
    for (const footprint of footprints) {
      const { from } = footprint.ship;
      this.#startingAt[from.row * this.#width + from.column]!.push({
        footprint,
        length: shipLength(footprint.ship),
      });
    }
  }

  run(steps: number, random: Random): Footprint[] | 'impossible' | 'gave up' {
    const occupancy = new Occupancy();
    const placed: Footprint[] = [];
    const wanted = new Int32Array(MAX_SIDE + 1);
    for (const length of this.#lengths) wanted[length]!++;
    const options = this.#shuffledOptions(random);
    let stepsLeft = steps;

    const fill = (index: number, slack: number): boolean => {
      if (placed.length === this.#lengths.length) return true;
      if (slack < 0 || index === options.length || --stepsLeft < 0) return false;
      if (occupancy.isClaimed(index % this.#width, Math.floor(index / this.#width)))
        return fill(index + 1, slack);
      for (const { footprint, length } of options[index]!) {
        if (wanted[length] === 0 || !occupancy.isFree(footprint)) continue;
        occupancy.claim(footprint);
        placed.push(footprint);
        wanted[length]!--;
        if (fill(index + 1, slack)) return true;
        wanted[length]!++;
        placed.pop();
        occupancy.release(footprint);
      }
      return fill(index + 1, slack - 1);
    };

    if (fill(0, this.#slack)) return placed;
    return stepsLeft < 0 ? 'gave up' : 'impossible';
  }

  /** Long ships mostly first, and one direction more or less preferred: parallel ships pack best. */
  #shuffledOptions(random: Random): { footprint: Footprint; length: number }[][] {
    const lean = (random.fraction() - 0.5) * 4;
    const rank = Array.from({ length: 2 * MAX_SIDE + 2 }, (_, kind) => {
      return (kind >> 1) * (1 + random.fraction() + (kind & 1) * lean);
    });
    const rankOf = ({ footprint: { ship }, length }: { footprint: Footprint; length: number }): number =>
      rank[2 * length + Number(liesAcross(ship))]!;
    return this.#startingAt.map((options) => options.sort((a, b) => rankOf(b) - rankOf(a)));
  }
}
