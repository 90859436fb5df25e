import { LEVELS, type Level, type Occupant, type OccupantKind } from '../../engine/players.ts';
import type { PresetName, Rules } from '../../engine/rules.ts';
import { pick } from '../../interactive/menu/pick.ts';
import type { Ui } from '../../interactive/ui.ts';
import type { Choice } from '../../io/terminal/choices.ts';
import { presetOf } from '../../notation/rules.ts';
import { recall, remember } from '../../store/remembered.ts';
import { captioned, type Demonstration, demonstrate, SAMPLE_SHOTS } from '../../ui/samples.ts';
import { rulesName } from '../../view/names.ts';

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

interface Portrait {
  readonly manner: string;
  /** The mean shots to sink a random fleet. docs/menu.md has the method, and a test holds them. */
  readonly shots?: Partial<Record<PresetName, number>>;
  /** In place of a figure, where that depends on the person. */
  readonly trait?: string;
}

/** `density` is a baseline for bots, and no opponent for people. */
const PORTRAITS: Readonly<Record<string, Portrait>> = {
  easy: { manner: 'Fires at random', shots: { standard: 96, classic: 95, russian: 96 } },
  casual: {
    manner: 'Hunts at random and finishes what it hits, as a beginner does',
    shots: { standard: 69, classic: 65, russian: 92 },
  },
  normal: {
    manner: 'Hunts on a checkerboard, then finishes each ship',
    shots: { standard: 55, classic: 50, russian: 58 },
  },
  hard: { manner: 'Plays the odds, and hides well', shots: { standard: 49, classic: 44, russian: 56 } },
  admiral: { manner: 'Plays the odds, and learns your habits from game to game', trait: 'adapts to you' },
};

export const OFFERED_LEVELS: readonly Level[] = LEVELS.filter((level) => level in PORTRAITS);

export function mannerOf(level: Level): string {
  return PORTRAITS[level]!.manner;
}

/** Nothing where no figure was measured for these rules. */
export function usualShots(level: Level, rules: Rules): number | undefined {
  const preset = presetOf(rules);
  return preset && PORTRAITS[level]?.shots?.[preset];
}

export function traitOf(level: Level): string | undefined {
  return PORTRAITS[level]!.trait;
}
