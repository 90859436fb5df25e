import type { Problem, ProblemError } from '../engine/problem.ts';
import type { Random } from '../engine/random.ts';
import type { Seating } from '../game/seating.ts';
import type { Terminal } from '../io/terminal/prompts.ts';
import type { ReadOptions } from '../notation/board/read.ts';
import type { Preferences } from '../notation/settings.ts';
import { asDrawn } from '../render/screen/lettering.ts';
import { describeProblem } from '../view/problem.ts';
import type { PlayFormat, Style } from '../view/style.ts';

/** How long the computer's reply is held back, in milliseconds. */
export const PACES = { relaxed: 450, normal: 300, instant: 0 } as const;
export type Pace = keyof typeof PACES;

/** What every screen works with. */
export interface Ui {
  readonly terminal: Terminal;
  readonly random: Random;
  readonly format: PlayFormat;
  /** How the command line says that boards and cells are written. */
  readonly reading?: ReadOptions;
  /** Left out where no game is played. */
  readonly seating?: Seating;
  preferences: Preferences;
}

/** Asked for anew at every page, since a window can be resized. */
export function styleOf({ terminal, preferences }: Ui): Style {
  const { colors, width } = terminal;
  return { colors, marks: preferences.marks, letteredRows: preferences.letteredRows, width };
}

const COMPLAINTS_SHOWN = 3;

/** A file's problem speaks of the file's own rows and columns, and any other of those on the screen. */
export function complaint({ terminal, preferences }: Ui, problem: Problem): string {
  const sentence = describeProblem(problem);
  return terminal.colors.red(problem.file ? sentence : asDrawn(sentence, preferences));
}

export function complaints(ui: Ui, error: ProblemError | undefined): string[] {
  const all = error?.problems.map((problem) => complaint(ui, problem)) ?? [];
  const more = all.length > COMPLAINTS_SHOWN ? [`And ${all.length - COMPLAINTS_SHOWN} more.`] : [];
  return [...all.slice(0, COMPLAINTS_SHOWN), ...more.map(ui.terminal.colors.red)];
}
