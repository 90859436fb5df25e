import type picocolors from 'picocolors';

/** Functions that colour text, or leave it alone where colour is off. */
export type Colors = ReturnType<typeof picocolors.createColors>;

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

export interface ScreenStyle {
  readonly colors: Colors;
  readonly marks: MarkTheme;
  /**
   * Letters go down the side and numbers along the top, as in the boxed game. Only the picture is turned
   * over: every cell keeps its name, so B7 is B7 on the screen, at the prompt and in the record.
   */
  readonly letteredRows: boolean;
}
