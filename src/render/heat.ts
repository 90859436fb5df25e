import type { View } from '../engine/view.ts';
import { renderGrid } from './grid.ts';
import { chanceOutOf } from './numbers.ts';
import type { Style } from './style.ts';
import { drawCells } from './waters.ts';

/** From cold to hot, by a cell's share of the best chance. */
const SHADES = ['blue', 'cyan', 'green', 'yellow', 'red'] as const;

/** Only 100 takes a third digit. */
export function heatCellWidth({ cells }: View, chances: readonly number[]): number {
  return chances.some((chance, index) => chance === 1 && cells[index] === 'untried') ? 3 : 2;
}

/** Each untried cell's chance in percent. 0 is kept for where no ship can be, and the best are set apart. */
export function renderHeat(view: View, chances: readonly number[], style: Style): string[] {
  const { colors } = style;
  const rounded = (chance: number): number => chanceOutOf(100, chance);
  const width = heatCellWidth(view, chances);
  const best = Math.max(...chances.filter((_, index) => view.cells[index] === 'untried'));
  const cells = drawCells({ view }, style).map((mark, index) => {
    if (view.cells[index] !== 'untried') return ' '.repeat(width - 1) + mark;
    const chance = chances[index]!;
    const text = String(rounded(chance)).padStart(width);
    if (chance === 0) return colors.dim(text);
    const shaded = colors[SHADES[Math.ceil((chance / best) * SHADES.length) - 1]!](text);
    return rounded(chance) === rounded(best) ? colors.inverse(shaded) : shaded;
  });
  return renderGrid(view.rules.size, cells, style, width);
}
