// Keeps two processes out of one saved game. The system holds the locks, so even `kill -9` frees them,
// and no lock file is left behind.
import { closeSync, constants, fstatSync, openSync } from 'node:fs';
import { createServer } from 'node:net';
import { realTarget } from '../system/disk.ts';
import { errorCode } from '../system/errors.ts';

/**
 * On these systems a lock is a listening socket with a name that is not a file: an abstract socket on Linux,
 * a named pipe on Windows. Only one process can listen on a name. macOS and the BSDs use `O_EXLOCK` instead.
 */
const LOCKS_BY_SOCKET = ['linux', 'android', 'win32'].includes(process.platform);
const NAME_PREFIX = `${process.platform === 'win32' ? '\\\\.\\pipe\\' : '\0'}battleship-`;

/**
 * Some versions of Node pad a socket's name with zeros to this length, and others do not. A padded name is
 * the same lock under all of them.
 */
const NAME_BYTES = process.platform === 'win32' ? 0 : 108;

/** BSD's flag for opening a file with an exclusive lock, which Node passes on but does not name. */
const O_EXLOCK = 0x20;

interface Hold {
  /**
   * Whether another process holds it. False if the system cannot lock at all, so that the game is still
   * saved.
   */
  readonly isRefused: Promise<boolean> | boolean;
  release(): void;
}

/**
 * Locks two things. The lock on the path lasts even if the file is deleted or replaced. The lock on the file
 * now at that path is the only kind that BSD has, and the only one that version 1.0 checks.
 */
export class Lock {
  #fileHolds: Hold[] = [];

  private constructor(
    private readonly path: string,
    private readonly pathHold: Hold,
  ) {}

  /** Returns undefined if the game is open already. */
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
    if (LOCKS_BY_SOCKET) return holdSocket(name.padEnd(NAME_BYTES, '\0'));
  } catch {
    // A path that leads nowhere cannot be written either, and saving says so.
  }
  return { isRefused: false, release: () => {} };
}

/** Releases each hold before it takes the next: where Node pads names, two of them are the same lock. */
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
    descriptor = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK | (LOCKS_BY_SOCKET ? 0 : O_EXLOCK));
  } catch (error) {
    yield { isRefused: errorCode(error) === 'EAGAIN', release: () => {} };
    return;
  }
  const { dev, ino } = fstatSync(descriptor, { bigint: true });
  // Keeping the file open stops its inode number, which names the lock, from going to another file.
  yield { isRefused: false, release: () => closeSync(descriptor) };
  if (!LOCKS_BY_SOCKET) return;
  const name = `${NAME_PREFIX}${dev}-${ino}`;
  yield holdSocket(name);
  yield holdSocket(name.padEnd(NAME_BYTES, '\0'));
}

function holdSocket(name: string): Hold {
  const server = createServer((connection) => connection.destroy()).unref();
  const isRefused = new Promise<boolean>((resolve) => {
    server.on('error', (error) => resolve(errorCode(error) === 'EADDRINUSE'));
    server.listen(name, () => resolve(false));
  });
  return { isRefused, release: () => server.close() };
}
