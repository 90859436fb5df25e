import { type Cell, cellName, type Size, sameCell } from './grid.ts';

/** A ship by its two ends, the top or left one first. */
export interface Ship {
  readonly from: Cell;
  readonly to: Cell;
}

export type Direction = 'right' | 'down' | 'left' | 'up';

const STEPS: Record<Direction, Cell> = {
  right: { column: 1, row: 0 },
  down: { column: 0, row: 1 },
  left: { column: -1, row: 0 },
  up: { column: 0, row: -1 },
};

export function shipBetween(a: Cell, b: Cell): Ship {
  return (a.row - b.row || a.column - b.column) <= 0 ? { from: a, to: b } : { from: b, to: a };
}

export function shipFrom(start: Cell, direction: Direction, length: number): Ship {
  const { column, row } = STEPS[direction];
  return shipBetween(start, {
    column: start.column + column * (length - 1),
    row: start.row + row * (length - 1),
  });
}

/** The smallest rectangle that holds these cells. It is a ship if they lie in one line. */
export function shipAround(cells: readonly Cell[]): Ship {
  const [columns, rows] = [cells.map(({ column }) => column), cells.map(({ row }) => row)];
  return {
    from: { column: Math.min(...columns), row: Math.min(...rows) },
    to: { column: Math.max(...columns), row: Math.max(...rows) },
  };
}

/** Every way to lay a ship of this length over a cell. Some may run over an edge. */
export function shipsThrough({ column, row }: Cell, length: number): Ship[] {
  const ships = Array.from({ length }, (_, back) => [
    shipFrom({ column: column - back, row }, 'right', length),
    shipFrom({ column, row: row - back }, 'down', length),
  ]).flat();
  return length === 1 ? ships.slice(0, 1) : ships;
}

export function movedShip({ from, to }: Ship, move: (cell: Cell) => Cell): Ship {
  return shipBetween(move(from), move(to));
}

/** For a ship from a cache that goes to a caller, who might change it. */
export function copyOfShip({ from, to }: Ship): Ship {
  return { from: { column: from.column, row: from.row }, to: { column: to.column, row: to.row } };
}

export function shipName({ from, to }: Ship): string {
  return sameCell(from, to) ? cellName(from) : `${cellName(from)}-${cellName(to)}`;
}

export function shipLength({ from, to }: Ship): number {
  return Math.max(Math.abs(to.column - from.column), to.row - from.row) + 1;
}

/** Whether it lies in one row, as a ship of one cell does. */
export function liesAcross({ from, to }: Ship): boolean {
  return from.row === to.row;
}

export function isStraight({ from, to }: Ship): boolean {
  return from.column === to.column || from.row === to.row;
}

export function sameShip(a: Ship, b: Ship): boolean {
  return sameCell(a.from, b.from) && sameCell(a.to, b.to);
}

export function shipCells({ from, to }: Ship): Cell[] {
  const cells: Cell[] = [];
  for (let row = from.row; row <= to.row; row++) {
    for (let column = from.column; column <= to.column; column++) cells.push({ column, row });
  }
  return cells;
}

/** Steps between two ships, a diagonal counting as one: 0 if they overlap, 1 if they touch. */
export function distance(a: Ship, b: Ship): number {
  const across = Math.max(a.from.column - b.to.column, b.from.column - a.to.column);
  const down = Math.max(a.from.row - b.to.row, b.from.row - a.to.row);
  return Math.max(across, down, 0);
}

export function covers({ from, to }: Ship, { column, row }: Cell): boolean {
  return column >= from.column && column <= to.column && row >= from.row && row <= to.row;
}

/** The rectangle of a ship and the cells around it, given by its corners as a ship is by its ends. */
export function surroundings({ columns, rows }: Size, { from, to }: Ship): Ship {
  return {
    from: { column: Math.max(0, from.column - 1), row: Math.max(0, from.row - 1) },
    to: { column: Math.min(columns - 1, to.column + 1), row: Math.min(rows - 1, to.row + 1) },
  };
}

/** The order in which a fleet is written: longest first, then from the left and the top. */
export function sortedFleet(ships: readonly Ship[]): Ship[] {
  return ships.toSorted(
    (a, b) => shipLength(b) - shipLength(a) || a.from.column - b.from.column || a.from.row - b.from.row,
  );
}

/** Every way to lay one ship of this length on an empty grid. */
export function placements({ columns, rows }: Size, length: number): Ship[] {
  const ships: Ship[] = [];
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) {
      if (column + length <= columns) ships.push(shipFrom({ column, row }, 'right', length));
      if (length > 1 && row + length <= rows) ships.push(shipFrom({ column, row }, 'down', length));
    }
  }
  return ships;
}
