import type { Rules } from '../../engine/rules.ts';
import { MainMenu } from '../../features/menu/main-menu.ts';
import { askForPlan } from '../../features/play/direct-start.ts';
import type { GameRequest } from '../../game/setup.ts';
import { playSeries } from '../../interactive/battle/series.ts';
import { withTerminal } from '../../io/terminal/terminal.ts';
import { houseRulesOf, PRESET_RULES, presetOf } from '../../notation/rules.ts';
import { preferencesOf, recall } from '../../store/remembered.ts';
import { SaveFile } from '../../store/save-file.ts';
import { newAutosave } from '../../store/saved-games.ts';
import { confirmOverwrite } from '../overwrite.ts';
import { EXTRAS } from './menu-extras.ts';
import type { Invocation } from './options.ts';
import { extraSavePath, resumed } from './resume.ts';

export async function playAtPrompt(invocation: Invocation, menu: boolean): Promise<void> {
  const { options, request, random, seating } = invocation;
  const { format } = options;
  const { reading } = request;
  const game = options.resume ? await resumed(invocation) : undefined;
  let savePath = extraSavePath(options.save, game);
  // `--save` names the first game's file; any later game is saved as usual.
  const newSaveFile = (): Promise<SaveFile> => {
    const path = savePath;
    savePath = undefined;
    return path ? SaveFile.create(path) : newAutosave();
  };

  const { memory, warnings } = recall();
  await withTerminal(options, async (terminal) => {
    const ui = { terminal, random, format, preferences: preferencesOf(memory, options), reading, seating };
    if (savePath) await confirmOverwrite(savePath, options, terminal);
    if (game) {
      const files = [game.file, ...(savePath ? [await newSaveFile()] : [])];
      await playSeries(ui, { start: game.record, files, notes: [...warnings, ...game.notes] }, 'Quit');
    } else if (menu) {
      await new MainMenu(ui, withRules(memory.rules, invocation), EXTRAS, newSaveFile).run(warnings);
    } else {
      const plan = await askForPlan(ui, request);
      if (plan) await playSeries(ui, { start: plan, files: [await newSaveFile()], notes: warnings }, 'Quit');
    }
  });
}

/**
 * Puts the remembered rules under what the command line says. A board or a single stated rule sets the grid,
 * the fleet, touching and turns aside together, as half of them might not fit the other half.
 */
function withRules(remembered: Rules | undefined, { request, options }: Invocation): GameRequest {
  if (!remembered) return request;
  const { rules: stated = {}, boards = [] } = request;
  const isOpen = boards.length === 0 && PRESET_RULES.every((name) => stated[name] === undefined);
  const applies = isOpen && presetOf(remembered) !== 'standard';
  const first = options.first && { first: options.first };
  return { ...request, rules: { ...(applies ? remembered : houseRulesOf(remembered)), ...stated, ...first } };
}
