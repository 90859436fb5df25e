import type { Colors } from './colors.ts';

export const MARK_THEMES = ['standard', 'retro'] as const;
export type MarkTheme = (typeof MARK_THEMES)[number];

/** How and where something is drawn. */
export interface Style {
  readonly colors: Colors;
  readonly marks: MarkTheme;
  readonly width: number;
  /** The lines of a screen that a taller page scrolls off. */
  readonly height?: number;
}
