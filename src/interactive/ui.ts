import type { ProblemError } from '../engine/problem.ts';
import type { Random } from '../engine/random.ts';
import type { Terminal } from '../io/terminal/terminal.ts';
import type { ReadOptions } from '../notation/board/read.ts';
import { describeProblem } from '../render/problem.ts';
import type { MarkTheme, Style } from '../render/style.ts';
import type { PlayFormat } from '../render/transcript/transcript.ts';
import type { Seating } from '../session/seats/seating.ts';

/** What every screen works with. */
export interface Ui {
  readonly terminal: Terminal;
  readonly random: Random;
  readonly format: PlayFormat;
  readonly letters?: ReadOptions['letters'];
  /** Left out where no game is played. */
  readonly seating?: Seating;
  marks: MarkTheme;
}

/** Asked for anew at every page, since a window can be resized. */
export function styleOf({ terminal, marks }: Ui): Style {
  return { colors: terminal.colors, marks, width: terminal.width, height: terminal.height };
}

const COMPLAINTS_SHOWN = 3;

export function complaints({ terminal }: Ui, error: ProblemError | undefined): string[] {
  const all = error?.problems.map(describeProblem) ?? [];
  const more = all.length > COMPLAINTS_SHOWN ? [`And ${all.length - COMPLAINTS_SHOWN} more.`] : [];
  return [...all.slice(0, COMPLAINTS_SHOWN), ...more].map((text) => terminal.colors.red(text));
}
