// A ship of length n crosses one of every n-th diagonal, so those cells are enough to find it.
import { cellAt, type Size } from '../engine/grid.ts';
import type { Random } from '../engine/random.ts';

/** Those of the cells that lie on every `period`-th diagonal, with the diagonals chosen to take the fewest. */
export function cheapestLattice(
  size: Size,
  cells: readonly number[],
  period: number,
  random: Random,
): number[] {
  const lattices = Array.from({ length: 2 * period }, (): number[] => []);
  for (const cell of cells) {
    const { column, row } = cellAt(size, cell);
    lattices[(row + column) % period]!.push(cell);
    lattices[period + ((row + size.columns - column) % period)]!.push(cell);
  }
  const usable = lattices.filter(({ length }) => length > 0);
  if (usable.length === 0) return [];
  const fewest = Math.min(...usable.map(({ length }) => length));
  return random.pick(usable.filter(({ length }) => length === fewest));
}
