// What a ship's tokens say, once its cells are chosen. They must all agree.

import { type Cell, cellName, sameCell } from '../../engine/grid.ts';
import type { ProblemCode } from '../../engine/problem.ts';
import {
  type Direction,
  isStraight,
  liesAcross,
  type Ship,
  shipBetween,
  shipCells,
  shipFrom,
  shipLength,
  shipName,
} from '../../engine/ship.ts';
import { quoted } from '../text.ts';
import type { Fault, Token } from '../tokens.ts';
import type { CellChoice } from './cells.ts';
import { Details, noDirection } from './details.ts';
import { axisOf, type Heading, namedLength, TRANSPOSED } from './vocabulary.ts';

export interface ShipSpec extends CellChoice {
  readonly name: string;
  readonly length?: number;
  readonly heading?: Heading;
  /** The token that gave the heading. */
  readonly pointer?: Token;
  /** A fault within a cell, which is one even where the rest of the line is only a mark. */
  readonly slip?: Fault;
  /** Absent if the spec has a fault, or leaves the length to the fleet. */
  readonly ship?: Ship;
  readonly fault?: Fault;
}

export interface SpecContext {
  readonly fleet: readonly number[];
  /** Where letters are rows, `horizontal` runs along the numbers, which here is down. */
  readonly isTransposed?: boolean;
  /** From a heading or a key over the ship. */
  readonly name?: string;
}

export function specOf(choice: CellChoice, tokens: readonly Token[], context: SpecContext): ShipSpec {
  const { cells, used, style } = choice;
  const rest = used.length === tokens.length ? [] : tokens.filter((token) => !used.includes(token));
  const details = new Details(choice, rest);
  const { length, stray, pointer, slip } = details;
  const name = context.name ? `${details.name} ${context.name}` : details.name;
  const heading = details.heading && (context.isTransposed ? TRANSPOSED[details.heading] : details.heading);
  const spec = (ship?: Ship, fault?: Fault): ShipSpec => ({
    cells,
    used,
    style,
    name,
    length,
    heading,
    pointer,
    slip,
    ship,
    fault,
  });
  const faulty = (message: string, at = tokens[0]!, code: ProblemCode = 'syntax'): ShipSpec =>
    spec(undefined, { code, message, offset: at.offset });

  if (details.fault) return spec(undefined, details.fault);
  const start = cells[0]!;
  if (cells.length === 1 && heading) {
    const known = length ?? namedLength(name);
    return spec(known ? shipAlong(start, heading, known) : undefined);
  }
  if (cells.length === 1 && length !== 1) {
    const isNamed = stray?.role !== undefined || namedLength(name) !== undefined || /ship|boat/i.test(name);
    if (stray && !(isNamed && !length && context.fleet.includes(1))) return faulty(noDirection(stray), stray);
    if (length)
      return faulty(`the ship at ${cellName(start)} needs a direction, as in ${cellName(start)} vertical`);
  }
  const ship = cells.length > 2 ? shipThrough(cells) : shipBetween(start, cells.at(-1)!);
  if (!ship) {
    const message = `the cells ${quoted(cells.map(cellName).join(' '))} must lie in one row or column, with no gap or repeat`;
    return faulty(message, tokens[0], 'not-straight');
  }
  if (!isStraight(ship)) return spec(ship);
  if (length && length !== shipLength(ship))
    return faulty(`${shipName(ship)} has length ${shipLength(ship)}, not ${length}: mend one of them`);
  const axis = liesAcross(ship) ? 'horizontal' : 'vertical';
  if (heading && shipLength(ship) > 1 && axisOf(heading) !== axis) {
    return faulty(
      `${quoted(pointer!.text)} contradicts the cells ${shipName(ship)}: mend one of them`,
      pointer,
    );
  }
  return spec(ship);
}

/** Whether a spec says one thing, and that could be a ship. */
export function isSound({ fault, ship }: ShipSpec): boolean {
  return !fault && (!ship || isStraight(ship));
}

export function shipAlong(start: Cell, heading: Heading, length: number): Ship {
  const direction: Direction = heading === 'horizontal' ? 'right' : heading === 'vertical' ? 'down' : heading;
  return shipFrom(start, direction, length);
}

function shipThrough(cells: readonly Cell[]): Ship | undefined {
  const sorted = cells.toSorted((a, b) => a.row - b.row || a.column - b.column);
  const ship = shipBetween(sorted[0]!, sorted.at(-1)!);
  const spansThem = isStraight(ship) && shipLength(ship) === cells.length;
  return spansThem && shipCells(ship).every((cell, index) => sameCell(cell, sorted[index]!))
    ? ship
    : undefined;
}
