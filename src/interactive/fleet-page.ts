import type { Rules } from '../engine/rules.ts';
import { type Ship, shipName } from '../engine/ship.ts';
import { joined, wrap } from '../render/layout.ts';
import { renderFleet } from '../render/waters.ts';
import { styleOf, type Ui } from './ui.ts';

/** Draws a fleet, or lists it for a screen reader, with some sentences below. */
export function showFleet(
  ui: Ui,
  heading: string,
  rules: Rules,
  ships: readonly Ship[],
  below: readonly string[],
): void {
  const { terminal } = ui;
  const fit = (sentence: string): string[] => wrap(sentence, terminal.width, '  ');
  const fleet =
    ui.format === 'line'
      ? fit(`Placed: ${ships.map(shipName).join(', ') || 'none'}.`)
      : renderFleet(rules, ships, styleOf(ui));
  terminal.page(joined([terminal.colors.bold(heading), ...fleet, ...below.flatMap(fit)]));
}
