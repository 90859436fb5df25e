import { LEVELS, type Level } from '../../computer/strategies.ts';
import type { PresetName, Rules } from '../../engine/rules.ts';
import { presetOf } from '../../notation/settings.ts';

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
