import type { Key } from '../../drivers/keys.ts';
import { drawMenu, type Menu } from '../../ui/menu-view.ts';
import type { Page, Space } from '../../view/screen/layout.ts';
import type { Colors } from '../../view/style.ts';
import { type Choice, placeNamed, refusalToChoose } from './choices.ts';
import type { Controls, Screen } from './screen.ts';

const PAGE_STEP = 10;

/** A list to choose from with the arrow keys, a number or a name. Esc gives `undefined`. */
export class MenuScreen<T> implements Screen<T | undefined> {
  #typed = '';
  #refusal?: string;

  constructor(
    private readonly form: Pick<Menu, 'message' | 'inRow'>,
    private readonly choices: readonly Choice<T>[],
    public current: number,
    private readonly page: Page,
    private readonly colors: Colors,
  ) {}

  /** For a screen that takes these keys, but has a view of its own. */
  get state(): Menu {
    const { form, choices: entries, current } = this;
    return { ...form, entries, current, typed: this.#typed, refusal: this.#refusal };
  }

  view(space: Space): string[] {
    return drawMenu(this.state, this.page, space, this.colors);
  }

  onKey({ name, text }: Key, { done }: Controls<T | undefined>): void {
    const typed = this.#typed;
    this.#typed = '';
    this.#refusal = undefined;
    if (text) this.#type(typed + text);
    else if (name === 'backspace') this.#type(typed.slice(0, -1));
    else if (name === 'escape') done(undefined);
    else if (name !== 'enter') this.current = this.#placeAfter(name);
    else {
      const place = typed.trim() ? placeNamed(this.choices, typed) : this.current;
      this.#refusal = refusalToChoose(this.choices, place, typed);
      if (!this.#refusal) done(this.choices[place]!.value);
    }
  }

  #type(typed: string): void {
    this.#typed = typed;
    const place = placeNamed(this.choices, typed);
    if (typed.trim() && place >= 0) this.current = place;
  }

  #placeAfter(key: string): number {
    const { current } = this;
    const count = this.choices.length;
    const places: Record<string, number> = {
      up: (current + count - 1) % count,
      down: (current + 1) % count,
      tab: (current + 1) % count,
      pageup: Math.max(0, current - PAGE_STEP),
      pagedown: Math.min(count - 1, current + PAGE_STEP),
      home: 0,
      end: count - 1,
    };
    const sideways = this.form.inRow ? { left: 'up', right: 'down' }[key] : undefined;
    return places[sideways ?? key] ?? current;
  }
}
