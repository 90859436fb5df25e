import { commandFor } from '../../game/seating.ts';
import { resumeGame, whereSaved } from '../../store/saved-games.ts';
import { assistFromMenu } from '../assist/assist.ts';
import type { GameToPlay } from '../battle/game.ts';
import { playSeries } from '../battle/series.ts';
import type { Ui } from '../ui.ts';

/** Gives what the menu should then say, as its screen replaces what the game said on leaving. */
export async function playFromMenu(ui: Ui, game: GameToPlay): Promise<string[]> {
  const isUnfinished = await playSeries(ui, game, 'Back to the menu');
  return isUnfinished && ui.terminal.redraws ? [whereSaved(game.files)] : [];
}

export async function resumeFromMenu(ui: Ui, path: string): Promise<string[]> {
  const game = await resumeGame(path, {});
  const { record, file, notes } = game;
  const command = commandFor(record);
  if (command === 'assist') return assistFromMenu(ui, { record, files: [file], notes });
  if (command !== 'play') return (await import('../network/menu.ts')).resumeNetworkGame(ui, game);
  return playFromMenu(ui, { start: record, files: [file], notes });
}
