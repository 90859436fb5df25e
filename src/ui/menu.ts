// Choosing from a list: with the arrow keys, with a click, or by typing a number or the start of a name.

import { type Line, printable, quoted } from '../notation/text.ts';
import type { KeyHint } from '../view/screen/bars.ts';
import { lastOf, type Point, paragraphs, type Space } from '../view/screen/layout.ts';
import { placeAt, withoutMarks } from './clicks.ts';
import {
  describeEntry,
  describeUnavailable,
  drawList,
  drawMenu,
  type MenuEntry,
  type MenuState,
  renderNumbered,
} from './menu-view.ts';
import { type Feed, type Frame, Mode, type ModeEvent, type Page, type Session, type Ui } from './mode.ts';
import { centredPage } from './page.ts';
import type { Key, KeyPress } from './typing.ts';

export interface Choice<Value> extends MenuEntry {
  readonly value: Value;
}

export interface Choosing<Value> {
  readonly message: string;
  /** A function, if the entries can change while the menu is open. Each must then keep its place. */
  readonly choices: readonly Choice<Value>[] | (() => readonly Choice<Value>[]);
  readonly initial?: Value;
  /** What stands above the entries. */
  readonly page?: Page;
  /** Puts a few short entries side by side, to leave the page more lines. */
  readonly inRow?: boolean;
  readonly feed?: Feed<Value>;
  /** The answer that a line stands for although it names no entry, such as `help`. */
  otherAnswer?(line: Line): Value | undefined;
}

const PAGE_STEP = 10;

/** A short menu below a page. Esc gives nothing. */
export class Menu<Value> extends Mode<Value> {
  override readonly takesAnyText = true;
  override readonly takesClicks = true;
  protected current: number;
  #refusal?: string;
  /** What is on the screen, with its entries marked for clicks. */
  #drawn: readonly string[] = [];

  constructor(
    session: Session,
    private readonly choosing: Choosing<Value>,
  ) {
    super(session, choosing.feed);
    this.current = Math.max(
      0,
      this.choices.findIndex(({ value }) => value === choosing.initial),
    );
  }

  protected get choices(): readonly Choice<Value>[] {
    const { choices } = this.choosing;
    return typeof choices === 'function' ? choices() : choices;
  }

  protected get state(): MenuState {
    const { message, inRow } = this.choosing;
    const { choices: entries, current } = this;
    return { message, inRow, entries, current, typed: this.line.text, refusal: this.#refusal };
  }

  get question(): string {
    return `Number [${this.current + 1}]`;
  }

  screen(frame: Frame): readonly string[] {
    this.#drawn = lastOf(this.draw(frame), frame.height);
    return withoutMarks(this.#drawn);
  }

  protected draw(frame: Frame): readonly string[] {
    return drawMenu(this.state, this.choosing.page ?? centredPage([]), frame, this.session.style.colors);
  }

  page(frame: Frame): readonly string[] {
    return [...(this.choosing.page?.(frame) ?? []), ...renderNumbered(this.state, frame.width)];
  }

  protected override *onLine(line: Line): Generator<ModeEvent> {
    const { choices } = this;
    const { text } = line;
    const choice = choices[text.trim() ? placeNamed(choices, text) : this.current];
    if (choice && !choice.unavailable) return this.finish(choice.value);
    const other = choice ? undefined : this.choosing.otherAnswer?.(line);
    if (other !== undefined) return this.finish(other);
    this.#refusal = choice
      ? describeUnavailable(choice)
      : printable(`There is no entry ${quoted(text.trim())}. Type 1 to ${choices.length}, or a name.`);
    yield { kind: 'print', lines: [this.#refusal] };
  }

  protected override *onKey(key: KeyPress): Generator<ModeEvent> {
    const showsRefusal = this.#refusal !== undefined && this.session.style.canPoint;
    this.#refusal = undefined;
    if (key.name === 'escape' && showsRefusal) return;
    if (key.at) return yield* this.#click(key.at);
    const place = this.placeAfter(key.name);
    if (place !== undefined) {
      this.current = place;
      return this.line.set('');
    }
    yield* super.onKey(key);
    const named = this.line.text.trim() ? placeNamed(this.choices, this.line.text) : -1;
    if (named >= 0) this.current = named;
  }

  /** A click on an entry chooses it, as the highlight and Enter would. */
  *#click(at: Point): Generator<ModeEvent> {
    const place = placeAt(this.#drawn, at);
    if (place === undefined) return;
    this.current = place;
    this.line.set('');
    yield { kind: 'enter', text: '' };
  }

  /** Where a key moves the highlight, if it is one that does. */
  protected placeAfter(key: string): number | undefined {
    const { current } = this;
    const count = this.choices.length;
    const [before, after] = [(current + count - 1) % count, (current + 1) % count];
    const places: Record<string, number> = {
      up: before,
      down: after,
      tab: after,
      'wheel-up': Math.max(0, current - 1),
      'wheel-down': Math.min(count - 1, current + 1),
      left: this.choosing.inRow ? before : current,
      right: this.choosing.inRow ? after : current,
      pageup: Math.max(0, current - PAGE_STEP),
      pagedown: Math.min(count - 1, current + PAGE_STEP),
      home: 0,
      end: count - 1,
    };
    return places[key];
  }
}

/** The place of the entry that a number or the start of a name stands for, or -1. */
function placeNamed(entries: readonly MenuEntry[], typed: string): number {
  const text = typed.trim().toLowerCase();
  if (/^\d+$/.test(text)) return Number(text) <= entries.length ? Number(text) - 1 : -1;
  return entries.findIndex(
    ({ name, alias }) => name.toLowerCase().startsWith(text) || alias?.toLowerCase() === text,
  );
}

export function choose<Value>(ui: Ui, choosing: Choosing<Value>): Promise<Value | undefined> {
  return ui.run(new Menu(ui, choosing));
}

export interface ListChoosing<Value> extends Pick<Choosing<Value>, 'message' | 'choices' | 'initial'> {
  readonly title: string;
  /** A few words for the right of the title bar. */
  readonly sign?: string;
  /** Sentences that belong with the list. */
  readonly remarks?: readonly string[];
  /** Drawn beside the list, for the current entry. */
  picture?(value: Value, space: Space): readonly string[];
  /** Moves the current entry's picture on by a step, several times a second. */
  animate?(value: Value): void;
  /** The answer that a key gives at once. A plain terminal has no such keys, so offer an entry too. */
  shortcut?(key: Key, current: Value): Value | undefined;
  /** For the key bar, beyond the keys of every list. */
  readonly keys?: readonly KeyHint[];
}

const ANIMATION_MS = 60;

/** A menu on a screen of its own, under a title bar and beside a picture. */
class ListMenu<Value> extends Menu<Value> {
  constructor(
    session: Session,
    private readonly list: ListChoosing<Value>,
  ) {
    super(session, list);
  }

  get #value(): Value {
    return this.choices[this.current]!.value;
  }

  protected override draw(frame: Frame): readonly string[] {
    const { picture, remarks = [] } = this.list;
    const scene = {
      ...this.list,
      list: this.state,
      notices: [...remarks, ...frame.notices],
      picture: picture && ((space: Space) => picture(this.#value, space)),
    };
    return drawList(scene, frame, this.session.style.colors);
  }

  override page({ width }: Frame): readonly string[] {
    const entries = this.choices.map((entry) => ({ ...entry, name: describeEntry(entry) }));
    return [
      ...paragraphs(this.list.remarks ?? [], width),
      ...renderNumbered({ ...this.state, entries }, width),
    ];
  }

  protected override *onStart(): Generator<ModeEvent> {
    if (this.list.animate && this.session.style.canPoint) yield this.timer(ANIMATION_MS);
  }

  protected override *onTimer(): Generator<ModeEvent> {
    this.list.animate?.(this.#value);
    yield this.timer(ANIMATION_MS);
  }

  protected override *onKey(key: KeyPress): Generator<ModeEvent> {
    const answer = this.list.shortcut?.(key, this.#value);
    if (answer === undefined) return yield* super.onKey(key);
    yield { kind: 'dismiss' };
    this.finish(answer);
  }
}

export function chooseFromList<Value>(ui: Ui, choosing: ListChoosing<Value>): Promise<Value | undefined> {
  return ui.run(new ListMenu(ui, choosing));
}
