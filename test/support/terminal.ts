// Runs a command in a terminal, inside the test's own process.
import { PassThrough } from 'node:stream';
import tty from 'node:tty';
import { onTestFinished, vi } from 'vitest';
import { Keyboard } from '../../src/drivers/keyboard.ts';
import { Output } from '../../src/system/output.ts';
import { environment, scratch } from './cli.ts';
import { emulate } from './emulator.ts';
import { runInProcess } from './in-process.ts';

// The source takes seconds to compile. That is done now, so that it does not use up the wait for the first screen.
import.meta.glob(['../../src/drivers/*.ts', '../../src/features/*/*command.ts'], { eager: true });

/** Only one command can run at a time, so `await terminal.leave()` before the next. The end of a test does that too. */
export function openTerminal(args, { columns = 80, rows = 24, env = {}, cwd = scratch() } = {}) {
  const variables = environment(env);
  const input = Object.assign(new PassThrough(), { isTTY: true, setRawMode: () => input });
  // A prompt ends the stream that it wrote to, unless `_isStdio` marks that as a standard one.
  const output = Object.assign(new PassThrough({ encoding: 'utf8' }), {
    isTTY: true,
    _isStdio: true,
    columns,
    rows,
  });
  const command = {
    // The system adds a carriage return to every line feed, even in raw mode.
    onData: (listener) => output.on('data', (text) => listener(text.replaceAll('\n', '\r\n'))),
    write: (keys) => void input.write(keys),
    resize: (columns, rows) => Object.assign(output, { columns, rows }).emit('resize'),
    exited: runInProcess(args, { variables, cwd, connectStreams: () => terminalStreams(input, output) }),
  };
  const terminal = { ...emulate(command, { columns, rows }), home: variables.BATTLESHIP_HOME };
  onTestFinished(terminal.leave);
  return terminal;
}

/** Makes the standard streams those of a terminal, and returns a function that restores them. */
function terminalStreams(input, output) {
  const spies = [
    vi.spyOn(process, 'stdin', 'get').mockReturnValue(input),
    vi.spyOn(process, 'stdout', 'get').mockReturnValue(output),
    vi.spyOn(process, 'stderr', 'get').mockReturnValue(output),
    vi.spyOn(tty, 'isatty').mockReturnValue(true),
    // An `Output` asks Node only once, and an earlier command in this process may have run on pipes.
    vi.spyOn(Output.prototype, 'isTerminal', 'get').mockReturnValue(true),
  ];
  return () => {
    dropUntakenKeys();
    for (const spy of spies) spy.mockRestore();
  };
}

/** Keys that a command never took last as long as its process, and would reach the next command. */
function dropUntakenKeys() {
  const keyboard = new Keyboard(() => {});
  keyboard.waiting.length = 0;
  keyboard.close();
}
