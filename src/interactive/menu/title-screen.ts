import {
  drawTitleScreen,
  hasTwoColumns,
  renderTitle,
  type TitleScene,
} from '../../features/menu/title-view.ts';
import type { Choice } from '../../io/terminal/choices.ts';
import { MenuScreen } from '../../io/terminal/menu-screen.ts';
import { paragraphs } from '../../view/screen/layout.ts';
import type { Ui } from '../ui.ts';

/** Asks for an entry of either column, below the title. Gives nothing on Esc. */
export function chooseAtTitle<T>(
  { terminal, format }: Ui,
  columns: readonly [readonly Choice<T>[], readonly Choice<T>[]],
  initial: T,
  notices: readonly string[],
): Promise<T | undefined> {
  const { colors } = terminal;
  const choices = columns.flat();
  if (!terminal.redraws) {
    terminal.page(({ width, height }) => [
      ...renderTitle(width, format === 'line' ? 0 : height, colors),
      ...paragraphs(notices, width),
    ]);
    return terminal.choose('Menu', choices, { initial });
  }
  const place = choices.findIndex(({ value }) => value === initial);
  const menu = new MenuScreen({ message: 'Menu' }, choices, place, () => [], colors);
  const scene = (): TitleScene => ({ list: menu.state, firstColumn: columns[0].length, notices });
  return terminal.run<T | undefined>({
    view: (space) => drawTitleScreen(scene(), space, colors),
    onKey(key, controls): void {
      const from = menu.current;
      menu.onKey(key, controls);
      if (!hasTwoColumns(scene(), terminal.width, colors)) return;
      menu.current = placeAfter(key.name, from, columns[0].length, columns[1].length) ?? menu.current;
    },
  });
}

/** Up and down go round in a column, and left and right cross to the other. */
function placeAfter(key: string, place: number, first: number, second: number): number | undefined {
  const [start, length] = place < first ? [0, first] : [first, second];
  const row = place - start;
  const across = place < first ? first + Math.min(row, second - 1) : Math.min(row, first - 1);
  const places: Record<string, number> = {
    up: start + ((row + length - 1) % length),
    down: start + ((row + 1) % length),
    left: across,
    right: across,
  };
  return places[key];
}
