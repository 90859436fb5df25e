// The daily game at a prompt: the battle, its result, and any further attempts.

import { today } from '../../command/date-option.ts';
import { dailyOf } from '../../engine/players.ts';
import type { GameRecord } from '../../engine/record.ts';
import { Battle } from '../../game/battle.ts';
import type { Summary } from '../../game/events.ts';
import { GameSaves, type ResumedGame } from '../../store/saved-games.ts';
import { type Choice, choose } from '../../ui/menu.ts';
import type { Ui } from '../../ui/mode.ts';
import { BattleMode } from '../play/model.ts';
import { dropSurplus, type Exit } from '../play/series.ts';
import { EXITS, REVIEW, WHAT_NEXT } from '../play/words.ts';
import { watchGame } from '../replays/reviewing.ts';
import { type Attempt, newLaterAttempt, openFirstAttempt, resumeAttempt } from './attempts.ts';
import { summarize } from './summary.ts';
import { resultPage } from './view.ts';
import * as words from './words.ts';

export async function playFromMenu(ui: Ui): Promise<void> {
  await playDaily(ui, await openFirstAttempt(today(), ui.preferences.name), 'menu');
}

export async function resumeFromMenu(ui: Ui, game: ResumedGame): Promise<void> {
  await playDaily(ui, await resumeAttempt(game), 'menu');
}

/** An attempt that is finished already leads straight to its result. */
export async function playDaily(ui: Ui, { record, saves, notes }: Attempt, exit: Exit): Promise<void> {
  const daily = dailyOf(record.occupants)!;
  ui.notify(...notes, ...(record.game.winner ? [] : words.introduce(daily)));
  let summary: Summary | undefined;
  const battle = new Battle(record, { draws: ui.random, summarize: (ended) => (summary = summarize(ended)) });
  await ui.run(new DailyMode(ui, battle, { 1: 0, 2: 0 }), saves);
  if (!summary) return;

  dropSurplus(ui);
  ui.sayOnLeaving(summary.share.join('\n'));
  if (!(await wantsAnotherAttempt(ui, record, summary, exit))) return;
  const next = newLaterAttempt(daily.day, ui.preferences.name);
  await playDaily(ui, { ...next, saves: await GameSaves.auto() }, exit);
}

async function wantsAnotherAttempt(
  ui: Ui,
  record: GameRecord,
  summary: Summary,
  exit: Exit,
): Promise<boolean> {
  const choices: Choice<'review' | 'again' | 'exit'>[] = [
    { name: REVIEW, value: 'review' },
    { ...words.PLAY_AGAIN, value: 'again' },
    { name: EXITS[exit], value: 'exit' },
  ];
  const page = resultPage(ui, record, summary);
  for (;;) {
    const next = await choose(ui, { message: WHAT_NEXT, choices, page, inRow: true });
    if (next !== 'review') return next === 'again';
    await watchGame(ui, record);
  }
}

class DailyMode extends BattleMode {
  protected override get sign(): string {
    return words.sign(dailyOf(this.battle.record.occupants)!);
  }
}
