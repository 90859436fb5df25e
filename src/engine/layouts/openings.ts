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

/** All the ships of an opening but its last, and the choices that those leave. Many openings share one. */
interface Stem {
  readonly earlier: readonly Footprint[];
  readonly choices: Choices;
}

/** Bounds the product of the first ships' choices, and with it the time to list the openings. */
const MOST_OPENINGS = 2_500_000;

/** The first ship keeps to one of each set of mirrored places, so a layout must still be mirrored at random. */
export class Openings {
  /** Each opening is a stem and one more ship. */
  readonly #stems: Stem[] = [];
  readonly #lasts: Footprint[] = [];
  /** The sum of the weights of the openings up to each. */
  readonly #totals: number[] = [];
  /** For each equal share of the total weight, the first opening that reaches into it. This spares a search. */
  readonly #guide: number[] = [0];
  /** How many ships an opening has. */
  #size = 0;

  constructor(size: Size, choices: Choices) {
    for (let count = 1; this.#size < choices.length; this.#size++) {
      count *= choices[this.#size]!.length;
      if (count > MOST_OPENINGS) break;
    }
    for (const first of choices[0]!) {
      const images = symmetriesOf(size).map((move) => shipName(movedShip(first.ship, move)));
      if (images.toSorted()[0] === shipName(first.ship))
        this.#list({ earlier: [], choices }, first, new Set(images).size);
    }
    for (let share = 1; share < this.#totals.length; share++) {
      this.#guide.push(this.#openingAt(share / this.#totals.length, this.#guide.at(-1)!));
    }
  }

  /** A whole layout, unless all of so many draws collide. */
  draw(random: Random, draws: number): Footprint[] | undefined {
    const others: Footprint[] = [];
    for (let draw = 0; draw < draws && this.#totals.length > 0; draw++) {
      const opening = this.#drawOpening(random);
      const { earlier, choices } = this.#stems[opening]!;
      const last = this.#lasts[opening]!;
      let count = 0;
      while (this.#size + count < choices.length) {
        const list = choices[this.#size + count]!;
        // `random.pick` divides, which would take a fifth of the time.
        const footprint = list[Math.floor(random.fraction() * list.length)]!;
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

  #drawOpening(random: Random): number {
    // One fraction has 32 bits, too few to give the lightest openings their exact share.
    const share = random.fraction() + random.fraction() / 2 ** 32;
    const from = this.#guide[Math.floor(share * this.#guide.length)] ?? 0;
    return this.#openingAt(share, from);
  }

  #openingAt(share: number, from: number): number {
    const last = this.#totals.length - 1;
    let opening = from;
    while (opening < last && this.#totals[opening]! <= share * this.#totals[last]!) opening++;
    return opening;
  }

  /** Lists the openings that begin with these ships. Each stands for so many `images` of itself. */
  #list(stem: Stem, last: Footprint, images: number): void {
    const { earlier, choices } = stem;
    const ship = earlier.length + 1;
    if (ship === this.#size) {
      const ways = forLaterShips(choices, ship, (list) => clearOf(last, list));
      const weight = ways.reduce((product, each) => product * each, images);
      if (weight === 0) return;
      this.#stems.push(stem);
      this.#lasts.push(last);
      this.#totals.push((this.#totals.at(-1) ?? 0) + weight);
      return;
    }

    const later = forLaterShips(choices, ship, (list) => list.filter((each) => !clash(last, each)));
    const longer = { earlier: [...earlier, last], choices: [...choices.slice(0, ship), ...later] };
    // Ships of one length are alike, so only one of their orders is listed. The first ship has its own order already.
    const isAlike = ship > 1 && choices[ship] === choices[ship - 1];
    const next = isAlike
      ? choices[ship]!.slice(choices[ship]!.indexOf(last)).filter((each) => !clash(last, each))
      : later[0]!;
    for (const footprint of next) this.#list(longer, footprint, images);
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
