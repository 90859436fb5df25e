import type { Level } from '../../computer/strategies.ts';
import type { Occupant, OccupantKind } from '../../engine/occupant.ts';
import type { Rules } from '../../engine/rules.ts';
import type { Choice } from '../../io/terminal/choices.ts';
import { rulesName } from '../../render/names.ts';
import { recall, remember } from '../memory.ts';
import type { Ui } from '../ui.ts';
import { mannerOf, OFFERED_LEVELS, traitOf, usualShots } from './levels.ts';
import { pick } from './pick.ts';
import { captioned, type Demonstration, demonstrate, SAMPLE_SHOTS } from './samples.ts';

type Opponent = Level | 'human';

/** A sample's shots fall one by one. All at once, they would hold up the keys. */
const SHOT_MS = 60;

/** Starts at `usual`, or else at the last opponent. */
export async function chooseOpponent(
  ui: Ui,
  rules: Rules,
  usual?: OccupantKind,
): Promise<Occupant | undefined> {
  const last = recall().memory.opponent;
  const items: Choice<Opponent>[] = [
    ...OFFERED_LEVELS.map((level) => levelItem(level, rules)),
    { value: 'human', name: 'Second player', alias: 'human', description: 'Two people at this keyboard' },
  ];
  const samples: Partial<Record<Level, Demonstration>> = {};
  let shown: Demonstration | undefined;
  const timer = setInterval(() => shown?.fire() && ui.terminal.redraw(), SHOT_MS);
  const kind = await pick<Opponent>(ui, {
    title: 'New game',
    sign: `${rulesName(rules)} rules`,
    message: 'Play against',
    items,
    notices: OFFERED_LEVELS.some((level) => usualShots(level, rules))
      ? ['The figure is how many shots it needs to sink a fleet.']
      : [],
    initial: items.find(({ value }) => value === (usual ?? last))?.value ?? 'normal',
    picture(level, space): string[] {
      if (level === 'human') return [];
      shown = samples[level] ??= demonstrate(level);
      return captioned(ui, `A sample: its first ${SAMPLE_SHOTS} shots`, shown.sea, space);
    },
  }).finally(() => clearInterval(timer));
  // If the folder cannot be written, the game that follows says so.
  if (kind && kind !== last) remember({ opponent: kind });
  return kind && { kind };
}

function levelItem(level: Level, rules: Rules): Choice<Opponent> {
  const shots = usualShots(level, rules);
  return {
    value: level,
    name: `${level[0]!.toUpperCase()}${level.slice(1)} computer`,
    detail: shots ? `about ${shots} shots` : traitOf(level),
    description: mannerOf(level),
  };
}
