// From the paths that a user names to the text of each board, one board at a time.
import { fail, type Problem, ProblemError } from '../../engine/problem.ts';
import { assertWhole, displayName, Input, isFolder } from '../../io/files.ts';
import { readLines } from '../../io/lines.ts';
import { isJsonLines } from '../../notation/board/json/read.ts';
import { isSavedGame } from '../../notation/board/plain.ts';
import { decodeText } from '../../notation/text.ts';
import { type Exclusion, walk } from './walk.ts';

export type BoardSource = {
  readonly file: string;
  /** Given where the file has a board a line. */
  readonly line?: number;
} & ({ readonly text: string } | { readonly problems: readonly Problem[] });

/** A file that cannot be read gives its problem in place of a text, and does not stop the others. */
export function* boardSources(paths: readonly string[], isExcluded: Exclusion): Generator<BoardSource> {
  for (const named of paths) {
    const isSearch = isFolder(named);
    for (const path of isSearch ? walk(named, isExcluded) : [named]) {
      const file = displayName(path);
      let input: Input | undefined;
      try {
        input = new Input(path);
        const opening = input.opening(isSearch);
        const text = decodeText(opening);
        if (/\.jsonl$/i.test(path) || isJsonLines(text)) yield* boardLines(input, opening);
        else if (!(isSearch && isSavedGame(text))) yield wholeBoard(path, opening, text);
      } catch (error) {
        if (!(error instanceof ProblemError)) throw error;
        yield { file, problems: error.problems };
      } finally {
        input?.close();
      }
    }
  }
}

function wholeBoard(path: string, opening: Uint8Array, text: string): BoardSource {
  const file = displayName(path);
  assertWhole(opening, file);
  if (path === '-' && /^[\r\n]*$/.test(text))
    fail('no-input', 'it is empty: pipe a board in, or name a file', { file });
  return { file, text };
}

function* boardLines(input: Input, opening: Uint8Array): Generator<BoardSource> {
  const { file } = input;
  function* chunks(): Generator<Uint8Array> {
    yield opening;
    yield* input.chunks();
  }
  for (const { number, text } of readLines(chunks(), file)) {
    if (text.trim()) yield { file, line: number, text };
  }
}
