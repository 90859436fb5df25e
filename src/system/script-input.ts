import { fstatSync } from 'node:fs';
import type { Line } from '../notation/text.ts';
import { displayName, failOnFile, readChunks } from './files.ts';
import { LineSplitter, readLines } from './lines.ts';
import { exitOnStopSignal } from './signals.ts';
import { errorCode } from './system-error.ts';

/** The lines of a file, or of stdin for `-`, each as soon as it arrives. */
export function scriptLines(path: string): AsyncIterable<Line> | Iterable<Line> {
  return path === '-' && !fstatSync(0).isFile()
    ? stdinLines()
    : readLines(readChunks(path), displayName(path));
}

/** Waits without blocking, so that a signal is heard while a pipe is silent. */
async function* stdinLines(): AsyncGenerator<Line> {
  const splitter = new LineSplitter('stdin');
  exitOnStopSignal();
  try {
    for await (const chunk of process.stdin) yield* splitter.push(chunk);
  } catch (error) {
    if (!errorCode(error).startsWith('E')) throw error;
    failOnFile('stdin', 'read', error);
  }
  yield* splitter.end();
}
