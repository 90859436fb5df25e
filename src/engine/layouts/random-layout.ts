import { symmetriesOf } from '../grid.ts';
import { Random } from '../random.ts';
import type { Rules } from '../rules.ts';
import { copyOfShip, movedShip, placements, type Ship, sortedFleet } from '../ship.ts';
import { missingLengths } from './judge.ts';
import { type Footprint, footprintOf, Occupancy, requiredGap } from './occupancy.ts';
import { Openings } from './openings.ts';
import { pack } from './packing.ts';

/** If none of this many draws is free of collisions, the fleet is crowded: it is drawn from `Openings`, or by a random walk. */
const TRIAL_DRAWS = 200_000;
const MAX_DRAWS = 20 * TRIAL_DRAWS;
const OPENING_TRIAL_DRAWS = 20_000;
const WALK_STEPS = 2_000;

interface Constraints {
  /** Ships that stay where they are. */
  readonly fixed: readonly Ship[];
  /** Whether one of the other ships may lie here. */
  readonly allows?: (ship: Ship) => boolean;
  /** Legal places for the other ships, if some are known: they spare the search. */
  readonly example?: readonly Ship[];
}

const samplers = new WeakMap<Rules, LayoutSampler>();

/** A legal layout, each as likely as any other. Throws `cannot-fit` or `undecided` if it finds none. */
export function randomLayout(rules: Rules, random: Random): Ship[] {
  return samplerFor(rules).draw(random);
}

/** Like `randomLayout`, around ships that are already there. */
export function completeLayout(rules: Rules, random: Random, constraints: Constraints): Ship[] {
  if (constraints.fixed.length === 0 && !constraints.allows) return randomLayout(rules, random);
  return sortedFleet([...constraints.fixed, ...new LayoutSampler(rules, constraints).draw(random)]);
}

export function assertFleetFits(rules: Rules): void {
  const { size, fleet } = rules;
  const fitsShipARow =
    fleet[0]! <= size.columns && fleet.length * (1 + requiredGap(rules)) <= size.rows + requiredGap(rules);
  if (!fitsShipARow) samplerFor(rules);
}

function samplerFor(rules: Rules): LayoutSampler {
  if (!samplers.has(rules)) samplers.set(rules, new LayoutSampler(rules));
  return samplers.get(rules)!;
}

class LayoutSampler {
  readonly #occupancy = new Occupancy();
  /** For each ship to place, the footprints open to it. */
  readonly #choices: readonly (readonly Footprint[])[];
  readonly #example: readonly Footprint[];
  readonly #crowded: boolean;
  /** Null for a fleet that is too crowded even for those. */
  #openings?: Openings | null;

  constructor(
    private readonly rules: Rules,
    private readonly constraints?: Constraints,
  ) {
    const { fixed = [], allows = () => true, example } = constraints ?? {};
    const taken = new Occupancy();
    for (const ship of fixed) taken.claim(footprintOf(rules, ship));
    const lengths = missingLengths(rules, fixed);
    const footprints = new Map<number, Footprint[]>();
    for (const length of new Set(lengths)) {
      const all = placements(rules.size, length).map((ship) => footprintOf(rules, ship));
      footprints.set(
        length,
        all.filter((footprint) => taken.isFree(footprint) && allows(footprint.ship)),
      );
    }
    this.#choices = lengths.map((length) => footprints.get(length)!);
    // The trial has its own generator, so that a layout depends on the caller's seed alone.
    const trial =
      this.#choices.every(({ length }) => length > 0) && this.#drawWhole(new Random(0), TRIAL_DRAWS);
    this.#crowded = !trial;
    this.#example =
      trial ||
      (example
        ? sortedFleet(example).map((ship) => footprintOf(rules, ship))
        : pack(rules, lengths, footprints));
  }

  draw(random: Random): Ship[] {
    const exact = this.#crowded ? undefined : this.#drawWhole(random, MAX_DRAWS);
    if (exact) return exact.map(({ ship }) => copyOfShip(ship));
    const ships = (this.#drawByOpening(random) ?? this.#randomWalk(random)).map(({ ship }) => ship);
    return this.constraints ? ships : reflect(this.rules, ships, random);
  }

  /** Listing the openings pays only for a whole fleet, whose sampler is kept. */
  #drawByOpening(random: Random): Footprint[] | undefined {
    if (this.constraints) return undefined;
    if (this.#openings === undefined) {
      const openings = new Openings(this.rules.size, this.#choices);
      this.#openings = openings.draw(new Random(0), OPENING_TRIAL_DRAWS) ? openings : null;
    }
    return this.#openings?.draw(random, MAX_DRAWS);
  }

  /** Starts over at any collision: retrying only the ship that collided would favour some layouts. */
  #drawWhole(random: Random, draws: number): Footprint[] | undefined {
    const layout: Footprint[] = [];
    for (let draw = 0; draw < draws; draw++) {
      for (const footprints of this.#choices) {
        const footprint = random.pick(footprints);
        if (!this.#occupancy.isFree(footprint)) break;
        this.#occupancy.claim(footprint);
        layout.push(footprint);
      }
      for (const footprint of layout) this.#occupancy.release(footprint);
      if (layout.length === this.#choices.length) return layout;
      layout.length = 0;
    }
    return undefined;
  }

  /**
   * For crowded fleets: starts from a known layout, and again and again moves up to three ships. Accepting a
   * move by how many choices it had (Rosenbluth's rule) makes every layout within reach equally likely in the
   * long run.
   */
  #randomWalk(random: Random): Footprint[] {
    const occupancy = new Occupancy();
    const layout = [...this.#example];
    const ships = [...layout.keys()];
    const free = (ship: number): Footprint[] =>
      this.#choices[ship]!.filter((footprint) => occupancy.isFree(footprint));
    for (const footprint of layout) occupancy.claim(footprint);
    for (let step = 0; step < WALK_STEPS; step++) {
      const lifted = random.sample(ships, 1 + random.below(3));
      let odds = 1;
      for (const ship of lifted.toReversed()) {
        occupancy.release(layout[ship]!);
        odds /= free(ship).length;
      }
      const moved: Footprint[] = [];
      for (const ship of lifted) {
        const footprints = free(ship);
        odds *= footprints.length;
        if (odds === 0) break;
        moved.push(random.pick(footprints));
        occupancy.claim(moved.at(-1)!);
      }
      for (const footprint of moved) occupancy.release(footprint);
      const accepted = random.fraction() < odds;
      lifted.forEach((ship, order) => {
        if (accepted) layout[ship] = moved[order]!;
        occupancy.claim(layout[ship]!);
      });
    }
    return layout;
  }
}

/** Turns or mirrors the layout at random, which openings leave to do, and the random walk cannot do to a tight packing. */
function reflect({ size }: Rules, ships: readonly Ship[], random: Random): Ship[] {
  const [mirror, flip, swap] = [
    random.below(2),
    random.below(2),
    size.columns === size.rows ? random.below(2) : 0,
  ];
  const move = symmetriesOf(size)[mirror + 2 * flip + 4 * swap]!;
  return ships.map((ship) => movedShip(ship, move));
}
