import { shipName } from '../../engine/ship.ts';
import type { Board } from '../../notation/board/write.ts';
import { wrap } from '../../render/lines.ts';
import { renderFleet } from '../../render/waters.ts';
import { styleOf, type Ui } from '../ui.ts';

/** A fleet with some sentences below. The list tells touching ships apart, and serves a screen reader. */
export function showFleet(ui: Ui, heading: string, { rules, ships }: Board, below: readonly string[]): void {
  const { terminal } = ui;
  const grid = ui.format === 'line' ? [] : renderFleet(rules, ships, styleOf(ui));
  const sentences = [`Placed: ${ships.map(shipName).join(' ') || 'none'}`, ...below];
  terminal.page(() => [
    terminal.colors.bold(heading),
    ...grid,
    ...sentences.flatMap((each) => wrap(each, terminal.width, '  ')),
  ]);
}
