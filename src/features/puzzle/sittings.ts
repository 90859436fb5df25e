// Getting a puzzle ready to be played: a new one, the day's, one from a file, or one that was saved.

import { join } from 'node:path';
import { ProblemError } from '../../engine/problem.ts';
import { Random } from '../../engine/random.ts';
import type { Rules } from '../../engine/rules.ts';
import { MAX_RECORD_MIB } from '../../notation/script/record.ts';
import type { TextFile } from '../../notation/text.ts';
import { homeFolder } from '../../store/home.ts';
import { SaveFile } from '../../store/save-file.ts';
import { decodeText } from '../../system/decode.ts';
import { readBytes, statOf } from '../../system/files.ts';
import { assertAgrees, problemsOf } from './judge.ts';
import { generatePuzzle, type PuzzleRequest } from './logic/generator.ts';
import { solvePuzzle } from './logic/solver.ts';
import type { Sitting } from './model.ts';
import { writePuzzle } from './notation/grid.ts';
import { writeEntry } from './notation/progress.ts';
import { readOnlyPuzzle } from './notation/read.ts';
import { PuzzleSaves, SAVE_EXTENSION } from './saves.ts';

/** A puzzle, and the files that keep it. A new one has none yet. */
export interface OpenPuzzle {
  readonly sitting: Sitting;
  readonly saves: PuzzleSaves;
}

export function newPuzzle(request: PuzzleRequest, random: Random): OpenPuzzle {
  const text = writePuzzle(generatePuzzle(request, random));
  return { sitting: sittingOf({ file: '', text }), saves: new PuzzleSaves([]) };
}

/** The file is only read. If it has marks, play goes on from those. */
export function puzzleFrom(source: TextFile, stated: Partial<Rules>): OpenPuzzle {
  const sitting = sittingOf(source, stated);
  const { entries } = sitting.progress;
  const text = writePuzzle(sitting.puzzle) + entries.map((entry) => `${writeEntry(entry)}\n`).join('');
  return { sitting: { ...sitting, text, progress: { entries } }, saves: new PuzzleSaves([]) };
}

/** Later marks are added to the file. One that cannot be resumed is left as it is. */
export function resumePuzzle(path: string, stated: Partial<Rules> = {}): Promise<OpenPuzzle> {
  return keptIn(path, (file) => {
    const bytes = readBytes(path, MAX_RECORD_MIB);
    const sitting = sittingOf({ file: path, text: decodeText(bytes) }, stated);
    file.continueAfter(bytes, sitting.text);
    return sitting;
  });
}

/** A day's puzzle has a file of its own, so it is always taken up where it was left. */
export function dailyPuzzle(day: string): Promise<OpenPuzzle> {
  const path = join(homeFolder(), `daily-${day}.${SAVE_EXTENSION}`);
  if (statOf(path)?.size) return resumePuzzle(path);
  // Everyone must get the same puzzle, in every release too. A test holds that.
  const puzzle = generatePuzzle({ grade: 'medium' }, new Random(Number(day.replaceAll('-', ''))));
  return keptIn(path, () => sittingOf({ file: path, text: `${writePuzzle(puzzle)}daily ${day}\n` }));
}

function keptIn(path: string, read: (file: SaveFile) => Sitting): Promise<OpenPuzzle> {
  return SaveFile.claimFor(path, (file) => ({ sitting: read(file), saves: new PuzzleSaves([file]) }));
}

/** Only a puzzle with one solution can be played, since checks and hints rest on that. */
function sittingOf({ file, text }: TextFile, stated: Partial<Rules> = {}): Sitting {
  const read = readOnlyPuzzle(text, file);
  assertAgrees(read, stated);
  const solutions = solvePuzzle(read.puzzle);
  const problems = problemsOf(read, solutions);
  if (problems.length > 0) throw new ProblemError(problems);
  const { puzzle, progress } = read;
  return { puzzle, progress, solution: solutions.ships!, text: /[\r\n]$/.test(text) ? text : `${text}\n` };
}
