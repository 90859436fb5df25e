// Runs a command on pipes, inside the test's own process.
import fs from 'node:fs';
import { Readable } from 'node:stream';
import tty from 'node:tty';
import { vi } from 'vitest';
import { environment, ROOT } from './cli.ts';
import { runInProcess } from './in-process.ts';

/**
 * Takes and gives what `battleship` in cli.ts does. Use that one for what needs a process of its own: signals,
 * a closed pipe, bots, the worker threads of `match` and `tournament`, or a command that might block for ever.
 */
export async function run(args, { input = '', env = {}, cwd = ROOT } = {}) {
  const written = { 1: [], 2: [] };
  const connectStreams = () => pipeStreams(Buffer.from(input), written);
  const status = await runInProcess(args, { variables: environment(env), cwd, connectStreams });
  const [stdout, stderr] = [written[1], written[2]].map((chunks) => Buffer.concat(chunks).toString());
  return { status, stdout, stderr };
}

/** Like `map`, for an action that runs a command: each one ends before the next begins. */
export async function mapInTurn(items, action) {
  const results = [];
  for (const item of items) results.push(await action(item));
  return results;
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
