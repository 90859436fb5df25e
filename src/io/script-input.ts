import { createReadStream } from 'node:fs';
import type { Line } from '../notation/text.ts';
import { systemPath } from './file-names.ts';
import { displayName, failOnFile, readChunks } from './files.ts';
import { LineSplitter, readLines } from './lines.ts';
import { stdout } from './output.ts';
import { errorCode } from './system-error.ts';

/** The lines of a file, or of stdin for `-`, each as soon as it arrives. Waiting for one blocks. */
export function scriptLines(path: string): Iterable<Line> {
  return readLines(answeredChunks(path), displayName(path));
}

/** Whoever writes the script may be waiting for the answers that are queued. */
function* answeredChunks(path: string): Generator<Uint8Array> {
  stdout.flush();
  for (const chunk of readChunks(path)) {
    yield chunk;
    stdout.flush();
  }
}

/** Slower to start, but while a pipe is silent the program goes on: it hears signals, and other computers. */
export async function* awaitedLines(path: string, signal?: AbortSignal): AsyncGenerator<Line> {
  const splitter = new LineSplitter(displayName(path));
  try {
    const stream = path === '-' ? process.stdin : createReadStream(systemPath(path));
    // An open pipe would keep the process alive.
    signal?.addEventListener('abort', () => stream.destroy());
    stdout.flush();
    for await (const chunk of stream) {
      yield* splitter.push(chunk);
      stdout.flush();
    }
  } catch (error) {
    if (!errorCode(error).startsWith('E')) throw error;
    failOnFile(displayName(path), 'read', error);
  }
  yield* splitter.end();
}
