import { type Cell, cellIndex } from '../engine/grid.ts';
import { cellsIn, stateOf, type View } from '../engine/view.ts';
import { renderGrid } from './grid.ts';
import type { Style } from './style.ts';
import { drawCell } from './waters.ts';

export const HEAT_CELL_WIDTH = 2;

/** From cold to hot, by a cell's share of the best chance. */
const SHADES = ['blue', 'cyan', 'green', 'yellow', 'red'] as const;

/** Each untried cell's chance in percent. 0 is kept for where no ship can be, and the best are set apart. */
export function renderHeat(view: View, chances: readonly number[], style: Style): string[] {
  const { colors } = style;
  const { size } = view.rules;
  const chanceOf = (cell: Cell): number => chances[cellIndex(size, cell)]!;
  const rounded = (chance: number): number => chance && Math.min(99, Math.max(1, Math.round(100 * chance)));
  const best = Math.max(...cellsIn(view, 'untried').map(chanceOf));
  const draw = (cell: Cell): string => {
    if (stateOf(view, cell) !== 'untried') return ` ${drawCell({ view }, cell, style)}`;
    const chance = chanceOf(cell);
    const text = String(rounded(chance)).padStart(HEAT_CELL_WIDTH);
    if (chance === 0) return colors.dim(text);
    const shaded = colors[SHADES[Math.ceil((chance / best) * SHADES.length) - 1]!](text);
    return rounded(chance) === rounded(best) ? colors.inverse(shaded) : shaded;
  };
  return renderGrid(size, draw, style, HEAT_CELL_WIDTH);
}
