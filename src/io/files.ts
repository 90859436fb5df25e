import {
  closeSync,
  mkdirSync,
  openSync,
  readSync,
  realpathSync,
  renameSync,
  rmSync,
  type Stats,
  statSync,
  writeFileSync,
} from 'node:fs';
import { fail } from '../engine/problem.ts';
import { decodeText } from '../notation/text.ts';
import { systemPath } from './file-names.ts';
import { errorCode, errorReason, retrying } from './system-error.ts';

const MAX_FILE_BYTES = 1024 * 1024;

/** A file's text, with the name that problems call it by. */
export interface TextFile {
  readonly file: string;
  readonly text: string;
}

export function displayName(path: string): string {
  return path === '-' ? 'stdin' : path;
}

export function failOnFile(file: string, action: string, error: unknown): never {
  return fail('file', `cannot ${action} it: ${errorReason(error)}`, { file });
}

/** One buffer serves every read. It has room for a byte more than a file may have. */
let buffer: Buffer | undefined;

const CHUNK_BYTES = 64 * 1024;

/** A file, or stdin for `-`, open for reading. The bytes that it gives are valid until the next read. */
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

  /** All of it, or a byte more than 1 MiB. A short read ends a regular file, which saves asking again. */
  opening(isRegular = false): Buffer {
    let size = 0;
    for (;;) {
      const length = this.#read(size, MAX_FILE_BYTES + 1 - size);
      size += length;
      if (length === 0 || isRegular || size > MAX_FILE_BYTES) return buffer!.subarray(0, size);
    }
  }

  /** The bytes not yet read, as they arrive. */
  *chunks(): Generator<Uint8Array> {
    for (let length = this.#read(0, CHUNK_BYTES); length > 0; length = this.#read(0, CHUNK_BYTES)) {
      yield buffer!.subarray(0, length);
    }
  }

  close(): void {
    if (this.#descriptor !== 0) closeSync(this.#descriptor);
  }

  #read(offset: number, most: number): number {
    buffer ??= Buffer.allocUnsafeSlow(MAX_FILE_BYTES + 1);
    try {
      return retrying(() => readSync(this.#descriptor, buffer!, offset, most, null));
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

/** Throws `too-large` unless an opening is the whole file. */
export function assertWhole(opening: Uint8Array, file: string): void {
  if (opening.length > MAX_FILE_BYTES)
    fail('too-large', 'this is larger than 1 MiB', { file, line: 1, column: 1 });
}

/** Reads a whole file of at most 1 MiB, and no further than that of a larger one. */
export function readBytes(path: string): Buffer {
  const input = new Input(path);
  try {
    const bytes = input.opening();
    assertWhole(bytes, input.file);
    return Buffer.from(bytes);
  } finally {
    input.close();
  }
}

export function readTextFile(path: string): TextFile {
  return { file: displayName(path), text: decodeText(readBytes(path)) };
}

/** Nothing for a path that is missing, or cannot be looked at. */
export function statOf(path: string): Stats | undefined {
  try {
    return statSync(systemPath(path));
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
  let draft: string | undefined;
  try {
    const existing = statSync(path, { throwIfNoEntry: false });
    if (existing && !existing.isFile()) {
      writeFileSync(path, text);
      return;
    }
    const target = existing ? realpathSync(path) : path;
    draft = `${target}.${process.pid}.tmp`;
    writeFileSync(draft, text, { mode: existing?.mode });
    renameSync(draft, target);
  } catch (error) {
    if (draft && isFile(draft)) rmSync(draft);
    failOnFile(path, 'write', error);
  }
}

export function makeFolder(path: string): void {
  try {
    mkdirSync(path, { recursive: true });
  } catch (error) {
    failOnFile(path, 'create', error);
  }
}
