import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { expect, onTestFinished } from 'vitest';
import { BIN, environment, ROOT } from './cli.ts';

export const PATIENCE = { timeout: 30_000, interval: 15 };

/** Starts the built command on pipes, to talk to it while it runs. */
export function start(args, { env = {}, cwd = ROOT } = {}) {
  const child = spawn(process.execPath, [BIN, ...args], { cwd, env: environment(env) });
  const output = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr']) {
    child[name].on('data', (chunk) => {
      output[name] += chunk;
    });
  }
  child.stdin.on('error', () => {});
  onTestFinished(() => void child.kill('SIGKILL'));
  return {
    child,
    output,
    ended: once(child, 'close').then(([status]) => ({ status, ...output })),
    send: (text) => child.stdin.write(text),
    prints: (text) => expect.poll(() => output.stdout, PATIENCE).toContain(text),
  };
}

/** A process that has ended but that nobody has reaped yet does not count. */
export function isRunning(pid) {
  try {
    process.kill(pid, 0);
    return process.platform !== 'linux' || !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8'));
  } catch {
    return false;
  }
}
