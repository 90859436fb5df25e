import type { Colors } from './colors.ts';

export const MARK_THEMES = ['standard', 'retro'] as const;
export type MarkTheme = (typeof MARK_THEMES)[number];

/** How and where something is drawn. */
export interface Style {
  readonly colors: Colors;
  readonly marks: MarkTheme;
  readonly width: number;
  /** Letters go down the side and numbers along the top. Only a person at a prompt can ask for that. */
  readonly letteredRows?: boolean;
}
