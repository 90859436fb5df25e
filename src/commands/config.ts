// Lets a `.battleshiprc.json` fill in what the command line leaves open.
import type { Command } from 'commander';
import { nearestConfig } from '../adapters/repository/config-file.ts';
import { ProblemError } from '../engine/problem.ts';
import { readTextFile } from '../io/files.ts';
import { MARK_THEMES } from '../render/style.ts';
import { type CommonOptions, LETTER_AXES } from './options.ts';

/** Sets the options that no flag has set. The rules stay apart from the flags', since a record ignores them. */
export async function applyConfig(command: Command): Promise<void> {
  if (!command.options.some(({ long }) => long === '--config')) return;
  const path = command.opts().config ?? nearestConfig();
  if (!path) return;
  const { parseConfig } = await import('../notation/config.ts');
  const { rules, ...defaults } = parseConfig(textOf(path), path, {
    letters: LETTER_AXES,
    marks: MARK_THEMES,
  });
  const keys = Object.keys(defaults).filter((key) => command.getOptionValueSource(key) !== 'cli');
  for (const [key, value] of Object.entries(defaults)) {
    if (keys.includes(key)) command.setOptionValueWithSource(key, value, 'config');
  }
  command.setOptionValue('configured', { path, rules, keys } satisfies CommonOptions['configured']);
}

/** Whatever keeps the file from being read is trouble, and no verdict on a board. */
function textOf(path: string): string {
  try {
    return readTextFile(path).text;
  } catch (error) {
    if (!(error instanceof ProblemError)) throw error;
    throw new ProblemError(error.problems.map((each) => ({ ...each, code: 'file' })));
  }
}
