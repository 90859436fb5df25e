import type { Cell, Size } from '../engine/grid.ts';
import { cellAfterArrow, cellIn, type Picture } from '../view/screen/viewport.ts';
import type { Key, KeyPress } from './mode.ts';
import { TypedLine } from './typed-line.ts';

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
    private readonly letteredRows: boolean,
  ) {}

  /** Whether the line holds something that was typed. */
  get isTyped(): boolean {
    return this.line.text !== '' && this.line.text !== this.#proposal;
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
