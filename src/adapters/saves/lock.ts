import { closeSync, constants, fstatSync, openSync } from 'node:fs';
import { errorCode } from '../../io/system-error.ts';

/** BSD's flag for opening a file with an exclusive lock, which Node passes on but does not name. */
const O_EXLOCK = 0x20;

/**
 * Claims an open file for this process. Gives a function that releases it, or nothing if another process
 * has it. The system holds the lock, so even `kill -9` frees it, and no lock file is left behind.
 */
export async function lock(path: string, descriptor: number): Promise<(() => void) | undefined> {
  try {
    if (!['linux', 'android', 'win32'].includes(process.platform)) {
      const holder = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK | O_EXLOCK);
      return () => closeSync(holder);
    }
    // Only one process can listen under a name, and these names are not files.
    const { dev, ino } = fstatSync(descriptor, { bigint: true });
    const name = `${process.platform === 'win32' ? '\\\\.\\pipe\\' : '\0'}battleship-${dev}-${ino}`;
    const { createServer } = await import('node:net');
    const server = createServer((connection) => connection.destroy()).unref();
    await new Promise<void>((resolve, reject) => server.once('error', reject).listen(name, resolve));
    return () => server.close();
  } catch (error) {
    // Where the system offers no lock at all, a game is still better saved than not.
    return ['EADDRINUSE', 'EAGAIN'].includes(errorCode(error)) ? undefined : () => {};
  }
}
