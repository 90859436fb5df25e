// Puzzles at a terminal, from the menu or from the command.

import { today } from '../../command/date-option.ts';
import { capitalised } from '../../engine/words.ts';
import { type Choice, chooseFromList } from '../../ui/menu.ts';
import type { Ui } from '../../ui/mode.ts';
import { GRADES, type Grade } from './logic/puzzle.ts';
import { Solving } from './model.ts';
import { PuzzleMode } from './prompt-model.ts';
import { calendar } from './saves.ts';
import { dailyPuzzle, newPuzzle, type OpenPuzzle, resumePuzzle } from './sittings.ts';
import * as words from './words.ts';

export async function playFromMenu(ui: Ui): Promise<void> {
  const choices: Choice<Grade | 'daily' | 'back'>[] = [
    { ...words.DAILY_ENTRY, value: 'daily' },
    ...GRADES.map((grade) => ({
      name: capitalised(grade),
      description: words.GRADE_PORTRAITS[grade],
      value: grade,
    })),
    { name: 'Back', value: 'back' },
  ];
  const choice = await chooseFromList(ui, {
    title: 'Puzzle',
    message: 'Which puzzle?',
    remarks: [words.RULES],
    choices,
  });
  if (!choice || choice === 'back') return;
  await playPuzzle(
    ui,
    choice === 'daily' ? await dailyPuzzle(today()) : newPuzzle({ grade: choice }, ui.random),
  );
}

export async function resumeFromMenu(ui: Ui, path: string): Promise<void> {
  await playPuzzle(ui, await resumePuzzle(path));
}

export async function playPuzzle(ui: Ui, { sitting, saves, note }: OpenPuzzle): Promise<void> {
  await saves.saveSomewhere();
  if (note) ui.notify(note);
  await ui.run(new PuzzleMode(ui, new Solving(sitting, calendar(), ui.style.letteredRows)), saves);
}
