// Choosing from a list, on a screen of its own or by number.

import type { Key } from '../../drivers/keys.ts';
import { type Choice, startingPlace } from '../../io/terminal/choices.ts';
import { MenuScreen } from '../../io/terminal/menu-screen.ts';
import type { Controls } from '../../io/terminal/screen.ts';
import { detailInWords, drawList, type ListScene } from '../../ui/menu-view.ts';
import { type Page, type Space, textPage } from '../../view/screen/layout.ts';
import { showPage } from '../show-page.ts';
import type { Ui } from '../ui.ts';

export interface Picking<T> extends Omit<ListScene, 'list' | 'picture'> {
  readonly message: string;
  readonly items: readonly Choice<T>[];
  readonly initial?: T;
  /** Drawn beside the list, for the current item. */
  picture?(value: T, space: Space): readonly string[];
  /** The answer that a key gives at once, if any. A plain terminal has no such keys: offer an item too. */
  shortcut?(key: Key, current: T): T | undefined;
}

/** Gives nothing on Esc. */
export function pick<T>({ terminal }: Ui, picking: Picking<T>): Promise<T | undefined> {
  const { message, items, initial, picture, shortcut, notices = [] } = picking;
  if (!terminal.redraws) {
    terminal.page(textPage(notices));
    return terminal.choose(message, items.map(inOneLine), { initial });
  }
  const menu = new MenuScreen({ message }, items, startingPlace(items, initial), () => [], terminal.colors);
  const current = (): T => items[menu.current]!.value;
  return terminal.run({
    view: (space) =>
      drawList(
        { ...picking, list: menu.state, picture: picture && ((room) => picture(current(), room)) },
        space,
        terminal.colors,
      ),
    onKey(key: Key, controls: Controls<T | undefined>): void {
      const answer = shortcut?.(key, current());
      if (answer === undefined) menu.onKey(key, controls);
      else controls.done(answer);
    },
  });
}

function inOneLine<T>(item: Choice<T>): Choice<T> {
  const { name, detail, description } = item;
  const words = detail ? `${name}: ${detailInWords(item)}` : name;
  return { ...item, name: description ? `${words} - ${description}` : words };
}

/** On a plain terminal too it waits, or else the menu would push the page out of sight. */
export async function showPageFromMenu(ui: Ui, page: Page): Promise<void> {
  await showPage(ui, page, 'go back');
  if (!ui.terminal.redraws) await ui.terminal.pause('Press Enter to go back.');
}
