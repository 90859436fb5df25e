import type { Screen } from '../io/terminal/screen.ts';
import { above, type Page } from '../view/screen/layout.ts';
import type { Ui } from './ui.ts';

const FOOT_LINES = 2;

/** Shows a page until it has been read. One that is taller than the window scrolls. */
export async function showPage({ terminal }: Ui, page: Page, leaving = 'go on'): Promise<void> {
  if (!terminal.redraws) return terminal.page(page);
  let [first, last, room] = [0, 0, 0];
  const screen: Screen<void> = {
    view(space): string[] {
      room = Math.max(1, space.height - FOOT_LINES);
      const lines = page({ ...space, height: room });
      last = Math.max(0, lines.length - room);
      first = Math.min(first, last);
      const hint =
        last === 0
          ? `Press Enter to ${leaving}.`
          : `${first < last ? 'Down for more' : 'Up for more'}, Enter to ${leaving}.`;
      return above(() => lines.slice(first), ['', terminal.colors.dim(hint)], space);
    },
    onKey(key, { done }): void {
      const step = { up: -1, down: 1, pageup: -room, pagedown: room }[key.name];
      if (step && last > 0) first = Math.max(0, Math.min(first + step, last));
      else {
        // What is typed belongs to the prompt that comes next.
        if (key.text?.trim()) terminal.retype(key.text);
        done();
      }
    },
  };
  await terminal.run(screen);
}
