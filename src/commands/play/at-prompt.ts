import { SaveFile } from '../../adapters/saves/save-file.ts';
import { newAutosave } from '../../adapters/saves/saved-games.ts';
import { playSeries } from '../../interactive/battle/series.ts';
import { askForPlan } from '../../interactive/direct-start.ts';
import { MainMenu } from '../../interactive/menu/main-menu.ts';
import { DEFAULT_PREFERENCES } from '../../interactive/ui.ts';
import { withTerminal } from '../../io/terminal/terminal.ts';
import { confirmOverwrite } from '../overwrite.ts';
import type { Invocation } from './options.ts';
import { extraSavePath, resumed } from './resume.ts';

export async function playAtPrompt(invocation: Invocation, menu: boolean): Promise<void> {
  const { options, request, random, seating } = invocation;
  const { format, marks } = options;
  const { reading } = request;
  const game = options.resume ? await resumed(invocation) : undefined;
  let savePath = extraSavePath(options.save, game);
  // `--save` names the first game's file; any later game is saved as usual.
  const newSaveFile = (): Promise<SaveFile> => {
    const path = savePath;
    savePath = undefined;
    return path ? SaveFile.create(path) : newAutosave();
  };

  await withTerminal(options, async (terminal) => {
    const ui = { terminal, random, format, preferences: { ...DEFAULT_PREFERENCES, marks }, reading, seating };
    if (savePath) await confirmOverwrite(savePath, options, terminal);
    if (game) {
      const files = [game.file, ...(savePath ? [await newSaveFile()] : [])];
      await playSeries(ui, { start: game.record, files, notes: game.notes }, 'Quit');
    } else if (menu) await new MainMenu(ui, request, newSaveFile).run();
    else {
      const plan = await askForPlan(ui, request);
      if (plan) await playSeries(ui, { start: plan, files: [await newSaveFile()] }, 'Quit');
    }
  });
}
