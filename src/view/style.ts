import type picocolors from 'picocolors';
import type { MarkTheme, Theme } from '../notation/settings.ts';

/** Functions that colour text, or leave it alone where colour is off. */
export type Colors = ReturnType<typeof picocolors.createColors>;

/** How a game is told: in grids, in sentences, or in JSON events. */
export const PLAY_FORMATS = ['grid', 'line', 'json'] as const;
export type PlayFormat = (typeof PLAY_FORMATS)[number];

/** How and where something is drawn. */
export interface Style {
  readonly colors: Colors;
  readonly marks: MarkTheme;
  /** The pieces that the full screen draws a sea from. Plain grids are always ASCII. */
  readonly theme: Theme;
  /** Whether a file or a program gets it, and not a terminal. */
  readonly isPiped?: boolean;
  /** The columns that there are. */
  readonly width: number;
  /**
   * Letters go down the side and numbers along the top, as in the boxed game. Only the picture is turned
   * over: every cell keeps its name, so B7 is B7 on the screen, at the prompt and in the record.
   */
  readonly letteredRows: boolean;
}
