// Starting a program so that it can be ended later, together with every process that it starts.

import { type ChildProcessWithoutNullStreams, spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import spawn from 'cross-spawn';

const TAG_VARIABLE = 'BATTLESHIP_BOT';
const IS_WINDOWS = process.platform === 'win32';

/** What `endTree` needs. It is plain data, so a worker can send it to the main thread. */
export interface TreeId {
  readonly pid: number;
  readonly tag: string;
}

/** A program together with everything that it starts. */
export class ProcessTree {
  readonly root: ChildProcessWithoutNullStreams;
  #id?: TreeId;

  /** `onChange` is called when the program has started, and when it has ended. */
  constructor(
    program: string,
    args: readonly string[],
    cwd: string | undefined,
    private readonly onChange?: (id: TreeId, isRunning: boolean) => void,
  ) {
    const tag = `${process.pid}-${Math.random().toString(36).slice(2)}`;
    const env = { ...process.env, [TAG_VARIABLE]: tag };
    // Windows needs its shell for a `.cmd` file, and cross-spawn keeps the words from meaning anything to it.
    const options = { cwd, env, detached: !IS_WINDOWS, windowsHide: true };
    this.root = spawn(program, args, options) as ChildProcessWithoutNullStreams;
    if (this.root.pid === undefined) return;
    this.#id = { pid: this.root.pid, tag };
    onChange?.(this.#id, true);
    process.on('exit', this.end);
    // When the program exits, its children are ended too, or they would hold the pipes open. Not on Windows:
    // `taskkill` finds children only through a running parent, whose id may by now be another program's.
    this.root.on('exit', IS_WINDOWS ? this.#forget : this.end);
  }

  readonly end = (): void => {
    if (this.#id) endTree(this.#id);
    this.#forget();
  };

  readonly #forget = (): void => {
    process.off('exit', this.end);
    if (this.#id) this.onChange?.(this.#id, false);
    this.#id = undefined;
  };
}

export function endTree({ pid, tag }: TreeId): void {
  if (IS_WINDOWS) spawnSync('taskkill', ['/pid', String(pid), '/t', '/f'], { stdio: 'ignore' });
  else kill(-pid);
  // A child that left the process group still has the tag in its environment.
  if (process.platform === 'linux') for (const stray of tagged(tag)) kill(stray);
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

/** Ignores errors: a process may have ended meanwhile, or belong to another user. */
function attempt<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}
