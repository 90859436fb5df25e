import type { TypedLine } from '../../ui/typed-line.ts';
import { drawQuestion } from '../../view/screen/bars.ts';
import type { Page } from '../../view/screen/layout.ts';
import type { Colors } from '../../view/style.ts';
import type { Screen } from './screen.ts';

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
