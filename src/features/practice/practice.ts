// Finds the costliest mistakes in the saved games, and has the person try them again.

import { setImmediate } from 'node:timers/promises';
import { blame, type Mistake } from '../../computer/review.ts';
import { unlessRefused } from '../../engine/problem.ts';
import { personOf } from '../../engine/record.ts';
import { dayOf } from '../../notation/days.ts';
import type { GameFile } from '../../store/cache.ts';
import { finishedRecordIn, latestFiles } from '../../store/games-folder.ts';
import { Skills } from '../../store/skills.ts';
import type { Ui } from '../../ui/mode.ts';
import { showPageFromMenu, textPage } from '../../ui/page.ts';
import { describePlayers } from '../../view/names.ts';
import type { Exercise } from './exercise-model.ts';
import { PracticeMode } from './model.ts';
import * as words from './words.ts';

const EXERCISES = 10;
/** Each game must be reviewed. Older ones are searched only while there are too few mistakes. */
const GAMES_SEARCHED = { least: 10, most: 50 };

interface SavedMistake {
  readonly file: GameFile;
  readonly mistake: Mistake;
}

export async function practise(ui: Ui): Promise<void> {
  const exercises = (await costliestMistakes(ui)).flatMap((each) => exerciseFor(each) ?? []);
  if (exercises.length > 0) await ui.run(new PracticeMode(ui, exercises));
  else await showPageFromMenu(ui, textPage(words.NO_MISTAKES));
}

/** The costliest first, from finished games only. */
async function costliestMistakes(ui: Ui): Promise<SavedMistake[]> {
  const skills = new Skills();
  const found: SavedMistake[] = [];
  let games = 0;
  const pause = (): Promise<void> => {
    ui.show(textPage([words.searching(games + 1)]));
    // Lets Ctrl-C be heard.
    return setImmediate();
  };
  for (const file of latestFiles()) {
    const skill = await skills.of(file, pause);
    if (!skill) continue;
    // Mistakes in one volley share a position.
    const mistakes = skill.worst.filter(
      ({ move }, rank, all) => all.findIndex((each) => each.move === move) === rank,
    );
    found.push(...mistakes.map((mistake) => ({ file, mistake })));
    if (++games >= GAMES_SEARCHED[found.length < EXERCISES ? 'most' : 'least']) break;
  }
  skills.save();
  return found.sort((a, b) => blame(b.mistake) - blame(a.mistake)).slice(0, EXERCISES);
}

/** Nothing if the game was deleted or replaced by a shorter one a moment ago. */
function exerciseFor({ file, mistake }: SavedMistake): Exercise | undefined {
  const record = unlessRefused(() => finishedRecordIn(file));
  const person = record && personOf(record);
  if (!person || mistake.move >= record.game.moves.length) return undefined;
  return {
    view: record.game.after(mistake.move).view(person),
    mistake,
    players: describePlayers(record),
    day: dayOf(file.stats.mtime),
  };
}
