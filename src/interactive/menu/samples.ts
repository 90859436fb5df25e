// Seas that only illustrate a menu. They draw on no game's chance, so `--seed` means the same with or without them.
import { type Level, STRATEGIES } from '../../computer/strategies.ts';
import { Fleet } from '../../engine/fleet.ts';
import { randomLayout } from '../../engine/layouts/random-layout.ts';
import { Random } from '../../engine/random.ts';
import { PRESETS, type Rules } from '../../engine/rules.ts';
import { Chart } from '../../engine/view.ts';
import type { Space } from '../../render/screen/layout.ts';
import { fittedSea } from '../../render/screen/sea/sea.ts';
import type { Sea } from '../../render/screen/sea/tiles.ts';
import { styleOf, type Ui } from '../ui.ts';

const SEED = 1;
export const SAMPLE_SHOTS = 25;

/** Some fleet under these rules, before any shot. */
export function sampleFleet(rules: Rules): Sea {
  return { view: new Chart(rules), ships: randomLayout(rules, new Random(SEED)) };
}

/** One and the same fleet, after a level's first shots at it. */
export function sampleBattle(level: Level): Sea {
  const rules = PRESETS.standard;
  const random = new Random(SEED);
  const [view, fleet] = [new Chart(rules), new Fleet(rules, randomLayout(rules, random))];
  for (let shot = 0; shot < SAMPLE_SHOTS; shot++) {
    for (const answer of fleet.answer(view, STRATEGIES[level].shoot(view, 1, random))) view.mark(answer);
  }
  return { view, ships: fleet.ships };
}

export function captioned(ui: Ui, caption: string, sea: Sea, { width, height }: Space): string[] {
  return [
    ui.terminal.colors.dim(caption.slice(0, width)),
    ...fittedSea(sea, { width, height: height - 1 }, styleOf(ui)),
  ];
}
