// Seas that only illustrate a menu. They have a seed of their own, so showing them does not change a game's `--seed`.

import { STRATEGIES } from '../computer/strategies.ts';
import { Chart } from '../engine/chart.ts';
import { Fleet } from '../engine/fleet.ts';
import { randomLayout } from '../engine/layouts/random-layout.ts';
import type { Level } from '../engine/players.ts';
import { Random } from '../engine/random.ts';
import { type Answers, PRESETS, type Rules } from '../engine/rules.ts';
import type { Sea } from '../view/cells.ts';
import type { Space } from '../view/screen/layout.ts';
import { fittedSea } from '../view/screen/sea.ts';
import type { Session } from './mode.ts';

const SEED = 1;
export const SAMPLE_SHOTS = 25;

/** Some fleet under these rules, before any shot. */
export function sampleFleet(rules: Rules): Sea {
  return { view: new Chart(rules), ships: randomLayout(rules, new Random(SEED)) };
}

export interface Demonstration {
  readonly sea: Sea;
  /** Fires the next shot, if one is left, and says whether it did. */
  fire(): boolean;
}

/** A level's first shots, at a fleet that is the same for all. */
export function demonstrate(level: Level, answers?: Answers): Demonstration {
  const rules = { ...PRESETS.standard, answers };
  const random = new Random(SEED);
  const [view, fleet] = [new Chart(rules), new Fleet(rules, randomLayout(rules, random))];
  let shots = 0;
  return {
    sea: { view, ships: fleet.ships },
    fire(): boolean {
      if (shots === SAMPLE_SHOTS) return false;
      shots++;
      view.mark(fleet.answer(view, STRATEGIES[level].shoot(view, 1, random))[0]!);
      return true;
    },
  };
}

/** A game under way. */
export function sampleBattle(answers?: Answers): Sea {
  const { sea, fire } = demonstrate('casual', answers);
  while (fire());
  return sea;
}

export function captioned({ style }: Session, caption: string, sea: Sea, { width, height }: Space): string[] {
  return [style.colors.dim(caption.slice(0, width)), ...fittedSea(sea, { width, height: height - 1 }, style)];
}
