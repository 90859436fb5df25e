import { type Cell, cellName, offBoard } from '../../engine/grid.ts';
import { positionProblems } from '../../engine/layouts/judge.ts';
import { type Problem, unlessRefused } from '../../engine/problem.ts';
import {
  covers,
  distance,
  isStraight,
  liesAcross,
  placements,
  type Ship,
  shipFrom,
  shipLength,
} from '../../engine/ship.ts';
import type { Placement } from '../../game/placement.ts';
import { parseCell } from '../../notation/cell.ts';
import { letteredRowsSpec, parseShip } from '../../notation/ship.ts';

/** The ship about to be placed: where it starts, which way it lies, and the line that would place it. */
export class Ghost {
  start: Cell = { column: 0, row: 0 };
  #direction: 'right' | 'down';
  #length?: number;

  constructor(
    private readonly placement: Placement,
    private readonly letteredRows: boolean,
  ) {
    this.#direction = letteredRows ? 'down' : 'right';
  }

  /** The length of the ship that was lifted or typed, or else of the next one. There is none once the fleet is complete. */
  get length(): number | undefined {
    const { missing } = this.placement;
    return missing.find((length) => length === this.#length) ?? missing[0];
  }

  get ship(): Ship | undefined {
    const { length } = this;
    return length === undefined ? undefined : shipFrom(this.start, this.#direction, length);
  }

  get refusal(): Problem | undefined {
    const { ship, placement } = this;
    return ship && positionProblems(placement.rules, placement.ships, ship)[0];
  }

  /** The placed ship that its start lies on. */
  get shipBelow(): Ship | undefined {
    return this.placement.ships.find((ship) => covers(ship, this.start));
  }

  /** The placed ship that it points at, or runs into, or else the latest. */
  get shipToLift(): Ship | undefined {
    const { ship, placement } = this;
    return (
      this.shipBelow ??
      placement.ships.find((each) => ship && distance(each, ship) === 0) ??
      placement.ships.at(-1)
    );
  }

  /** Such as `B7 vertical`. A ship that is not the next in the fleet says its length. */
  get line(): string {
    const { length, start } = this;
    if (length === undefined) return this.shipBelow ? `lift ${cellName(start)}` : '';
    const way = (this.#direction === 'down') === this.letteredRows ? 'horizontal' : 'vertical';
    return `${cellName(start)} ${way}${length === this.placement.missing[0] ? '' : ` ${length}`}`;
  }

  turn(): void {
    this.#direction = this.#direction === 'down' ? 'right' : 'down';
  }

  become(ship: Ship): void {
    this.start = ship.from;
    this.#length = shipLength(ship);
    if (this.#length > 1) this.#direction = liesAcross(ship) ? 'right' : 'down';
  }

  /** Moves to what is being typed, as soon as that names a cell or a ship. */
  follow(text: string): void {
    const { rules, missing } = this.placement;
    this.#length = undefined;
    const cell = unlessRefused(() => parseCell(text));
    const ship = !cell && unlessRefused(() => parseShip(forScript(text, this.letteredRows), missing));
    if (cell && !offBoard(rules.size, cell)) this.start = cell;
    if (ship && isStraight(ship) && !offBoard(rules.size, ship.from)) this.become(ship);
  }

  /** Goes to the nearest place where it would not be refused, if there is one. */
  findRoom(): void {
    const { ship, start } = this;
    const { rules, ships } = this.placement;
    if (!ship || !this.refusal) return;
    const isTurned = (other: Ship): boolean => liesAcross(other) !== liesAcross(ship);
    const cost = (other: Ship): number =>
      Math.abs(other.from.column - start.column) +
      Math.abs(other.from.row - start.row) +
      (isTurned(other) ? 3 : 0);
    const nearest = placements(rules.size, shipLength(ship))
      .sort((a, b) => cost(a) - cost(b))
      .find((other) => positionProblems(rules, ships, other).length === 0);
    if (nearest) this.become(nearest);
  }
}

/** With lettered rows, a direction is meant as it is seen. This gives the line that a script would have. */
export function forScript(text: string, letteredRows: boolean): string {
  const spec = letteredRows ? letteredRowsSpec(text) : undefined;
  if (!spec?.heading) return text;
  return `${spec.cells.map(cellName).join(' ')} ${spec.heading} ${spec.ship ? shipLength(spec.ship) : ''}`;
}
