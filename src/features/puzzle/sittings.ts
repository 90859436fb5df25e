// Getting a puzzle ready to be played: a new one, the day's, one from a file, or one that was saved.

import { join } from 'node:path';
import { ProblemError } from '../../engine/problem.ts';
import { Random } from '../../engine/random.ts';
import type { Rules } from '../../engine/rules.ts';
import { MAX_RECORD_MIB } from '../../notation/script/record.ts';
import type { TextFile } from '../../notation/text.ts';
import { gamesFolder } from '../../store/home.ts';
import { SaveFile } from '../../store/save-file.ts';
import { decodeText } from '../../system/decode.ts';
import { realTarget } from '../../system/disk.ts';
import { readBytes, readRecordFile, statOf } from '../../system/files.ts';
import { assertAgrees, problemsOf } from './judge.ts';
import { generatePuzzle, type PuzzleRequest } from './logic/generator.ts';
import { solvePuzzle } from './logic/solver.ts';
import type { Sitting } from './model.ts';
import { writePuzzle } from './notation/grid.ts';
import { writeEntry } from './notation/progress.ts';
import { readOnlyPuzzle } from './notation/read.ts';
import { PuzzleSaves, SAVE_EXTENSION } from './saves.ts';
import { copyIsBehind } from './words.ts';

/** A puzzle, and the files that keep it. A new one has none yet. */
export interface OpenPuzzle {
  readonly sitting: Sitting;
  readonly saves: PuzzleSaves;
  /** What the player should know before the first mark. */
  readonly note?: string;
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
  return SaveFile.claimFor(path, (file) => {
    const bytes = readBytes(path, MAX_RECORD_MIB);
    const sitting = sittingOf({ file: path, text: decodeText(bytes) }, stated);
    file.continueAfter(bytes, sitting.text);
    const { daily } = sitting.progress;
    return daily && !isFileOf(daily, path)
      ? resumeCopy(sitting, file, daily)
      : { sitting, saves: new PuzzleSaves([file]) };
  });
}

/**
 * A day's puzzle in another file, such as that of `--save`. It counts if it has all that the day's own file has,
 * and then both are written. Otherwise it would wipe out marks, or hints that were taken.
 */
async function resumeCopy(sitting: Sitting, copy: SaveFile, day: string): Promise<OpenPuzzle> {
  const path = pathOf(day);
  if (!sitting.text.startsWith(isBegun(day) ? readRecordFile(path).text : textOf(day))) {
    return { sitting, saves: new PuzzleSaves([copy]), note: copyIsBehind(day) };
  }
  return { sitting, saves: new PuzzleSaves([copy, await SaveFile.create(path)]) };
}

/** A day's puzzle has a file of its own, so it is always taken up where it was left. */
export async function dailyPuzzle(day: string): Promise<OpenPuzzle> {
  const path = pathOf(day);
  if (isBegun(day)) return resumePuzzle(path);
  const sitting = sittingOf({ file: path, text: textOf(day) });
  return { sitting, saves: new PuzzleSaves([await SaveFile.create(path)]) };
}

/** Everyone must get the same puzzle, in every release too. A test holds that. */
function textOf(day: string): string {
  const puzzle = generatePuzzle({ grade: 'medium' }, new Random(Number(day.replaceAll('-', ''))));
  return `${writePuzzle(puzzle)}daily ${day}\n`;
}

function pathOf(day: string): string {
  return join(gamesFolder(), `daily-${day}.${SAVE_EXTENSION}`);
}

function isBegun(day: string): boolean {
  return Boolean(statOf(pathOf(day))?.size);
}

function isFileOf(day: string, path: string): boolean {
  return isBegun(day) && realTarget(path) === realTarget(pathOf(day));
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
