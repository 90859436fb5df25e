import { cellName } from '../../engine/grid.ts';
import { shipLength } from '../../engine/ship.ts';
import { letteredRowsSpec } from '../../notation/ship.ts';

/** With lettered rows, a direction is meant as it is seen. This gives the line that a script would have. */
export function forScript(text: string, letteredRows: boolean): string {
  const spec = letteredRows ? letteredRowsSpec(text) : undefined;
  if (!spec?.heading) return text;
  return `${spec.cells.map(cellName).join(' ')} ${spec.heading} ${spec.ship ? shipLength(spec.ship) : ''}`;
}
