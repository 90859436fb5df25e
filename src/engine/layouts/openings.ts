// Exact draws for a fleet that seldom fits by chance, such as `german`'s.
//
// An opening is a layout of the first few ships. Each is weighted by the number of ways to put every other ship
// beside it, as if those did not hinder each other. Draw an opening by weight, draw the other ships beside it, and
// start over if they collide: then every layout is equally likely, and hundreds of times fewer draws are lost.

import type { Size } from '../grid.ts';
import { symmetriesOf } from '../grid.ts';
import type { Random } from '../random.ts';
import { movedShip, shipName } from '../ship.ts';
import { clash, type Footprint } from './occupancy.ts';

/** For each ship, the footprints open to it. Ships of one length share one list. */
type Choices = readonly (readonly Footprint[])[];

interface Opening {
  /** All its ships but the last, and the choices that those leave. Many openings share these. */
  readonly earlier: readonly Footprint[];
  readonly choices: Choices;
  readonly last: Footprint;
}

/** Bounds the product of the first ships' choices, and with it the time to list the openings. */
const MOST_OPENINGS = 2_500_000;

/** The first ship keeps to one of each set of mirrored places, so a layout must still be mirrored at random. */
export class Openings {
  readonly #openings: Opening[] = [];
  /** The sum of the weights of the openings up to each. */
  readonly #totals: number[] = [];
  /** How many ships an opening has. */
  #size = 0;

  constructor(size: Size, choices: Choices) {
    for (let count = 1; this.#size < choices.length; this.#size++) {
      count *= choices[this.#size]!.length;
      if (count > MOST_OPENINGS) break;
    }
    for (const first of choices[0]!) {
      const images = symmetriesOf(size).map((move) => shipName(movedShip(first.ship, move)));
      if (images.toSorted()[0] === shipName(first.ship)) this.#list([], choices, first, new Set(images).size);
    }
  }

  /** A whole layout, unless all of so many draws collide. */
  draw(random: Random, draws: number): Footprint[] | undefined {
    const others: Footprint[] = [];
    for (let draw = 0; draw < draws && this.#openings.length > 0; draw++) {
      const { earlier, choices, last } = this.#drawOpening(random);
      let count = 0;
      while (this.#size + count < choices.length) {
        const footprint = random.pick(choices[this.#size + count]!);
        // A collision with the opening costs only that ship's draw, since the weights allow for it.
        if (clash(last, footprint)) continue;
        let other = 0;
        while (other < count && !clash(others[other]!, footprint)) other++;
        if (other < count) break;
        others[count++] = footprint;
      }
      if (this.#size + count === choices.length) return [...earlier, last, ...others];
    }
    return undefined;
  }

  #drawOpening(random: Random): Opening {
    // One fraction has 32 bits, too few to give the lightest openings their exact share.
    const share = random.fraction() + random.fraction() / 2 ** 32;
    return this.#openings[firstAbove(this.#totals, share * this.#totals.at(-1)!)]!;
  }

  /** Lists the openings that begin with these ships. Each stands for so many `images` of itself. */
  #list(earlier: readonly Footprint[], choices: Choices, last: Footprint, images: number): void {
    const ship = earlier.length + 1;
    if (ship === this.#size) {
      const ways = forLaterShips(choices, ship, (list) => clearOf(last, list));
      const weight = ways.reduce((product, each) => product * each, images);
      if (weight === 0) return;
      this.#openings.push({ earlier, choices, last });
      this.#totals.push((this.#totals.at(-1) ?? 0) + weight);
      return;
    }
    const placed = [...earlier, last];
    const later = forLaterShips(choices, ship, (list) => list.filter((each) => !clash(last, each)));
    const left = [...choices.slice(0, ship), ...later];
    // Ships of one length are alike, so only one of their orders is listed. The first ship has its own order already.
    const isAlike = ship > 1 && choices[ship] === choices[ship - 1];
    const next = isAlike
      ? choices[ship]!.slice(choices[ship]!.indexOf(last)).filter((each) => !clash(last, each))
      : later[0]!;
    for (const footprint of next) this.#list(placed, left, footprint, images);
  }
}

/** Works something out for each ship from this one on, but only once for ships that share their list. */
function forLaterShips<T>(choices: Choices, first: number, work: (list: readonly Footprint[]) => T): T[] {
  const results: T[] = [];
  for (let ship = first; ship < choices.length; ship++) {
    results.push(
      ship > first && choices[ship] === choices[ship - 1] ? results.at(-1)! : work(choices[ship]!),
    );
  }
  return results;
}

function clearOf(footprint: Footprint, list: readonly Footprint[]): number {
  let count = 0;
  for (const each of list) if (!clash(footprint, each)) count++;
  return count;
}

/** The index of the first of these rising numbers that is above the value, or else of the last. */
function firstAbove(rising: readonly number[], value: number): number {
  let [low, high] = [0, rising.length - 1];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (rising[middle]! > value) high = middle;
    else low = middle + 1;
  }
  return low;
}
