// Reads and judges the boards in the files that were found, one at a time, for `validate` and `convert`.

import { belongsElsewhere, type FileKind } from '../../command/checks/many-files.ts';
import type { BoardVerdict } from '../../command/checks/report.ts';
import type { FileSearch, FoundFile } from '../../command/checks/search.ts';
import type { Feature } from '../../command/feature.ts';
import { type CommonOptions, readOptionsOf } from '../../command/options.ts';
import { fail, type Problem, ProblemError } from '../../engine/problem.ts';
import type { Rules } from '../../engine/rules.ts';
import { isJsonLines } from '../../notation/board/json-lines.ts';
import { BoardReader } from '../../notation/board/read.ts';
import { isRecord } from '../../notation/script/record.ts';
import { decodeText } from '../../system/decode.ts';
import { assertWhole, displayName, Input } from '../../system/files.ts';
import { readLines } from '../../system/input.ts';

export const BOARDS: FileKind = {
  noun: 'board',
  extensions: ['txt', 'board', 'csv', 'tsv', 'json', 'jsonl'],
  fields: { ships: [] },
};

export interface CheckOptions extends CommonOptions {
  readonly explain?: boolean;
  readonly features: readonly Feature[];
}

export interface CheckedBoard extends BoardVerdict {
  /** Missing if the file could not be read. */
  readonly rules?: Rules;
}

export function* checkBoards({ files, skipped }: FileSearch, options: CheckOptions): Generator<CheckedBoard> {
  const reader = new BoardReader({ ...readOptionsOf(options), only: options.only, explain: options.explain });
  for (const source of boardSources(files)) {
    const { file, line } = source;
    if ('problems' in source) {
      yield { file, valid: false, ships: [], problems: source.problems };
      continue;
    }
    const { valid, rules, ships, problems, assumed, explanation } = reader.read(file, source.text);
    const elsewhere = valid || line ? undefined : belongsElsewhere(options.features, file, source.text);
    if (elsewhere) {
      if (source.isNamed) yield { file, valid, ships: [], problems: [elsewhere] };
      else skipped?.push(file);
      continue;
    }
    yield {
      file,
      line,
      valid: options.strict ? problems.length === 0 : valid,
      rules,
      ships,
      assumed,
      problems: onLine(problems, line),
      explanation: explanation && { ...explanation, passed: onLine(explanation.passed, line) },
    };
  }
}

/** A board from JSON lines is read as a text of one line, and so does not know which. */
function onLine<Placed extends object>(all: readonly Placed[], line: number | undefined): readonly Placed[] {
  return line && all.length > 0 ? all.map((each) => ({ ...each, line })) : all;
}

type BoardSource = {
  readonly file: string;
  /** Set only for a file with one board on each line. */
  readonly line?: number;
} & ({ readonly text: string; readonly isNamed?: boolean } | { readonly problems: readonly Problem[] });

/** A file that cannot be read gives its problem in place of a text, and does not stop the others. */
function* boardSources(files: Iterable<FoundFile>): Generator<BoardSource> {
  for (const { path, isNamed } of files) {
    let input: Input | undefined;
    try {
      input = new Input(path);
      const firstBytes = input.readUpTo();
      const text = decodeText(firstBytes);
      if (isJsonLines(text, /\.jsonl$/i.test(path))) yield* boardLines(input, firstBytes);
      else if (isNamed || !isRecord(text)) yield { ...wholeBoard(path, firstBytes, text), isNamed };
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
