import type { Line } from '../notation/text.ts';
import { failOnFile, readChunks } from './files.ts';
import { LineSplitter, readLines } from './lines.ts';
import { errorCode } from './system-error.ts';

/** The lines of a file, or of stdin for `-`, each as soon as it arrives. */
export function scriptLines(path: string): AsyncIterable<Line> | Iterable<Line> {
  return path === '-' ? stdinLines() : readLines(readChunks(path), path);
}

/** Waits without blocking, so that a signal is heard while a pipe is silent. */
async function* stdinLines(): AsyncGenerator<Line> {
  const splitter = new LineSplitter('stdin');
  try {
    for await (const chunk of process.stdin) yield* splitter.push(chunk);
  } catch (error) {
    if (!errorCode(error).startsWith('E')) throw error;
    failOnFile('stdin', 'read', error);
  }
  yield* splitter.end();
}
