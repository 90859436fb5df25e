import {
  accessSync,
  appendFileSync,
  closeSync,
  constants,
  openSync,
  statSync,
  truncateSync,
  writeFileSync,
} from 'node:fs';
import { dirname, resolve } from 'node:path';
import { makeFolders, replaceFile } from '../system/disk.ts';
import { errorCode } from '../system/errors.ts';
import { isFile, statOf } from '../system/files.ts';
import { gamesFolder, makeGamesFolder } from './home.ts';
import type { Lock } from './lock.ts';

/**
 * A growing text, and a file that is kept equal to it. New text is appended. If another program has changed
 * or deleted the file meanwhile, it is written again whole.
 */
export class MirroredFile {
  #text = '';
  #bytes = 0;
  /** The end of the text that the file still lacks. */
  #unwritten = '';
  /** The file's inode, size and time after the last write. If they differ now, it is written whole. */
  #stamp?: string;
  /** The descriptor of a pipe or a device, which has no lock, stays open and is only appended to. */
  #stream?: number;

  constructor(
    private readonly path: string,
    private readonly lock?: Lock,
  ) {}

  get bytes(): number {
    return this.#bytes;
  }

  /** `isOnDisk` says that the file holds exactly this already. */
  set(text: string, isOnDisk = false): void {
    this.#text = text;
    this.#bytes = Buffer.byteLength(text);
    this.#unwritten = isOnDisk ? '' : text;
    this.#stamp = isOnDisk ? stampOf(this.path) : undefined;
  }

  add(text: string): void {
    this.#text += text;
    this.#bytes += Buffer.byteLength(text);
    this.#unwritten += text;
  }

  /** Returns once the text is on disk. Throws the system's error, and can then be tried again. */
  write(): void {
    if (!this.lock) {
      this.#stream ??= openSync(this.path, 'w');
      writeFileSync(this.#stream, this.#unwritten);
    } else if (!this.#stamp || this.#stamp !== stampOf(this.path)) {
      this.lock.across(() => this.#replace());
      this.#stamp = stampOf(this.path);
    } else if (this.#unwritten) this.#append();
    this.#unwritten = '';
  }

  close(): void {
    this.lock?.release();
    if (this.#stream !== undefined) closeSync(this.#stream);
  }

  #append(): void {
    const { size } = statSync(this.path);
    try {
      appendFileSync(this.path, this.#unwritten, { flush: true });
    } catch (error) {
      // On a full disk part of a line may have been written, so take that back.
      truncateSync(this.path, size);
      throw error;
    } finally {
      this.#stamp = stampOf(this.path);
    }
  }

  #replace(): void {
    const folder = dirname(this.path);
    if (resolve(folder) === resolve(gamesFolder())) makeGamesFolder();
    else makeFolders(folder);
    const exists = isFile(this.path);
    // A rename would replace even a file that is read-only.
    if (exists) accessSync(this.path, constants.W_OK);
    try {
      replaceFile(this.path, this.#text, { mode: 0o600, flush: true });
    } catch (error) {
      // The file may be writable where its folder is not, or be mounted by itself into a container.
      if (!exists || !['EACCES', 'EPERM', 'EROFS', 'EBUSY'].includes(errorCode(error))) throw error;
      writeFileSync(this.path, this.#text, { flush: true });
    }
  }
}

function stampOf(path: string): string | undefined {
  const stats = statOf(path);
  return stats && `${stats.ino} ${stats.size} ${stats.mtimeMs}`;
}
