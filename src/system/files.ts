import {
  closeSync,
  openSync,
  readdirSync,
  readSync,
  rmdirSync,
  rmSync,
  type Stats,
  statSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { fail } from '../engine/problem.ts';
import { MAX_RECORD_MIB } from '../notation/script/record.ts';
import type { TextFile } from '../notation/text.ts';
import { decodeText } from './decode.ts';
import { makeFolders, replaceFile } from './disk.ts';
import { errorCode, errorReason, retrying } from './errors.ts';
import { systemPath } from './file-names.ts';

export const MIB = 2 ** 20;
const CHUNK_BYTES = 64 * 1024;

/** Room for most board files. */
const FIRST_READ_BYTES = 2 * 1024;

export function displayName(path: string): string {
  return path === '-' ? 'stdin' : path;
}

export function failOnFile(file: string, action: string, error: unknown): never {
  return fail('file', `cannot ${action} it: ${errorReason(error)}`, { file });
}

/** A file, or stdin for `-`, open for reading. */
export class Input {
  readonly file: string;
  readonly #descriptor: number;

  constructor(path: string) {
    this.file = displayName(path);
    try {
      this.#descriptor = path === '-' ? 0 : openSync(systemPath(path), 'r');
    } catch (error) {
      failOnFile(this.file, 'read', error);
    }
  }

  /** All of it, or a byte more than the limit. */
  readUpTo(limitMib = 1): Buffer {
    const most = limitMib * MIB + 1;
    let bytes = Buffer.allocUnsafe(FIRST_READ_BYTES);
    for (let size = 0; ; ) {
      const length = this.#read(bytes, size);
      size += length;
      if (length === 0 || size === most) return bytes.subarray(0, size);
      if (size === bytes.length) bytes = Buffer.concat([bytes], Math.min(4 * size, most));
    }
  }

  /** The bytes not yet read, as they arrive. A chunk is valid until the next is read. */
  *chunks(): Generator<Uint8Array> {
    const bytes = Buffer.allocUnsafe(CHUNK_BYTES);
    for (let length = this.#read(bytes, 0); length > 0; length = this.#read(bytes, 0)) {
      yield bytes.subarray(0, length);
    }
  }

  close(): void {
    if (this.#descriptor !== 0) closeSync(this.#descriptor);
  }

  #read(bytes: Buffer, offset: number): number {
    try {
      return retrying(() => readSync(this.#descriptor, bytes, offset, bytes.length - offset, null));
    } catch (error) {
      // Windows ends a pipe with an error.
      return errorCode(error) === 'EOF' ? 0 : failOnFile(this.file, 'read', error);
    }
  }
}

/** The bytes of a file, or of stdin for `-`, as they arrive. A chunk is valid until the next is read. */
export function* readChunks(path: string): Generator<Uint8Array> {
  const input = new Input(path);
  try {
    yield* input.chunks();
  } finally {
    input.close();
  }
}

/** Throws `too-large` unless these first bytes are the whole file. */
export function assertWhole(firstBytes: Uint8Array, file: string, limitMib = 1): void {
  if (firstBytes.length > limitMib * MIB) failOnSize(file, limitMib);
}

export function failOnSize(file: string, limitMib: number): never {
  return fail('too-large', `this is larger than ${limitMib} MiB`, { file, line: 1, column: 1 });
}

/** Reads a whole file, and no further than the limit of a larger one. */
export function readBytes(path: string, limitMib?: number): Buffer {
  const input = new Input(path);
  try {
    const bytes = input.readUpTo(limitMib);
    assertWhole(bytes, input.file, limitMib);
    return bytes;
  } finally {
    input.close();
  }
}

export function readTextFile(path: string, limitMib?: number): TextFile {
  return { file: displayName(path), text: decodeText(readBytes(path, limitMib)) };
}

/** Nothing for a path that is missing, or cannot be looked at. */
export function statOf(path: string): Stats | undefined {
  try {
    return statSync(systemPath(path), { throwIfNoEntry: false });
  } catch {
    return undefined;
  }
}

/** Whether writing to this path would replace a file. A device such as /dev/stdout is not replaced. */
export function isFile(path: string): boolean {
  return statOf(path)?.isFile() === true;
}

export function isFolder(path: string): boolean {
  return path !== '-' && statOf(path)?.isDirectory() === true;
}

export function assertMayWrite(path: string, force: boolean | undefined): void {
  if (!force && isFile(path)) fail('file', 'it exists already: add --force to overwrite it', { file: path });
}

/** Writes the whole file or nothing: a full disk leaves no half of it, and keeps what was there. */
export function writeWhole(path: string, text: string): void {
  try {
    if (statOf(path)?.isFile() === false) writeFileSync(path, text);
    else replaceFile(path, text);
  } catch (error) {
    failOnFile(path, 'write', error);
  }
}

export function makeFolder(path: string): void {
  try {
    makeFolders(path);
  } catch (error) {
    failOnFile(path, 'create', error);
  }
}

/** Removes these files of a folder, and then the folder if nothing else is in it. */
export function removeFiles(folder: string, names: readonly string[]): void {
  for (const name of names) rmSync(join(folder, name), { force: true });
  if (readdirSync(folder).length === 0) rmdirSync(folder);
}

/**
 * A path typed at a prompt, where no shell reads it. A terminal writes a dragged file in quotes or with
 * backslashes, so those are taken off, unless a file has that very name.
 */
export function typedPath(text: string): string {
  const typed = text.trim();
  if (statOf(typed)) return typed;
  const quoted = /^(["'])(.*)\1$/.exec(typed)?.[2]?.replaceAll("'\\''", "'");
  const unescaped = process.platform === 'win32' ? typed : typed.replace(/\\(.)/gu, '$1');
  return (quoted ?? unescaped).replace(
    /^~(?=[/\\]|$)/,
    (tilde) => process.env.HOME ?? process.env.USERPROFILE ?? tilde,
  );
}

export function readRecordFile(path: string): TextFile {
  return readTextFile(path, MAX_RECORD_MIB);
}
