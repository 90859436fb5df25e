import { cellName } from '../../engine/grid.ts';
import { refusalOf } from '../../engine/problem.ts';
import type { Direction } from '../../engine/ship.ts';
import { sketchShip, statedLength } from '../../notation/ship.ts';

const TURNED: Record<Direction, Direction> = { right: 'down', down: 'right', left: 'up', up: 'left' };

/** With lettered rows, a direction is meant as it is seen. This gives the line that a script would have. */
export function forScript(text: string, letteredRows: boolean): string {
  let turned = text;
  if (!letteredRows) return turned;
  refusalOf(() => {
    const sketch = sketchShip(text);
    const { cells, direction } = sketch;
    if (cells.length === 1 && direction)
      turned = `${cellName(cells[0]!)} ${TURNED[direction]} ${statedLength(sketch) ?? ''}`;
  });
  return turned;
}
