// Bar charts. They are drawn in `#`, so that they read without colour too.
import type { Colors } from '../../colors.ts';
import { lastOf } from '../budget.ts';
import type { Space } from '../layout.ts';
import { tinted } from '../palette.ts';

const WIDEST_COLUMN = 4;

/** Wins, then losses. Neither is ever rounded away. */
export function drawShare(won: number, played: number, width: number, colors: Colors): string {
  const rounded = Math.round((width * won) / played);
  const filled = Math.max(Math.min(rounded, width - Number(won < played)), Number(won > 0));
  return tinted('#'.repeat(filled), 'victory', colors) + tinted('.'.repeat(width - filled), 'defeat', colors);
}

/** A column for each of the latest values that fit, on a scale from the least of them to the most. */
export function drawColumns(all: readonly number[], { width, height }: Space, colors: Colors): string[] {
  const labelWidth = String(all.reduce((a, b) => Math.max(a, b))).length;
  const room = width - labelWidth - 2;
  const values = lastOf(all, room >> 1);
  const column = Math.min(WIDEST_COLUMN, Math.floor(room / values.length)) - 1;
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const rows = least === most ? 1 : height;
  const heightOf = (value: number): number =>
    1 + Math.round(((value - least) / (most - least || 1)) * (rows - 1));
  return Array.from({ length: rows }, (_, line) => {
    const level = rows - line;
    const label = level === rows ? most : level === 1 ? least : '';
    const bars = values.map((value) =>
      heightOf(value) < level
        ? ' '.repeat(column)
        : tinted('#'.repeat(column), value === least ? 'victory' : 'solid', colors),
    );
    return `${colors.dim(`${String(label).padStart(labelWidth)} |`)}${bars.join(' ')}`;
  });
}
