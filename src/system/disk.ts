// Changes to the disk that take more than one call. They throw the system's own errors.
import {
  closeSync,
  existsSync,
  fchmodSync,
  fstatSync,
  fsyncSync,
  lstatSync,
  mkdirSync,
  openSync,
  readlinkSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { errorCode } from './errors.ts';

interface ReplaceOptions {
  /** The permissions of a file that is new. An old one keeps its own. */
  readonly mode?: number;
  /** Whether to wait until the file would survive a power cut. */
  readonly flush?: boolean;
}

/**
 * Writes a draft and renames it, so that the file is at every moment either the old one or the new one,
 * whole. The package write-file-atomic is not used because, on a full disk, it silently puts half a draft in
 * place.
 */
export function replaceFile(path: string, text: string, { mode, flush }: ReplaceOptions = {}): void {
  const target = lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink() ? realTarget(path) : path;
  const draft = `${target}.${process.pid}.tmp`;
  const old = statSync(target, { throwIfNoEntry: false });
  const descriptor = openSync(draft, 'w', old?.mode ?? mode);
  try {
    try {
      // `openSync` applies the umask, which would turn 664 into 644. The modes are compared first because a
      // file system with fixed modes, such as FAT, may refuse any `chmod`.
      if (old && fstatSync(descriptor).mode !== old.mode) fchmodSync(descriptor, old.mode);
      writeFileSync(descriptor, text, { flush });
    } finally {
      closeSync(descriptor);
    }
    renameSync(draft, target);
  } catch (error) {
    rmSync(draft, { force: true });
    throw error;
  }
  if (flush) flushFolder(dirname(target));
}

/** Where a write to this path lands, with links followed, even if nothing is there yet. */
export function realTarget(path: string): string {
  try {
    return realpathSync.native(path);
  } catch (error) {
    const namesFolder = !path.endsWith(basename(path)) || dirname(path) === path;
    if (errorCode(error) !== 'ENOENT' || namesFolder) throw error;
  }
  const folder = realTarget(resolve(dirname(path)));
  const isLink = lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink();
  return isLink ? realTarget(resolve(folder, readlinkSync(path))) : join(folder, basename(path));
}

/** Makes a folder and those above it. Node's `recursive` would never return for a path in /proc. */
export function makeFolders(path: string, mode?: number): void {
  if (dirname(path) !== path && !existsSync(dirname(path))) makeFolders(dirname(path), mode);
  try {
    mkdirSync(path, mode);
  } catch (error) {
    if (!statSync(path, { throwIfNoEntry: false })?.isDirectory()) throw error;
  }
}

/** A rename survives a power cut only once its folder is flushed too. */
function flushFolder(folder: string): void {
  try {
    const descriptor = openSync(folder, 'r');
    try {
      fsyncSync(descriptor);
    } finally {
      closeSync(descriptor);
    }
  } catch {
    // Windows and some file systems cannot do this, and the file is in place all the same.
  }
}
