import type { Output } from '../system/output.ts';
import { widthOf } from '../view/lines.ts';
import { CURSOR, type Page, type Space } from '../view/screen/layout.ts';

const ALTERNATE_SCREEN = { on: '\x1b[?1049h', off: '\x1b[?1049l' };
const WRAPPING = { on: '\x1b[?7h', off: '\x1b[?7l' };
const MOUSE = { on: '\x1b[?1000h\x1b[?1006h', off: '\x1b[?1006l\x1b[?1000l' };
const VISIBLE_CURSOR = { on: '\x1b[?25h', off: '\x1b[?25l' };
/** A terminal that knows this shows all of a frame at once. */
const FRAME = { begin: '\x1b[?2026h', end: '\x1b[?2026l' };
const CLEAR_SCREEN = '\x1b[H\x1b[2J';
const CLEAR_REST_OF_LINE = '\x1b[K';

const startOfRow = (row: number): string => `\x1b[${row + 1};1H`;

/**
 * The whole window, on the terminal's alternate screen, which leaves nothing in the scrollback.
 * Only the lines that changed are written, and none is erased first, so nothing flickers.
 */
export class Canvas {
  #page?: Page;
  #wantsMouse = false;
  /** The lines on the screen, while the alternate screen is in use. */
  #shown?: readonly string[];
  #hasMouse = false;

  constructor(private readonly output: Output) {}

  get space(): Space {
    return { width: this.output.width, height: this.output.stream.rows || 24 };
  }

  /** Sets what `paint` draws from now on. It starts with every line, which mends what a bot wrote over them. */
  use(page: Page, wantsMouse = false): void {
    this.#page = page;
    this.#shown &&= [];
    this.#wantsMouse = wantsMouse;
  }

  paint(): void {
    if (!this.#page) return;
    const { space } = this;
    const page = this.#page(space).slice(-space.height);
    const lines = Array.from({ length: space.height }, (_, row) => page[row] ?? '');
    let text = this.#shown ? '' : ALTERNATE_SCREEN.on + WRAPPING.off;
    if (this.#wantsMouse !== this.#hasMouse) text += this.#wantsMouse ? MOUSE.on : MOUSE.off;
    lines.forEach((line, row) => {
      if (line === this.#shown?.[row]) return;
      // In the last column, clearing would take the line's own last character.
      const clear = widthOf(line) < space.width ? CLEAR_REST_OF_LINE : '';
      text += startOfRow(row) + line.replace(CURSOR, '') + clear;
    });
    this.#shown = lines;
    this.#hasMouse = this.#wantsMouse;
    if (text) this.output.write(FRAME.begin + VISIBLE_CURSOR.off + text + placeCursor(lines) + FRAME.end);
  }

  /** Draws every line anew, for when something else may have changed the screen. */
  readonly repaint = (): void => {
    this.#shown &&= [];
    this.paint();
  };

  /** Gives the screen back as it was found, until the next `paint`. */
  release(): void {
    if (!this.#shown) return;
    // The clearing is for terminals that have no alternate screen.
    const mouse = this.#hasMouse ? MOUSE.off : '';
    this.#shown = undefined;
    this.#hasMouse = false;
    this.output.write(mouse + WRAPPING.on + CLEAR_SCREEN + ALTERNATE_SCREEN.off + VISIBLE_CURSOR.on);
  }

  close(): void {
    this.#page = undefined;
    this.release();
  }
}

/** Writing the text before the cursor again finds its place, however wide the characters are. */
function placeCursor(lines: readonly string[]): string {
  const row = lines.findIndex((line) => line.includes(CURSOR));
  return row < 0 ? '' : startOfRow(row) + lines[row]!.split(CURSOR)[0] + VISIBLE_CURSOR.on;
}
