// Choosing whom to play against, with a portrait of each level.
import { LEVELS, type Level, type Occupant, type OccupantKind } from '../../engine/players.ts';
import type { PresetName, Rules } from '../../engine/rules.ts';
import { presetOf } from '../../notation/rules.ts';
import { recall, remember } from '../../store/remembered.ts';
import { type Choice, pick } from '../../ui/menu.ts';
import type { Ui } from '../../ui/mode.ts';
import { captioned, type Demonstration, demonstrate, SAMPLE_SHOTS } from '../../ui/samples.ts';
import { rulesName } from '../../view/names.ts';

type Rival = Level | 'human';

interface Portrait {
  readonly name: string;
  readonly manner: string;
  /** The mean shots to sink a random fleet. docs/menu.md has the method, and a test checks them. */
  readonly shots?: Partial<Record<PresetName, number>>;
  /** In place of a figure, where that depends on the person. */
  readonly trait?: string;
}

/** `density` is a baseline for bots, and no opponent for people. */
const PORTRAITS: Readonly<Record<string, Portrait>> = {
  easy: {
    name: 'Easy computer',
    manner: 'Fires at random',
    shots: { standard: 96, classic: 95, russian: 96 },
  },
  casual: {
    name: 'Casual computer',
    manner: 'Hunts at random and finishes what it hits, as a beginner does',
    shots: { standard: 69, classic: 65, russian: 92 },
  },
  normal: {
    name: 'Normal computer',
    manner: 'Hunts on a checkerboard, then finishes each ship',
    shots: { standard: 55, classic: 50, russian: 58 },
  },
  hard: {
    name: 'Hard computer',
    manner: 'Plays the odds, and hides well',
    shots: { standard: 49, classic: 44, russian: 56 },
  },
  admiral: {
    name: 'Admiral computer',
    manner: 'Plays the odds, and learns your habits from game to game',
    trait: 'adapts to you',
  },
};

export const OFFERED_LEVELS: readonly Level[] = LEVELS.filter((level) => level in PORTRAITS);

/** Nothing where no figure was measured for these rules. */
export function usualShots(level: Level, rules: Rules): number | undefined {
  const preset = presetOf(rules);
  return preset && PORTRAITS[level]?.shots?.[preset];
}

/** Starts at `usual`, or else at the last opponent. */
export async function chooseOpponent(
  ui: Ui,
  rules: Rules,
  usual?: OccupantKind,
): Promise<Occupant | undefined> {
  const last = recall().memory.opponent;
  const choices: Choice<Rival>[] = [
    ...OFFERED_LEVELS.map((level) => levelChoice(level, rules)),
    { value: 'human', name: 'Second player', alias: 'human', description: 'Two people at this keyboard' },
  ];
  const samples: Partial<Record<Level, Demonstration>> = {};
  const sampleOf = (level: Level): Demonstration => (samples[level] ??= demonstrate(level));
  const hasFigures = OFFERED_LEVELS.some((level) => usualShots(level, rules));
  const kind = await pick<Rival>(ui, {
    title: 'New game',
    sign: `${rulesName(rules)} rules`,
    message: 'Play against',
    choices,
    remarks: hasFigures ? ['The figure is how many shots it needs to sink a fleet.'] : [],
    initial: choices.find(({ value }) => value === (usual ?? last))?.value ?? 'normal',
    picture: (level, space) =>
      level === 'human'
        ? []
        : captioned(ui, `A sample: its first ${SAMPLE_SHOTS} shots`, sampleOf(level).sea, space),
    // The shots fall one by one. All at once, they would hold up the keys.
    animate: (level) => level !== 'human' && sampleOf(level).fire(),
  });
  // If the folder cannot be written, the game that follows says so.
  if (kind && kind !== last) remember({ opponent: kind });
  return kind && { kind };
}

function levelChoice(level: Level, rules: Rules): Choice<Rival> {
  const { name, manner, trait } = PORTRAITS[level]!;
  const shots = usualShots(level, rules);
  return { value: level, name, detail: shots ? `about ${shots} shots` : trait, description: manner };
}
