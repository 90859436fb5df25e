import type { Line } from '../notation/text.ts';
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

/** Slower to start, but while the pipe is silent a signal is still heard, and can end a bot. */
export async function* awaitedStdinLines(): AsyncGenerator<Line> {
  const splitter = new LineSplitter('stdin');
  try {
    stdout.flush();
    for await (const chunk of process.stdin) {
      yield* splitter.push(chunk);
      stdout.flush();
    }
  } catch (error) {
    if (!errorCode(error).startsWith('E')) throw error;
    failOnFile('stdin', 'read', error);
  }
  yield* splitter.end();
}
