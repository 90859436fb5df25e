// Runs a command line inside the test's own process, which is much faster than starting the built command.
// The product is not told: its standard streams, environment and folder are replaced where it asks Node for them.

import { syncBuiltinESMExports } from 'node:module';
import net from 'node:net';
import { onTestFinished, vi } from 'vitest';
import { runCommandLine } from '../../src/command-line.ts';

let isRunning = false;

/** Gives the exit code. `connectStreams` replaces the standard streams, and returns a function that restores them. */
export async function runInProcess(args, { variables, cwd, connectStreams }) {
  if (isRunning) throw new Error('Commands share this process: let one end before running the next.');
  const undoSteps = [];
  const undo = () => {
    while (undoSteps.length > 0) undoSteps.pop()();
    syncBuiltinESMExports();
    isRunning = false;
  };
  // A command that outlasts its test must not take the following tests with it.
  onTestFinished(undo);
  try {
    isRunning = true;
    undoSteps.push(enterFolder(cwd));
    undoSteps.push(useEnvironment(variables));
    undoSteps.push(connectStreams());
    undoSteps.push(prepareExit());
    syncBuiltinESMExports();
    return await runCommandLine(args);
  } finally {
    undo();
  }
}

// Each function below changes the process, and returns a function that changes it back.

function enterFolder(folder) {
  const previous = process.cwd();
  process.chdir(folder);
  return () => process.chdir(previous);
}

function useEnvironment(variables) {
  const previous = { ...process.env };
  setEnvironment(variables);
  return () => setEnvironment(previous);
}

/** Changes `process.env` in place, since Node's own functions, such as `homedir`, would not see a new object. */
function setEnvironment(variables) {
  for (const name of Object.keys(process.env)) if (!(name in variables)) delete process.env[name];
  Object.assign(process.env, variables);
}

/** Stands in for the end of a process, which drops its listeners, and frees the sockets that lock its saved games. */
function prepareExit() {
  const { exitCode } = process;
  const listeners = [];
  const noteListener = (event, listener) => listeners.push([event, listener]);
  const listen = vi.spyOn(net.Server.prototype, 'listen');
  process.exitCode = undefined;
  process.on('newListener', noteListener);
  return () => {
    process.off('newListener', noteListener);
    for (const [event, listener] of listeners) process.off(event, listener);
    for (const server of listen.mock.contexts) server.close();
    listen.mockRestore();
    process.exitCode = exitCode;
  };
}
