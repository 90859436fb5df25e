// One shape for what History and Resume list, be it a battle or a pastime's save.

import type { MenuContext, SavedPastime } from '../../command/feature.ts';
import { opponent } from '../../engine/players.ts';
import { fail } from '../../engine/problem.ts';
import { isFinished, isUnverified, personOf, withoutSecrets } from '../../engine/record.ts';
import { commandFor, type GameCommand } from '../../game/seating.ts';
import type { SavedGame } from '../../store/games-folder.ts';
import { resumeGame } from '../../store/saved-games.ts';
import type { Ui } from '../../ui/mode.ts';
import { captioned } from '../../ui/samples.ts';
import { describePlayers, rulesName } from '../../view/names.ts';
import { seaOf } from '../../view/screen/sides.ts';
import { watchGame } from '../replays/reviewing.ts';
import { describeState } from '../replays/words.ts';
import { whoseShots } from './words.ts';

export type Action = 'resume' | 'view' | 'show';

export interface Saved extends Omit<SavedPastime, 'open'> {
  /** Such as "classic rules". */
  readonly variant?: string;
  /** Whether a review can tell how well the person shot. */
  readonly hasSkill: boolean;
  /** What History offers for it. */
  readonly actions: readonly Action[];
  resume(ui: Ui, menu: MenuContext): Promise<void>;
  view(ui: Ui): Promise<void>;
}

export function* fromBattles(battles: Iterable<SavedGame>): Generator<Saved> {
  for (const { record, ...file } of battles) {
    const person = personOf(record);
    const isOver = isFinished(record);
    yield {
      ...file,
      isFinished: isOver,
      state: describeState(record),
      title: describePlayers(record),
      variant: `${rulesName(record.game.rules)} rules`,
      hasSkill: person !== undefined && isOver && record.game.score(person).shots > 0,
      // Resuming an unverified game lets the other side reveal its fleet.
      actions: !isOver || isUnverified(record) ? ['resume', 'view'] : ['view'],
      picture: (ui, space) =>
        captioned(ui, whoseShots(record), seaOf(withoutSecrets(record), opponent(person ?? 1)), space),
      resume: (ui, menu) => resumeBattle(ui, menu, commandFor(record), file.path),
      view: (ui) => watchGame(ui, record),
    };
  }
}

export function* fromPastimes(pastimes: Iterable<SavedPastime>): Generator<Saved> {
  for (const { open, ...save } of pastimes) {
    yield {
      ...save,
      hasSkill: false,
      actions: [save.isFinished ? 'show' : 'resume'],
      resume: open,
      view: open,
    };
  }
}

/** Hands the game to the feature that plays its kind. */
async function resumeBattle(ui: Ui, menu: MenuContext, command: GameCommand, path: string): Promise<void> {
  const feature = menu.features.find(({ resumes }) => resumes?.gamesOf.includes(command));
  if (!feature)
    fail('usage', `this is a game of "${command}", which this battleship does not have`, { file: path });
  await feature.resumes!.open(ui, await resumeGame(path, {}), menu);
}
