import { type Choice, Menu } from '../../ui/menu.ts';
import type { Frame, Session } from '../../ui/mode.ts';
import { type Column, columnsOf, placesIn } from './columns-view.ts';
import { drawTitleScreen, renderTitle } from './title-view.ts';

/** The menu below the title. Its groups stand in columns where the window is wide enough. */
export class TitleMenu<Value> extends Menu<Value> {
  constructor(session: Session, choices: readonly Choice<Value>[], initial: Value) {
    super(session, { message: 'Menu', choices, initial });
  }

  protected override draw(frame: Frame): readonly string[] {
    return drawTitleScreen({ list: this.state, notices: frame.notices }, frame, this.session.style.colors);
  }

  override page(frame: Frame): readonly string[] {
    const { colors, format } = this.session.style;
    // A screen reader gets the name alone.
    return [...renderTitle(frame.width, format === 'line' ? 0 : frame.height, colors), ...super.page(frame)];
  }

  /** Up and down go through all entries in their order. Left and right cross to the next column, and wrap. */
  protected override placeAfter(key: string): number | undefined {
    const step = { left: -1, right: 1 }[key];
    if (!step) return super.placeAfter(key);
    const columns = columnsOf(this.choices, this.session.style.width);
    const from = columns.findIndex((column) => column.includes(this.current));
    const to = (from + step + columns.length) % columns.length;
    return nearestEntry(columns[to]!, columns[from]!.indexOf(this.current));
  }
}

/** The place of the column's entry that stands closest to a row. */
function nearestEntry(column: Column, row: number): number {
  const distance = (place: number): number => Math.abs(column.indexOf(place) - row);
  return placesIn(column).sort((a, b) => distance(a) - distance(b))[0]!;
}
