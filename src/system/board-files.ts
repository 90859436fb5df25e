// From the paths that a user names to the text of each board, one board at a time.
import { fail, type Problem, ProblemError } from '../engine/problem.ts';
import { isJsonLines } from '../notation/board/json.ts';
import { isSavedGame } from '../notation/board/plain.ts';
import { decodeText } from '../notation/text.ts';
import { assertWhole, displayName, readChunks, readOpening } from './files.ts';
import { readLines } from './lines.ts';
import { type Exclusion, isFolder, walk } from './walk.ts';

export type BoardSource = {
  readonly file: string;
  /** Given where the file has a board a line. */
  readonly line?: number;
} & ({ readonly text: string } | { readonly problems: readonly Problem[] });

/** A file that cannot be read gives its problem in place of a text, and does not stop the others. */
export function* boardSources(paths: readonly string[], isExcluded: Exclusion): Generator<BoardSource> {
  for (const path of paths) {
    if (!isFolder(path)) yield* boardsIn(path, true);
    else for (const found of walk(path, isExcluded)) yield* boardsIn(found, false);
  }
}

function* boardsIn(path: string, isNamed: boolean): Generator<BoardSource> {
  const file = displayName(path);
  const chunks = readChunks(path);
  try {
    const opening = readOpening(chunks);
    const text = decodeText(opening);
    if (/\.jsonl$/i.test(path) || isJsonLines(text)) {
      for (const line of readLines(resumed(opening, chunks), file)) {
        if (line.text.trim()) yield { file, line: line.number, text: line.text };
      }
      return;
    }
    assertWhole(opening, file);
    if (path === '-' && /^[\r\n]*$/.test(text))
      fail('no-input', 'it is empty: pipe a board in, or name a file', { file });
    if (isNamed || !isSavedGame(text)) yield { file, text };
  } catch (error) {
    if (!(error instanceof ProblemError)) throw error;
    yield { file, problems: error.problems };
  } finally {
    chunks.return(undefined);
  }
}

function* resumed(opening: Uint8Array, rest: Iterable<Uint8Array>): Generator<Uint8Array> {
  yield opening;
  yield* rest;
}
