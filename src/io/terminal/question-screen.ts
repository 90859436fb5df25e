import type { Colors } from '../../render/colors.ts';
import type { Page } from '../../render/screen/layout.ts';
import { drawQuestion } from '../../render/screen/prompt-line.ts';
import type { Screen } from './screen.ts';
import type { TypedLine } from './typed-line.ts';

/** A question below a page, answered with a line. Esc gives `undefined`. */
export function questionScreen(
  message: string,
  line: TypedLine,
  page: Page,
  colors: Colors,
): Screen<string | undefined> {
  return {
    line,
    view: (space) => drawQuestion(message, line, page, space, colors),
    onKey({ name }, { done, edit }): void {
      if (name === 'enter') done(line.submit());
      else if (name === 'escape') done(undefined);
      else edit();
    },
  };
}
