// How the commands that go through many files find them.

import type { Command } from 'commander';
import { fail, type Problem, problem } from '../../engine/problem.ts';
import { capitalised } from '../../engine/words.ts';
import { typedPath } from '../../system/files.ts';
import type { Feature } from '../feature.ts';
import { addSettings, type CommonOptions } from '../options.ts';
import { stdinIsTerminal, withTerminal } from '../prompting.ts';
import type { PatternList } from './patterns.ts';
import type { Totals } from './report.ts';
import { type FileSearch, type SearchOptions, searchFiles } from './search.ts';

/** What a command checks, and the types of file that it searches a folder for. */
export interface FileKind {
  readonly noun: Totals['noun'];
  readonly extensions: readonly string[];
  /** What a verdict has in the JSON besides its problems, with the values for one on nothing. */
  readonly fields?: object;
}

export function addSearch(command: Command): Command {
  return addSettings(command, ['strict', 'include', 'exclude']);
}

/** The paths that were named. With none, it asks for one at a terminal, and otherwise reads stdin. */
export async function pathsOrInput(
  named: readonly string[],
  { noun }: FileKind,
  options: CommonOptions,
): Promise<readonly string[]> {
  if (named.length > 0) return named;
  if (!stdinIsTerminal()) return ['-'];
  const question = `${capitalised(noun)} file or folder`;
  const answer = await withTerminal({ color: options.color }, (ui) => ui.askInline(question));
  return [typedPath(answer ?? '') || fail('no-input', `name a ${noun} file or a folder`)];
}

export function findFiles(
  paths: readonly string[],
  kind: FileKind,
  options: CommonOptions,
  aroundFolder?: SearchOptions['aroundFolder'],
): Promise<FileSearch> {
  const { configured } = options;
  const patterns = (key: 'include' | 'exclude'): PatternList => ({
    patterns: options[key] ?? [],
    config: configured?.keys.includes(key) ? configured.path : undefined,
  });
  const [include, exclude] = [patterns('include'), patterns('exclude')];
  return searchFiles(paths, {
    extensions: kind.extensions,
    include,
    exclude,
    config: configured?.path,
    aroundFolder,
  });
}

/** For a file that has failed as a board or a game: if it is a pastime's, the problem that says so. */
export function belongsElsewhere(
  features: readonly Feature[],
  file: string,
  text: string,
): Problem | undefined {
  const pastime = features.find((feature) => feature.pastime?.owns(text))?.pastime;
  return pastime && problem('syntax', pastime.advice, { file, line: 1, column: 1 });
}
