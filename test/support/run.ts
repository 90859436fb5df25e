// Runs a command line inside the test's own process, which is much faster than starting the built command.
// The product is not told: its standard streams, environment and folder are replaced where it asks Node for them.
import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import net from 'node:net';
import { Readable } from 'node:stream';
import tty from 'node:tty';
import { onTestFinished, vi } from 'vitest';
import { runCommandLine } from '../../src/command-line.ts';
import { environment, ROOT } from './cli.ts';

let isRunning = false;

/**
 * Takes and gives what `battleship` in cli.ts does. Use that one for what needs a process of its own: signals,
 * a closed pipe, bots, the worker threads of `match` and `tournament`, or a command that might block for ever.
 */
export async function run(args, { input = '', env = {}, cwd = ROOT } = {}) {
  if (isRunning) throw new Error('Commands share this process: await one before running the next.');
  const written = { 1: [], 2: [] };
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
    undoSteps.push(useEnvironment(environment(env)));
    undoSteps.push(pipeStreams(Buffer.from(input), written));
    undoSteps.push(prepareExit());
    syncBuiltinESMExports();
    const status = await runCommandLine(args);
    const [stdout, stderr] = [written[1], written[2]].map((chunks) => Buffer.concat(chunks).toString());
    return { status, stdout, stderr };
  } finally {
    undo();
  }
}

/** Like `map`, for an action that runs a command: each one ends before the next begins. */
export async function mapInTurn(items, action) {
  const results = [];
  for (const item of items) results.push(await action(item));
  return results;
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

/** Makes descriptor 0 a pipe that holds `input`, and collects what is written to 1 and 2. */
function pipeStreams(input, written) {
  const { readSync, writeSync } = fs;
  let position = 0;

  function read(descriptor, ...rest) {
    if (descriptor !== 0) return readSync(descriptor, ...rest);
    const [buffer, offset, length] = rest;
    const count = input.copy(buffer, offset, position, position + length);
    position += count;
    return count;
  }

  function write(descriptor, ...rest) {
    if (!(descriptor in written)) return writeSync(descriptor, ...rest);
    const [buffer, offset] = rest;
    const bytes = Buffer.from(buffer).subarray(offset);
    written[descriptor].push(bytes);
    return bytes.length;
  }

  const stdin = Readable.from([input]);
  const spies = [
    vi.spyOn(fs, 'readSync').mockImplementation(read),
    vi.spyOn(fs, 'writeSync').mockImplementation(write),
    vi.spyOn(tty, 'isatty').mockReturnValue(false),
    vi.spyOn(process, 'stdin', 'get').mockReturnValue(stdin),
  ];
  return () => {
    for (const spy of spies) spy.mockRestore();
  };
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
