import xterm from '@xterm/headless';
import pty from 'node-pty';
import { expect, onTestFinished } from 'vitest';
import { BIN, environment, scratch } from './cli.ts';
import { PATIENCE } from './running.ts';

export const UP = '\x1b[A';
export const DOWN = '\x1b[B';
export const RIGHT = '\x1b[C';
export const LEFT = '\x1b[D';
export const ESCAPE = '\x1b';
export const BACKSPACE = '\x7f';

/** Runs the built command in a pseudo-terminal, whose screen an emulator draws. */
export function openTerminal(args, { bin = BIN, ...options } = {}) {
  return runInTerminal(process.execPath, [bin, ...args], options);
}

export function runInTerminal(program, args, { columns = 80, rows = 24, env = {}, cwd = scratch() } = {}) {
  const emulator = new xterm.Terminal({ cols: columns, rows, scrollback: 5000, allowProposedApi: true });
  const variables = environment(env);
  const child = pty.spawn(program, args, {
    name: variables.TERM,
    cols: columns,
    rows,
    cwd,
    env: variables,
  });
  let raw = '';
  let drawn = 0;
  let isOver = false;
  child.onData((data) => {
    raw += data;
    // As a terminal does, it shows a frame only when all of it has come.
    if (raw.lastIndexOf('\x1b[?2026h') > raw.lastIndexOf('\x1b[?2026l')) return;
    emulator.write(raw.slice(drawn));
    drawn = raw.length;
  });
  const exited = new Promise((resolve) =>
    child.onExit(({ exitCode, signal }) => {
      isOver = true;
      emulator.write('', () => resolve(signal ? 128 + signal : exitCode));
    }),
  );
  onTestFinished(() => void (isOver || child.kill('SIGKILL')));

  const buffer = () => emulator.buffer.active;
  const linesFrom = (first) =>
    Array.from({ length: buffer().length - first }, (_, index) => buffer().getLine(first + index));
  const textOf = (lines, keep = () => true) =>
    lines
      .map((line) =>
        Array.from({ length: emulator.cols }, (_, column) => line.getCell(column))
          .map((cell) => (keep(cell) && cell.getChars()) || ' ')
          .join('')
          .trimEnd(),
      )
      .join('\n')
      .trimEnd();
  const screen = () => textOf(linesFrom(buffer().baseY));

  const terminal = {
    home: variables.BATTLESHIP_HOME,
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
        'hidden cursor': raw.lastIndexOf('\x1b[?25l') > raw.lastIndexOf('\x1b[?25h'),
      }).flatMap(([mode, isOn]) => (isOn ? mode : [])),
    /** Presses and releases the left button, on a character that is counted from 0. */
    click: ({ x, y }) => child.write(`\x1b[<0;${x + 1};${y + 1}M\x1b[<0;${x + 1};${y + 1}m`),
    resize(width, height) {
      emulator.resize(width, height);
      child.resize(width, height);
    },
    /** Closes the window. */
    hangUp: () => child.destroy(),
    type: (keys) => child.write(keys),
    kill: (signal) => child.kill(signal),
    shows: (text) => expect.poll(screen, PATIENCE).toMatch(text),
    /** Types, then waits for the text. */
    async enter(keys, text) {
      child.write(keys);
      await terminal.shows(text);
    },
  };
  return terminal;
}
