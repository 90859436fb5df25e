// From the files that were found to the text of each board, one board at a time.
import { fail, type Problem, ProblemError } from '../../engine/problem.ts';
import { assertWhole, displayName, Input } from '../../io/files.ts';
import { readLines } from '../../io/lines.ts';
import { isJsonLines } from '../../notation/board/json-lines.ts';
import { isSavedGame } from '../../notation/board/syntax/formats.ts';
import { decodeText } from '../../notation/text.ts';
import type { FoundFile } from './search.ts';

export type BoardSource = {
  readonly file: string;
  /** Given where the file has a board a line. */
  readonly line?: number;
} & ({ readonly text: string } | { readonly problems: readonly Problem[] });

/** A file that cannot be read gives its problem in place of a text, and does not stop the others. */
export function* boardSources(files: Iterable<FoundFile>): Generator<BoardSource> {
  for (const { path, isNamed } of files) {
    let input: Input | undefined;
    try {
      input = new Input(path);
      const firstBytes = input.readUpTo();
      const text = decodeText(firstBytes);
      if (isJsonLines(text, /\.jsonl$/i.test(path))) yield* boardLines(input, firstBytes);
      else if (isNamed || !isSavedGame(text)) yield wholeBoard(path, firstBytes, text);
    } catch (error) {
      if (!(error instanceof ProblemError)) throw error;
      yield { file: displayName(path), problems: error.problems };
    } finally {
      input?.close();
    }
  }
}

function wholeBoard(path: string, firstBytes: Uint8Array, text: string): BoardSource {
  const file = displayName(path);
  assertWhole(firstBytes, file);
  if (path === '-' && /^[\r\n]*$/.test(text))
    fail('no-input', 'it is empty: pipe a board in, or name a file', { file });
  return { file, text };
}

function* boardLines(input: Input, firstBytes: Uint8Array): Generator<BoardSource> {
  const { file } = input;
  function* chunks(): Generator<Uint8Array> {
    yield firstBytes;
    yield* input.chunks();
  }
  for (const { number, text } of readLines(chunks(), file)) {
    if (text.trim()) yield { file, line: number, text };
  }
}
