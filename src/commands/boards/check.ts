import { boardSources } from '../../adapters/repository/board-files.ts';
import type { FileSearch } from '../../adapters/repository/search.ts';
import type { Rules } from '../../engine/rules.ts';
import { readBoardFile } from '../../notation/board/read.ts';
import type { BoardVerdict } from '../../render/reports/report.ts';
import type { FileKind, ManyFilesOptions } from '../many-files.ts';
import { readOptionsOf } from '../request.ts';

export const BOARDS: FileKind = {
  noun: 'board',
  extensions: ['txt', 'board', 'csv', 'tsv', 'json', 'jsonl'],
};

export interface CheckedBoard extends BoardVerdict {
  /** Missing if the file could not be read. */
  readonly rules?: Rules;
}

export function* checkBoards({ files }: FileSearch, options: ManyFilesOptions): Generator<CheckedBoard> {
  const readOptions = readOptionsOf(options);
  for (const source of boardSources(files)) {
    const { file, line } = source;
    if ('problems' in source) {
      yield { file, valid: false, ships: [], problems: source.problems };
      continue;
    }
    const { valid, rules, ships, problems } = readBoardFile(file, source.text, readOptions);
    yield {
      file,
      line,
      valid: options.strict ? problems.length === 0 : valid,
      rules,
      ships,
      problems: line ? problems.map((each) => ({ ...each, line })) : problems,
    };
  }
}
