import xterm from '@xterm/headless';
import pty from 'node-pty';
import { expect, onTestFinished } from 'vitest';
import { BIN, environment, scratch } from './cli.ts';
import { PATIENCE } from './running.ts';

export const UP = '\x1b[A';
export const DOWN = '\x1b[B';

/** Runs the built command in a pseudo-terminal, whose screen an emulator draws. */
export function openTerminal(args, { columns = 80, rows = 24, env = {}, cwd = scratch(), bin = BIN } = {}) {
  const emulator = new xterm.Terminal({ cols: columns, rows, scrollback: 5000, allowProposedApi: true });
  const variables = environment(env);
  const child = pty.spawn(process.execPath, [bin, ...args], {
    name: variables.TERM,
    cols: columns,
    rows,
    cwd,
    env: variables,
  });
  let raw = '';
  let isOver = false;
  child.onData((data) => {
    raw += data;
    emulator.write(data);
  });
  const exited = new Promise((resolve) =>
    child.onExit(({ exitCode }) => {
      isOver = true;
      emulator.write('', () => resolve(exitCode));
    }),
  );
  onTestFinished(() => void (isOver || child.kill('SIGKILL')));

  const buffer = () => emulator.buffer.active;
  const linesFrom = (first) =>
    Array.from({ length: buffer().length - first }, (_, index) => buffer().getLine(first + index));
  const textOf = (lines, keep = () => true) =>
    lines
      .map((line) =>
        Array.from({ length: columns }, (_, column) => line.getCell(column))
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
