import { type Cell, cellName } from '../engine/grid.ts';
import { missingLengths, positionProblems } from '../engine/layouts/judge.ts';
import { completeLayout } from '../engine/layouts/random-layout.ts';
import { fail, locate, ProblemError } from '../engine/problem.ts';
import type { Random } from '../engine/random.ts';
import type { Rules } from '../engine/rules.ts';
import { covers, type Ship, shipLength, shipName } from '../engine/ship.ts';
import { type CellNumbering, parseCell } from '../notation/cell.ts';
import { parseShip } from '../notation/ship.ts';
import { contentOf, contentStart, type Line } from '../notation/text.ts';
import { keywordOf } from '../notation/vocabulary.ts';

const LIFT = /^\s*lift\s+(\S.*)/i;

/** One fleet being placed, a line at a time. A line that is refused changes nothing. */
export class Placement {
  #ships: readonly Ship[];

  constructor(
    readonly rules: Rules,
    ships: readonly Ship[] = [],
  ) {
    this.#ships = ships;
  }

  get ships(): readonly Ship[] {
    return this.#ships;
  }

  /** The lengths still to place, longest first. */
  get missing(): number[] {
    return missingLengths(this.rules, this.#ships);
  }

  get isComplete(): boolean {
    return this.#ships.length === this.rules.fleet.length;
  }

  /** Takes a ship, `undo`, `lift` with a cell, or `random`. */
  enter(line: Line, random: Random, numbering: CellNumbering = {}): void {
    const text = contentOf(line);
    const keyword = keywordOf(line);
    const lifted = LIFT.exec(text)?.[1];
    locate(contentStart(line), () => {
      if (keyword === 'undo') this.#undo();
      else if (lifted) this.#lift(parseCell(lifted));
      else if (keyword === 'randomize') this.#fill(random);
      else if (this.isComplete) fail('fleet', 'the fleet is complete, so this is one ship too many');
      else this.#add(parseShip(text, this.missing, { ...numbering, size: this.rules.size }));
    });
  }

  /** Takes back all ships but the first so many. */
  keepFirst(count: number): void {
    this.#ships = this.#ships.slice(0, count);
  }

  #undo(): void {
    if (this.#ships.length === 0) fail('syntax', 'there is no ship to take back');
    this.#ships = this.#ships.slice(0, -1);
  }

  #lift(cell: Cell): void {
    const left = this.#ships.filter((ship) => !covers(ship, cell));
    if (left.length === this.#ships.length) fail('syntax', `there is no ship on ${cellName(cell)} to lift`);
    this.#ships = left;
  }

  #fill(random: Random): void {
    const fixed = this.#ships;
    try {
      const drawn = completeLayout(this.rules, random, { fixed });
      // The new ships go last, where `undo` finds them.
      this.#ships = [...fixed, ...drawn.filter((ship) => !fixed.includes(ship))];
    } catch (error) {
      if (!(error instanceof ProblemError) || fixed.length === 0) throw error;
      fail(error.code, `found no room for ${this.missing.join(',')} beside the ships placed: undo one`);
    }
  }

  #add(ship: Ship): void {
    const problems = positionProblems(this.rules, this.#ships, ship);
    if (problems.length > 0) throw new ProblemError(problems.slice(0, 1));
    const length = shipLength(ship);
    if (!this.missing.includes(length)) {
      const advice = length === 1 ? `; add a direction, as in "${shipName(ship)} vertical"` : '';
      fail(
        'fleet',
        `${shipName(ship)} has length ${length}, but still to place are ${this.missing.join(',')}${advice}`,
      );
    }
    this.#ships = [...this.#ships, ship];
  }
}
