import type { Command } from 'commander';
import type { MenuContext } from '../../command/feature.ts';
import {
  addGameOptions,
  emptyScript,
  type GameOptions,
  isAtPrompt,
  openSaves,
  printer,
  resumedBy,
} from '../../command/game-options.ts';
import { addCommon, flagRules, outputStyle, randomOf, rulesOf } from '../../command/options.ts';
import { withTerminal } from '../../command/prompting.ts';
import { playPiped } from '../../drivers/pipe.ts';
import type { Random } from '../../engine/random.ts';
import { DEFAULT_RULES, type Rules } from '../../engine/rules.ts';
import { PRESET_RULES } from '../../notation/rules.ts';
import { pickSettings } from '../../notation/settings.ts';
import { GameSaves, type ResumedGame } from '../../store/saved-games.ts';
import { scriptLines } from '../../system/input.ts';
import { reportNote } from '../../system/output.ts';
import type { Ui } from '../../ui/mode.ts';
import { savedVolley } from './lines.ts';
import { Assistant, type AssistEvent, newPaperGame } from './model.ts';
import { transcribeAssist } from './view.ts';

export function register(program: Command): void {
  const command = program
    .command('assist')
    .description('call your shots in a game on paper, or with the boxed set')
    .action((options: GameOptions) =>
      isAtPrompt(options) ? assistAtPrompt(options) : assistScript(options),
    );
  addCommon(addGameOptions(command), [
    "printf 'miss\\nhit\\nundo\\n' | battleship assist --rules classic",
    'echo B7 hit | battleship assist --save table.txt --json',
    'echo B8 sunk | battleship assist --resume table.txt --format line',
  ]);
}

function assistScript(options: GameOptions): Promise<void> {
  const style = outputStyle(options);
  const print = printer(options, (event: AssistEvent) => transcribeAssist(event, options.format, style));
  return playPiped(print, async () => {
    const resumed = await resumedGame(options);
    const saves = await openSaves(options, resumed);
    resumed?.notes.forEach(reportNote);
    const model = assistantFor(resumed ?? rulesOf(options), randomOf(options));
    const lines = scriptLines(options.script ?? '-');
    return { model, saves, lines, keepGoing: options.keepGoing, ifEmpty: emptyScript(options) };
  });
}

async function assistAtPrompt(options: GameOptions): Promise<void> {
  const resumed = await resumedGame(options);
  await withTerminal(options, async (ui) => {
    const saves = await openSaves(options, resumed, { always: true, ui });
    await assist(ui, resumed ?? rulesOf(options), saves, options.save !== undefined);
  });
}

export async function assistFromMenu(ui: Ui, { rules }: MenuContext): Promise<void> {
  // Who fires first, and what the game is played without, is for the table to agree on.
  await assist(ui, { ...DEFAULT_RULES, ...pickSettings(rules, PRESET_RULES) }, await GameSaves.auto());
}

export function resumeAssisting(ui: Ui, game: ResumedGame): Promise<void> {
  return assist(ui, game, new GameSaves([game.file]));
}

async function assist(ui: Ui, start: Rules | ResumedGame, saves: GameSaves, isNamed = false): Promise<void> {
  const { ChartMode } = await import('./chart-model.ts');
  if ('notes' in start) ui.notify(...start.notes);
  const savesAtOnce = 'record' in start || isNamed;
  await ui.run(new ChartMode(ui, assistantFor(start, ui.random), savesAtOnce), saves);
}

function assistantFor(start: Rules | ResumedGame, random: Random): Assistant {
  if ('record' in start) return new Assistant(start.record, random, savedVolley(start.text));
  return new Assistant(newPaperGame(start), random);
}

async function resumedGame(options: GameOptions): Promise<ResumedGame | undefined> {
  return options.resume ? resumedBy('assist', options, flagRules(options)) : undefined;
}
