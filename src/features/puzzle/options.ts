// What the three puzzle commands make of their flags and arguments.

import type { Option } from 'commander';
import { type CommonOptions, choice, flagRules, readOptionsOf } from '../../command/options.ts';
import { fail } from '../../engine/problem.ts';
import type { Rules } from '../../engine/rules.ts';
import type { TextFile } from '../../notation/text.ts';
import { readTextFile, statOf } from '../../system/files.ts';
import type { PuzzleRequest } from './logic/generator.ts';
import { GRADES, type Grade } from './logic/puzzle.ts';
import { isAddress } from './notation/signs.ts';

export interface PuzzleOptions extends CommonOptions {
  readonly grade?: Grade;
}

export function gradeOption(): Option {
  return choice('--grade <grade>', 'how hard a new puzzle is, by default medium', GRADES);
}

/** The rules that a written puzzle must agree with. As with a record, those of the config file do not count. */
export function statedBy(options: CommonOptions): Partial<Rules> {
  if (options.touch) fail('usage', 'in a puzzle ships never touch: leave out --touch');
  return flagRules(options);
}

export function puzzleRequestOf(options: PuzzleOptions): PuzzleRequest {
  const { size, fleet } = { ...readOptionsOf(options).rules, ...statedBy(options) };
  return { size, fleet, grade: options.grade };
}

/** Whether an argument is the puzzle itself, and not the name of its file. */
export function isWrittenOut(argument: string): boolean {
  return isAddress(argument) && !statOf(argument);
}

export function puzzleTextOf(argument: string): TextFile {
  const source = isWrittenOut(argument) ? { file: argument, text: argument } : readTextFile(argument);
  if (argument === '-' && source.text.trim() === '') {
    fail('no-input', 'it is empty: pipe a puzzle in, or name a file', { file: source.file });
  }
  return source;
}
