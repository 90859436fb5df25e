// Runs the built command as a process of its own, in a pseudo-terminal. This is slow, so it is for what
// terminal.ts cannot show: signals, job control, a closed window, and two commands at once.
import pty from 'node-pty';
import { onTestFinished } from 'vitest';
import { BIN, environment, scratch } from './cli.ts';
import { emulate } from './emulator.ts';

export function spawnTerminal(args, { bin = BIN, ...options } = {}) {
  return runInTerminal(process.execPath, [bin, ...args], options);
}

export function runInTerminal(program, args, { columns = 80, rows = 24, env = {}, cwd = scratch() } = {}) {
  const variables = environment(env);
  const child = pty.spawn(program, args, { name: variables.TERM, cols: columns, rows, cwd, env: variables });
  let isOver = false;
  const exited = new Promise((resolve) =>
    child.onExit(({ exitCode, signal }) => {
      isOver = true;
      resolve(signal ? 128 + signal : exitCode);
    }),
  );
  onTestFinished(() => void (isOver || child.kill('SIGKILL')));
  return {
    ...emulate(Object.assign(child, { exited }), { columns, rows }),
    home: variables.BATTLESHIP_HOME,
    /** Closes the window. */
    hangUp: () => child.destroy(),
    kill: (signal) => child.kill(signal),
  };
}
