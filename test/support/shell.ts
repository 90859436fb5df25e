import { spawnSync } from 'node:child_process';
import { symlinkSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { BIN, environment, scratch } from './cli.ts';

/** Runs a shell script with `battleship` on the path. */
export function shell(script, cwd = scratch()) {
  const bin = scratch();
  symlinkSync(BIN, join(bin, 'battleship'));
  const env = environment({ PATH: bin + delimiter + process.env.PATH });
  const { status, stdout, stderr } = spawnSync('sh', ['-c', script], {
    cwd,
    env,
    input: '',
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
    timeout: 100_000,
  });
  return { status, stdout, stderr };
}
