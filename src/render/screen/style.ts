import type { Colors } from '../colors.ts';
import type { MarkTheme } from '../style.ts';

export interface ScreenStyle {
  readonly colors: Colors;
  readonly marks: MarkTheme;
  /**
   * Letters go down the side and numbers along the top, as in the boxed game. Only the picture is turned
   * over: every cell keeps its name, so B7 is B7 on the screen, at the prompt and in the record.
   */
  readonly letteredRows: boolean;
}
