// From a text to the puzzles in it, in any of the three notations, bare or in JSON.

import { fail } from '../../../engine/problem.ts';
import { contentOf, contentStart, eachLine, LINE_BREAK, type Line } from '../../../notation/text.ts';
import type { Puzzle } from '../logic/puzzle.ts';
import { readAddress } from './addresses.ts';
import { readGrid, type WrittenPuzzle } from './grid.ts';
import { type Progress, readProgress } from './progress.ts';
import { HEADER, isAddress } from './signs.ts';

/** A puzzle with what a player has done to it so far. */
export interface ReadPuzzle extends Pick<WrittenPuzzle, 'puzzle' | 'locationOf'> {
  readonly start: Line;
  readonly progress: Progress;
}

/** Reads a text that holds one puzzle. Throws a `ProblemError` that says where and why it is wrong. */
export function readPuzzle(text: string): Puzzle {
  return readOnlyPuzzle(text).puzzle;
}

export function readOnlyPuzzle(text: string, file?: string): ReadPuzzle {
  const [lines, second] = splitPuzzles(text, file);
  if (second)
    fail('syntax', 'a second puzzle begins here: give each a file of its own', contentStart(second[0]!));
  return readPuzzleLines(lines!);
}

/** The lines of each puzzle, without the blank ones. There is at least one puzzle. */
export function splitPuzzles(text: string, file?: string): Line[][] {
  const puzzles: Line[][] = [];
  for (const line of unwrappedLines(text, file)) {
    if (contentOf(line) === '') continue;
    if (puzzles.length === 0 || HEADER.test(line.text) || isAddress(line.text)) puzzles.push([]);
    puzzles.at(-1)!.push(line);
  }
  if (puzzles.length === 0)
    fail('syntax', 'there is no puzzle here: it is empty', { file, line: 1, column: 1 });
  return puzzles;
}

/** A line of `puzzle new --json` stands for the lines of its puzzle, which all take its number. */
function* unwrappedLines(text: string, file?: string): Generator<Line> {
  for (const line of eachLine(text, file)) {
    if (!/^\s*[{[]/.test(line.text)) yield line;
    else for (const text of puzzleInJson(line).split(LINE_BREAK)) yield { ...line, text };
  }
}

function puzzleInJson(line: Line): string {
  try {
    const { puzzle } = JSON.parse(line.text);
    if (typeof puzzle === 'string') return puzzle;
  } catch {
    // Broken JSON gets the same advice as JSON without a puzzle.
  }
  const message = 'JSON must have a {"puzzle"} on each line, as "battleship puzzle new --json" writes it';
  return fail('syntax', message, contentStart(line));
}

export function readPuzzleLines(lines: readonly Line[]): ReadPuzzle {
  const start = lines[0]!;
  const { puzzle, locationOf, rest }: WrittenPuzzle = isAddress(start.text)
    ? { puzzle: readAddress(start), locationOf: () => contentStart(start), rest: lines.slice(1) }
    : readGrid(lines);
  return { puzzle, locationOf, start, progress: readProgress(rest, puzzle.size) };
}
