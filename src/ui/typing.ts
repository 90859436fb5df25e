// Keys, and the line at a prompt that they fill: by typing, or by pointing at a sea.

import type { Cell, Size } from '../engine/grid.ts';
import { clamp } from '../engine/numbers.ts';
import { CELL_PATTERN, cellOnGrid } from '../notation/cell.ts';
import type { Typing } from '../view/screen/bars.ts';
import type { Point } from '../view/screen/layout.ts';
import { cellIn, type Picture } from '../view/screen/picture.ts';
import { cellAfterArrow } from '../view/screen/viewport.ts';

export interface Key {
  /**
   * `text` for a character or a paste, `click` for the left mouse button, and otherwise such as `enter`,
   * `escape`, `tab`, `backspace`, `up`, `pagedown`, `wheel-up`, `ctrl-p` or `alt-b`.
   */
  readonly name: string;
  readonly text?: string;
  /** Where on the screen a `click` fell. */
  readonly at?: Point;
}

/** The full screen sends every key. A plain terminal edits the line by itself, and sends lines and Esc. */
export interface KeyPress extends Key {
  readonly kind: 'key';
  /** The line as this key would leave it, if the mode has no other use for the key. */
  readonly edited: Typing;
  /** The keys that were typed ahead, and wait behind this one. */
  readonly waiting: readonly Key[];
}

const HISTORY_STEPS: Record<string, number> = { 'ctrl-p': -1, 'ctrl-n': 1, up: -1, down: 1 };

/** Reading a longer line anew at every key would make a paste slow. */
export const LONGEST_FOLLOWED = 200;

/** What is typed at a prompt, with the lines that were entered before. */
export class TypedLine implements Typing {
  text = '';
  cursor = 0;
  readonly #history: string[] = [];
  #recalled = 0;

  set(text: string, cursor = text.length): void {
    this.text = text;
    this.cursor = cursor;
  }

  /** Lets a key go through the history, or else edit the line. */
  edit({ name, edited }: Pick<KeyPress, 'name' | 'edited'>): void {
    const step = HISTORY_STEPS[name];
    if (step) {
      this.#recalled = clamp(this.#recalled + step, 0, this.#history.length);
      this.set(this.#history[this.#recalled] ?? '');
    } else this.set(edited.text, edited.cursor);
  }

  /** Takes the text, and remembers it. */
  submit(): string {
    const { text } = this;
    if (text.trim() && text !== this.#history.at(-1)) this.#history.push(text);
    this.#recalled = this.#history.length;
    this.set('');
    return text;
  }
}

/** The line with more text at its cursor. */
export function withText({ text, cursor }: Typing, more: string): Typing {
  return { text: text.slice(0, cursor) + more + text.slice(cursor), cursor: cursor + more.length };
}

const LEADING_CELL = new RegExp(String.raw`^\s*${CELL_PATTERN}\b`, 'i');

/**
 * A prompt's line that can be filled by pointing at a sea, as well as by typing. What pointing writes is
 * only a proposal: the next character typed replaces it.
 */
export class Pointer {
  readonly line = new TypedLine();
  /** What is on the screen, which says where a click falls. */
  picture?: Picture;
  #proposal?: string;

  constructor(
    protected readonly size: Size,
    protected readonly letteredRows: boolean,
  ) {}

  /** Whether the line holds something that was typed. */
  get isTyped(): boolean {
    return this.line.text !== '' && this.line.text !== this.#proposal;
  }

  /** The cell that a line such as `B7 hit` or `B6-B8 ship` begins with. */
  get leadingCell(): Cell | undefined {
    return cellOnGrid(LEADING_CELL.exec(this.line.text)?.[0] ?? '', this.size);
  }

  propose(text: string): void {
    this.#proposal = text;
    this.line.set(text);
  }

  /** The cell that an arrow key leads to, or that a click falls on. */
  cellFor({ name, at }: Key, from: Cell): Cell | undefined {
    if (at) return this.picture && cellIn(this.picture, at);
    return cellAfterArrow(from, name, this.size, this.letteredRows);
  }

  /** The same, for a mode whose aim is kept apart from its line. There Enter aims at a cell that is typed alone. */
  aimFor(key: Key, from: Cell): Cell | undefined {
    if (key.name === 'enter') return cellOnGrid(this.line.text, this.size);
    return this.isTyped && isSideways(key) ? undefined : this.cellFor(key, from);
  }

  /** For a key that does not point. After a space, a proposal is kept and can be added to. */
  type(key: KeyPress): void {
    const { text } = key;
    const before = this.line.text;
    if (text?.trim() && !this.isTyped) this.line.set(text);
    else this.line.edit(key);
    if (text || this.line.text !== before) this.#proposal = undefined;
  }
}

/** In words that were typed, these keys move the cursor. */
export function isSideways({ name }: Key): boolean {
  return name === 'left' || name === 'right';
}
