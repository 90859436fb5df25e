// Saved puzzles. A file has the puzzle, and then a line for each thing that the player did.

import { today } from '../../command/date-option.ts';
import { unlessRefused } from '../../engine/problem.ts';
import type { TextSave } from '../../game/events.ts';
import { currentStreak } from '../../notation/days.ts';
import { GameCache, type GameFile } from '../../store/cache.ts';
import {
  filesNamed,
  type GameState,
  isAutosave,
  newAutosavePath,
  type OnDamaged,
} from '../../store/games-folder.ts';
import type { SaveFile } from '../../store/save-file.ts';
import { SaveFiles } from '../../store/saved-games.ts';
import { readRecordFile } from '../../system/files.ts';
import { gradePuzzle } from './logic/coach.ts';
import type { Grade } from './logic/puzzle.ts';
import type { Calendar } from './model.ts';
import { type ReadPuzzle, readOnlyPuzzle } from './notation/read.ts';
import { isPuzzle } from './notation/signs.ts';
import { Paper } from './paper.ts';

/** With an extension of their own, saved puzzles cost nothing to whatever goes through the saved battles. */
export const SAVE_EXTENSION = 'puzzle';

const SOLVED_LINE = /^solved /m;

export class PuzzleSaves extends SaveFiles<TextSave> {
  protected readonly command = 'puzzle';

  get isUnfinished(): boolean {
    return this.latest?.isFinished === false;
  }

  protected write(file: SaveFile, { text }: TextSave): void {
    file.saveText(text);
  }

  protected newPath(): string {
    return newAutosavePath(SAVE_EXTENSION);
  }
}

export function calendar(): Calendar {
  return { today: today(), streak: () => streakOf(solvedPuzzles()) };
}

export interface SavedPuzzle extends GameFile {
  readonly paper: Paper;
  readonly daily?: string;
}

/** The files that may hold a puzzle: those with its extension, and any `.txt` that `--save` may have put here. */
function puzzleFiles(): GameFile[] {
  return filesNamed((name) => hasOwnExtension(name) || (name.endsWith('.txt') && !isAutosave(name)));
}

function hasOwnExtension(name: string): boolean {
  return name.endsWith(`.${SAVE_EXTENSION}`);
}

/** Nothing if the file is no puzzle, or is not in this state. A `solved` line tells the state, without parsing. */
function puzzleIn({ name, path }: GameFile, state: GameState): ReadPuzzle | undefined {
  // An unreadable `.txt` is reported with the saved battles, so it is passed over here.
  const text = hasOwnExtension(name)
    ? readRecordFile(path).text
    : unlessRefused(() => readRecordFile(path).text);
  if (!text || !(hasOwnExtension(name) || isPuzzle(text))) return undefined;
  return state === 'any' || SOLVED_LINE.test(text) === (state === 'finished')
    ? readOnlyPuzzle(text, path)
    : undefined;
}

/** The saved puzzles in this state, latest first. */
export function* savedPuzzles(state: GameState, onDamaged?: OnDamaged): Generator<SavedPuzzle> {
  for (const file of puzzleFiles()) {
    const read = unlessRefused(() => puzzleIn(file, state), onDamaged);
    const paper = read && new Paper(read.puzzle, read.progress.entries);
    if (paper && !(state === 'unfinished' && paper.isSolved))
      yield { ...file, paper, daily: read.progress.daily };
  }
}

/** All that the statistics need of a solved puzzle. */
interface Solved {
  readonly grade: Grade;
  readonly hasHints: boolean;
  /** Set if it is a day's puzzle, and was solved on that day. */
  readonly onTime?: string;
}

export function solvedPuzzles(onDamaged?: OnDamaged): Solved[] {
  const cache = new GameCache<Solved | null>('puzzles');
  const all = puzzleFiles().flatMap(
    (file) =>
      unlessRefused(() => cache.get(file, () => solvedIn(puzzleIn(file, 'finished'))), onDamaged) ?? [],
  );
  cache.save();
  return all;
}

function solvedIn(read: ReadPuzzle | undefined): Solved | null {
  if (!read) return null;
  const { entries, daily, solvedOn } = read.progress;
  const paper = new Paper(read.puzzle, entries);
  if (!paper.isSolved) return null;
  return {
    grade: gradePuzzle(read.puzzle),
    hasHints: paper.hints > 0,
    onTime: daily === solvedOn ? daily : undefined,
  };
}

export function streakOf(solved: readonly Solved[]): number {
  const days = new Set(solved.map(({ onTime }) => onTime));
  return currentStreak(today(), (day) => days.has(day));
}
