import {
  closeSync,
  mkdirSync,
  openSync,
  readSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { fail } from '../engine/problem.ts';
import { decodeText } from '../notation/text.ts';
import { errorCode, errorReason, retrying } from './system-error.ts';

export const MAX_FILE_BYTES = 1024 * 1024;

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

const chunk = Buffer.allocUnsafe(64 * 1024);

/** The bytes of a file, or of stdin for `-`, as they arrive. A chunk is valid until the next is read. */
export function* readChunks(path: string): Generator<Uint8Array> {
  let descriptor = 0;
  try {
    if (path !== '-') descriptor = openSync(path, 'r');
    for (;;) {
      const length = retrying(() => readSync(descriptor, chunk, 0, chunk.length, null));
      if (length === 0) return;
      yield chunk.subarray(0, length);
    }
  } catch (error) {
    // Windows ends a pipe with an error.
    if (errorCode(error) !== 'EOF') failOnFile(displayName(path), 'read', error);
  } finally {
    if (descriptor !== 0) closeSync(descriptor);
  }
}

/** Takes chunks until they end or pass 1 MiB, and leaves the rest to be read. */
export function readOpening(chunks: Iterator<Uint8Array>): Buffer {
  const taken: Buffer[] = [];
  for (let size = 0; size <= MAX_FILE_BYTES; ) {
    const { done, value } = chunks.next();
    if (done) break;
    size += value.length;
    taken.push(Buffer.from(value));
  }
  return taken.length === 1 ? taken[0]! : Buffer.concat(taken);
}

/** Throws `too-large` unless an opening is the whole file. */
export function assertWhole(opening: Uint8Array, file: string): void {
  if (opening.length > MAX_FILE_BYTES)
    fail('too-large', 'this is larger than 1 MiB', { file, line: 1, column: 1 });
}

/** Reads a whole file of at most 1 MiB, and no further than that of a larger one. */
export function readBytes(path: string): Buffer {
  const chunks = readChunks(path);
  const bytes = readOpening(chunks);
  chunks.return(undefined);
  assertWhole(bytes, displayName(path));
  return bytes;
}

export function readTextFile(path: string): TextFile {
  return { file: displayName(path), text: decodeText(readBytes(path)) };
}

/** Whether writing to this path would replace a file. A device such as /dev/stdout is not replaced. */
export function isFile(path: string): boolean {
  try {
    return statSync(path).isFile();
  } catch {
    return false;
  }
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
