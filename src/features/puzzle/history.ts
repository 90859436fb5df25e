// The puzzles in the games folder, as Resume, History and Statistics want them.

import type { SavedPastime } from '../../command/feature.ts';
import type { Tally } from '../../game/events.ts';
import type { GameState, OnDamaged } from '../../store/games-folder.ts';
import { captioned } from '../../ui/samples.ts';
import { gradePuzzle } from './logic/coach.ts';
import { GRADES } from './logic/puzzle.ts';
import { savedPuzzles, solvedPuzzles, streakOf } from './saves.ts';
import { seaOfPaper } from './view.ts';
import * as words from './words.ts';

export function* list(state: GameState, onDamaged?: OnDamaged): Generator<SavedPastime> {
  for (const { paper, daily, ...file } of savedPuzzles(state, onDamaged)) {
    const { puzzle, isSolved } = paper;
    yield {
      ...file,
      isFinished: isSolved,
      state: isSolved ? words.solvedState(paper) : words.describeShipsFound(paper),
      // All days' puzzles have one size and grade, and a list of 80 columns has no room to say so.
      title: daily ? words.dailyName(daily) : words.titleOf(puzzle, gradePuzzle(puzzle)),
      picture: (ui, space) => captioned(ui, words.YOUR_MARKS, seaOfPaper(paper, ui.style), space),
      open: async (ui) => (await import('./prompt.ts')).resumeFromMenu(ui, file.path),
    };
  }
}

export function tally(onDamaged: OnDamaged): Tally | undefined {
  const solved = solvedPuzzles(onDamaged);
  if (solved.length === 0) return undefined;
  const byGrade = (hints: boolean): words.GradeCounts =>
    Object.fromEntries(
      GRADES.map((grade) => [
        grade,
        solved.filter((each) => each.grade === grade && each.hasHints === hints).length,
      ]),
    ) as words.GradeCounts;
  const puzzles = { solved: byGrade(false), withHints: byGrade(true), streak: streakOf(solved) };
  return { json: { puzzles }, sentences: words.describeTally(puzzles) };
}
