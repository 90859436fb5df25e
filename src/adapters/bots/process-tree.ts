import { type ChildProcessWithoutNullStreams, spawn, spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';

const TAG_VARIABLE = 'BATTLESHIP_BOT';

/** A program together with everything that it starts. */
export class ProcessTree {
  readonly root: ChildProcessWithoutNullStreams;
  readonly #tag = `${process.pid}-${Math.random().toString(36).slice(2)}`;
  #isEnded = false;

  constructor(program: string, args: readonly string[]) {
    const env = { ...process.env, [TAG_VARIABLE]: this.#tag };
    this.root = spawn(program, args, { env, detached: process.platform !== 'win32', windowsHide: true });
    process.on('exit', this.end);
  }

  readonly end = (): void => {
    const { pid } = this.root;
    process.off('exit', this.end);
    if (pid === undefined || this.#isEnded) return;
    this.#isEnded = true;
    if (process.platform === 'win32')
      spawnSync('taskkill', ['/pid', String(pid), '/t', '/f'], { stdio: 'ignore' });
    else kill(-pid);
    // A child that left the process group still has the tag in its environment.
    if (process.platform === 'linux') for (const stray of tagged(this.#tag)) kill(stray);
  };
}

function tagged(tag: string): number[] {
  const pids = attempt(() => readdirSync('/proc'))?.filter((name) => /^\d+$/.test(name)) ?? [];
  const entry = `${TAG_VARIABLE}=${tag}\0`;
  return pids
    .filter((pid) => attempt(() => readFileSync(`/proc/${pid}/environ`))?.includes(entry))
    .map(Number);
}

function kill(pid: number): void {
  attempt(() => process.kill(pid, 'SIGKILL'));
}

/** Processes come and go, and most belong to others. */
function attempt<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}
