import type { Output } from '../system/output.ts';
import { widthOf } from '../view/lines.ts';
import { CURSOR, type Space } from '../view/screen/layout.ts';

const ALTERNATE_SCREEN = { on: '\x1b[?1049h', off: '\x1b[?1049l' };
const WRAPPING = { on: '\x1b[?7h', off: '\x1b[?7l' };
const MOUSE = { on: '\x1b[?1000h\x1b[?1006h', off: '\x1b[?1006l\x1b[?1000l' };
const BRACKETED_PASTE = { on: '\x1b[?2004h', off: '\x1b[?2004l' };
const VISIBLE_CURSOR = { on: '\x1b[?25h', off: '\x1b[?25l' };
/** A terminal that knows this shows all of a frame at once. */
const ALL_AT_ONCE = { begin: '\x1b[?2026h', end: '\x1b[?2026l' };
const CLEAR_SCREEN = '\x1b[H\x1b[2J';
const CLEAR_REST_OF_LINE = '\x1b[K';

const startOfRow = (row: number): string => `\x1b[${row + 1};1H`;

/**
 * The whole window, on the terminal's alternate screen, which leaves nothing in the scrollback.
 * Only the lines that changed are written, and none is erased first, so nothing flickers.
 */
export class Canvas {
  #redraw?: () => void;
  #wantsMouse = false;
  /** The lines on the screen, while the alternate screen is in use. */
  #shown?: readonly string[];
  #hasMouse = false;

  constructor(private readonly output: Output) {}

  get space(): Space {
    return { width: this.output.width, height: this.output.stream.rows || 24 };
  }

  /**
   * Hands the window to a new screen, whose `redraw` is called when the window changes. Its first frame is
   * written whole, which mends whatever a bot has written over the last one.
   */
  use(redraw: () => void, wantsMouse = false): void {
    this.#redraw = redraw;
    this.#shown &&= [];
    this.#wantsMouse = wantsMouse;
  }

  paint(frame: readonly string[]): void {
    const { space } = this;
    const page = frame.slice(-space.height);

    const lines = Array.from({ length: space.height }, (_, row) => page[row] ?? '');
    let text = this.#shown ? '' : ALTERNATE_SCREEN.on + WRAPPING.off + BRACKETED_PASTE.on;
    if (this.#wantsMouse !== this.#hasMouse) text += this.#wantsMouse ? MOUSE.on : MOUSE.off;
    lines.forEach((line, row) => {
      if (line === this.#shown?.[row]) return;
      // In the last column, clearing would take the line's own last character.
      const clear = widthOf(line) < space.width ? CLEAR_REST_OF_LINE : '';
      text += startOfRow(row) + line.replace(CURSOR, '') + clear;
    });
    this.#shown = lines;
    this.#hasMouse = this.#wantsMouse;
    if (text)
      this.output.write(ALL_AT_ONCE.begin + VISIBLE_CURSOR.off + text + placeCursor(lines) + ALL_AT_ONCE.end);
  }

  /** Draws every line anew, for when something else may have changed the screen. */
  readonly repaint = (): void => {
    this.#shown &&= [];
    this.#redraw?.();
  };

  /** Gives the screen back as it was found, until the next `paint`. */
  release(): void {
    if (!this.#shown) return;
    // The clearing is for terminals that have no alternate screen.
    const mouse = this.#hasMouse ? MOUSE.off : '';
    this.#shown = undefined;
    this.#hasMouse = false;
    this.output.write(
      mouse + BRACKETED_PASTE.off + WRAPPING.on + CLEAR_SCREEN + ALTERNATE_SCREEN.off + VISIBLE_CURSOR.on,
    );
  }

  close(): void {
    this.#redraw = undefined;
    this.release();
  }
}

/** Places the cursor by writing the text before it again, which is right however wide the terminal draws each character. */
function placeCursor(lines: readonly string[]): string {
  const row = lines.findIndex((line) => line.includes(CURSOR));
  return row < 0 ? '' : startOfRow(row) + lines[row]!.split(CURSOR)[0] + VISIBLE_CURSOR.on;
}
