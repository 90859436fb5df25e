import { type Choice, Menu } from '../../ui/menu.ts';
import type { Frame, Session } from '../../ui/mode.ts';
import { drawTitleScreen, hasTwoColumns, renderTitle, type TitleScene } from './title-view.ts';

/** The menu below the title. Its entries stand in two columns where the window is wide enough. */
export class TitleMenu<Value> extends Menu<Value> {
  readonly #firstColumn: number;

  constructor(
    session: Session,
    columns: readonly [readonly Choice<Value>[], readonly Choice<Value>[]],
    initial: Value,
  ) {
    super(session, { message: 'Menu', choices: columns.flat(), initial });
    this.#firstColumn = columns[0].length;
  }

  override screen(frame: Frame): readonly string[] {
    return drawTitleScreen(this.#scene(frame.notices), frame, this.session.style.colors);
  }

  override page(frame: Frame): readonly string[] {
    const { colors, format } = this.session.style;
    // A screen reader gets the name alone.
    return [...renderTitle(frame.width, format === 'line' ? 0 : frame.height, colors), ...super.page(frame)];
  }

  /** Up and down go round in a column, and left and right cross to the other. */
  protected override placeAfter(key: string): number | undefined {
    const { width, colors } = this.session.style;
    if (!hasTwoColumns(this.#scene([]), width, colors)) return super.placeAfter(key);
    const [first, second] = [this.#firstColumn, this.choices.length - this.#firstColumn];
    const isInFirst = this.current < first;
    const [start, length] = isInFirst ? [0, first] : [first, second];
    const row = this.current - start;
    const across = isInFirst ? first + Math.min(row, second - 1) : Math.min(row, first - 1);
    const places: Record<string, number> = {
      up: start + ((row + length - 1) % length),
      down: start + ((row + 1) % length),
      left: across,
      right: across,
    };
    return places[key] ?? super.placeAfter(key);
  }

  #scene(notices: readonly string[]): TitleScene {
    return { list: this.state, firstColumn: this.#firstColumn, notices };
  }
}
