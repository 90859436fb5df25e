import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { BIN, battleship, fixture, scratch } from './cli.ts';
import { isRunning } from './running.ts';

export const bot = (name) => `"${process.execPath}" "${fixture(`bots/${name}.mjs`)}"`;
export const builtIn = (level) => `"${process.execPath}" "${BIN}" bot ${level}`;
export const match = (...args) => JSON.parse(battleship(['match', '--json', '--seed', '1', ...args]).stdout);

/** Variables that make the bots note their processes, and a way to ask which still run. */
export function watchProcesses() {
  const file = join(scratch({ pids: '' }), 'pids');
  const pids = () => readFileSync(file, 'utf8').split('\n').filter(Boolean).map(Number);
  return { env: { BOT_PIDS: file }, pids, survivors: () => pids().filter(isRunning) };
}
