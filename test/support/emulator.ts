// The window of a terminal: an emulator draws what a command writes, and a test reads it and types.
import xterm from '@xterm/headless';
import { expect } from 'vitest';
import { CTRL_D } from './keys.ts';
import { PATIENCE } from './running.ts';

/** A command in a window. It has `write` and `resize`, `onData` for its output, and `exited` for its exit code. */
export function emulate(command, { columns, rows }) {
  const emulator = new xterm.Terminal({ cols: columns, rows, scrollback: 5000, allowProposedApi: true });
  let raw = '';
  let drawn = 0;
  command.onData((data) => {
    raw += data;
    // As a terminal does, it shows a frame only when all of it has come.
    if (raw.lastIndexOf('\x1b[?2026h') > raw.lastIndexOf('\x1b[?2026l')) return;
    emulator.write(raw.slice(drawn));
    drawn = raw.length;
  });
  const exited = command.exited.then(
    (status) => new Promise((resolve) => emulator.write('', () => resolve(status))),
  );

  const buffer = () => emulator.buffer.active;
  const linesFrom = (first) =>
    Array.from({ length: buffer().length - first }, (_, index) => buffer().getLine(first + index));
  const textOf = (lines, keep = () => true) =>
    lines
      .map((line) =>
        Array.from({ length: emulator.cols }, (_, column) => line.getCell(column))
          // A wide character fills two cells, and the second has no width.
          .filter((cell) => cell.getWidth() > 0)
          .map((cell) => (keep(cell) && cell.getChars()) || ' ')
          .join('')
          .trimEnd(),
      )
      .join('\n')
      .trimEnd();
  const screen = () => textOf(linesFrom(buffer().baseY));

  const terminal = {
    exited,
    screen,
    raw: () => raw,
    /** The screen and all that can be scrolled back to. */
    everything: () => textOf(linesFrom(0)),
    /** What is in reverse video. */
    reversed: () =>
      textOf(linesFrom(buffer().baseY), (cell) => cell.isInverse())
        .trim()
        .replace(/\s+/g, ' '),
    /** What a program can leave switched on. A terminal as it was found has none of it. */
    modes: () =>
      Object.entries({
        'alternate screen': buffer().type === 'alternate',
        mouse: emulator.modes.mouseTrackingMode !== 'none',
        'no wrapping': !emulator.modes.wraparoundMode,
        'bracketed paste': emulator.modes.bracketedPasteMode,
        'hidden cursor': raw.lastIndexOf('\x1b[?25l') > raw.lastIndexOf('\x1b[?25h'),
      }).flatMap(([mode, isOn]) => (isOn ? mode : [])),
    /** Presses and releases the left button, on a character that is counted from 0. */
    click: ({ x, y }) => command.write(`\x1b[<0;${x + 1};${y + 1}M\x1b[<0;${x + 1};${y + 1}m`),
    resize(width, height) {
      emulator.resize(width, height);
      command.resize(width, height);
    },
    type: (keys) => command.write(keys),
    /** A terminal pastes line breaks as Enter, and adds brackets only if the program has asked for them. */
    paste(text) {
      const keys = text.replace(/\r?\n/g, '\r');
      command.write(emulator.modes.bracketedPasteMode ? `\x1b[200~${keys}\x1b[201~` : keys);
    },
    /** Presses Ctrl-D, and gives the exit code. */
    leave() {
      command.write(CTRL_D);
      return exited;
    },
    shows: (text) => expect.poll(screen, PATIENCE).toMatch(text),
    /** Types, then waits for the text. */
    async enter(keys, text) {
      command.write(keys);
      await terminal.shows(text);
    },
  };
  return terminal;
}
