// Runs a build's command in this process, which is many times quicker than starting Node for it.
// The bundle is loaded once, with stand-ins for `process`, stdin, stdout and stderr, and only its entry runs again.
import { EventEmitter, once } from 'node:events';
import fs from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { Readable } from 'node:stream';
import { compileFunction, constants } from 'node:vm';

const MODULE_PARAMETERS = ['exports', 'require', 'module', '__filename', '__dirname', 'process'];

/** The input that the running command has not read yet, and what it has written to each descriptor. */
let unread;
let written;

const write = (descriptor, data) => written[descriptor].push(Buffer.from(data));

/** Like the real `process` in all but these properties, which `runInProcess` sets for each run. */
const ownProcess = Object.create(
  process,
  Object.getOwnPropertyDescriptors({
    ...new EventEmitter(),
    argv: undefined,
    env: undefined,
    exitCode: undefined,
    stdin: undefined,
    stdout: { write: (text) => write(1, text) },
    stderr: { write: (text) => write(2, text) },
  }),
);

const ownFs = {
  ...fs,
  readSync(descriptor, buffer, offset, length, position) {
    if (descriptor !== 0) return fs.readSync(descriptor, buffer, offset, length, position);
    const count = unread.copy(buffer, offset, 0, length);
    unread = unread.subarray(count);
    return count;
  },
  writeSync(descriptor, buffer, offset, ...rest) {
    if (!written[descriptor]) return fs.writeSync(descriptor, buffer, offset, ...rest);
    write(descriptor, buffer.subarray(offset));
    return buffer.length - offset;
  },
};

const STAND_INS = { process: ownProcess, fs: ownFs, tty: { isatty: () => false } };
const modules = new Map();

/** Node's `require` for a file of a bundle, except that it hands out the stand-ins. */
function load(path) {
  if (modules.has(path)) return modules.get(path).exports;
  const module = { exports: {} };
  modules.set(path, module);
  const require = (name) =>
    name.startsWith('.')
      ? load(join(dirname(path), name))
      : (STAND_INS[name.replace('node:', '')] ?? createRequire(path)(name));
  const evaluate = compileFunction(fs.readFileSync(path, 'utf8'), MODULE_PARAMETERS, {
    filename: path,
    importModuleDynamically: constants.USE_MAIN_CONTEXT_DEFAULT_LOADER,
  });
  evaluate(module.exports, require, module, path, dirname(path), ownProcess);
  return module.exports;
}

/** Gives what `spawnSync` would. Only one run may be under way, and nothing else may be waiting. */
export async function runInProcess(build, args, { input, cwd, env }) {
  const entry = join(build, 'dist/cli.cjs');
  const argv = [process.execPath, entry, ...args];
  Object.assign(ownProcess, { argv, env, exitCode: undefined, stdin: Readable.from([input]) });
  unread = input;
  written = { 1: [], 2: [] };
  const previousFolder = process.cwd();
  process.chdir(cwd);

  modules.delete(entry);
  setImmediate(load, entry);
  // The run is over when a process of its own would end: when nothing is left to wait for.
  await once(process, 'beforeExit');

  ownProcess.emit('exit');
  ownProcess.removeAllListeners();
  process.chdir(previousFolder);
  const [stdout, stderr] = [written[1], written[2]].map((chunks) => Buffer.concat(chunks));
  return { status: ownProcess.exitCode ?? 0, stdout, stderr };
}
