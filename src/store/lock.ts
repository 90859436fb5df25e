// Keeps two processes out of one saved game. The system holds the locks, so even `kill -9` frees them,
// and no lock file is left behind.
import { closeSync, constants, fstatSync, openSync } from 'node:fs';
import { createServer } from 'node:net';
import { realTarget } from '../system/disk.ts';
import { errorCode } from '../system/errors.ts';

/** Here only one process can listen under a name, and these names are not files. Elsewhere, BSD's lock serves. */
const HAS_NAMES = ['linux', 'android', 'win32'].includes(process.platform);
const NAME_PREFIX = `${process.platform === 'win32' ? '\\\\.\\pipe\\' : '\0'}battleship-`;

/** Some versions of Node fill a name up to this length with zeros, which makes it another name. */
const NAME_BYTES = process.platform === 'win32' ? 0 : 108;

/** BSD's flag for opening a file with an exclusive lock, which Node passes on but does not name. */
const O_EXLOCK = 0x20;

interface Hold {
  /** Whether someone else has it. Where the system offers no lock at all, a game is better saved than not. */
  readonly isRefused: Promise<boolean> | boolean;
  release(): void;
}

/**
 * Locks both the path, which holds when the file is deleted or replaced, and the file now at that path,
 * which is all that BSD can lock and all that version 1.0 looks at.
 */
export class Lock {
  #fileHolds: Hold[] = [];

  private constructor(
    private readonly path: string,
    private readonly pathHold: Hold,
  ) {}

  /** Gives nothing if the game is open already. */
  static async take(path: string): Promise<Lock | undefined> {
    const lock = new Lock(path, await holdPath(path));
    if ((await lock.pathHold.isRefused) || (await isFileHeld(path))) return void lock.release();
    lock.#fileHolds = [...holdFile(path)];
    return lock;
  }

  /** Moves the lock to the file that `replace` puts at the path. Windows cannot replace one that is held open. */
  across(replace: () => void): void {
    this.#releaseFile();
    try {
      replace();
    } finally {
      this.#fileHolds = [...holdFile(this.path)];
    }
  }

  release(): void {
    this.#releaseFile();
    this.pathHold.release();
  }

  #releaseFile(): void {
    for (const hold of this.#fileHolds.splice(0)) hold.release();
  }
}

async function holdPath(path: string): Promise<Hold> {
  const { createHash } = await import('node:crypto');
  try {
    const name = NAME_PREFIX + createHash('sha256').update(realTarget(path)).digest('hex');
    if (HAS_NAMES) return holdName(name.padEnd(NAME_BYTES, '\0'));
  } catch {
    // A path that leads nowhere cannot be written either, and saving says so.
  }
  return { isRefused: false, release: () => {} };
}

/** Tries the holds one at a time, as two of them may be the same name to this version of Node. */
async function isFileHeld(path: string): Promise<boolean> {
  for (const hold of holdFile(path)) {
    const isRefused = await hold.isRefused;
    hold.release();
    if (isRefused) return true;
  }
  return false;
}

function* holdFile(path: string): Generator<Hold> {
  let descriptor: number;
  try {
    descriptor = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK | (HAS_NAMES ? 0 : O_EXLOCK));
  } catch (error) {
    yield { isRefused: errorCode(error) === 'EAGAIN', release: () => {} };
    return;
  }
  const { dev, ino } = fstatSync(descriptor, { bigint: true });
  // While the file is open, no other can be given its number.
  yield { isRefused: false, release: () => closeSync(descriptor) };
  if (!HAS_NAMES) return;
  const name = `${NAME_PREFIX}${dev}-${ino}`;
  yield holdName(name);
  yield holdName(name.padEnd(NAME_BYTES, '\0'));
}

function holdName(name: string): Hold {
  const server = createServer((connection) => connection.destroy()).unref();
  const isRefused = new Promise<boolean>((resolve) => {
    server.on('error', (error) => resolve(errorCode(error) === 'EADDRINUSE'));
    server.listen(name, () => resolve(false));
  });
  return { isRefused, release: () => server.close() };
}
