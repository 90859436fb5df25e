import { type Cell, cellAt } from '../engine/grid.ts';
import type { Random } from '../engine/random.ts';
import type { View } from '../engine/view.ts';

/** Any untried cells. Drawing until one is untried is far cheaper than listing them. */
export function shootEasy({ rules, cells }: View, count: number, random: Random): Cell[] {
  const chosen: number[] = [];
  while (chosen.length < count) {
    const cell = random.below(cells.length);
    if (cells[cell] === 'untried' && !chosen.includes(cell)) chosen.push(cell);
  }
  return chosen.map((cell) => cellAt(rules.size, cell));
}
