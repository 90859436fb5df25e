import type { Command } from 'commander';
import {
  addCommon,
  addFormats,
  addSettings,
  type CommonOptions,
  flagRules,
  outputStyle,
  randomOf,
  rulesOf,
} from '../../command/options.ts';
import { assertFleetFits } from '../../engine/layouts/random-layout.ts';
import type { GameRecord } from '../../engine/record.ts';
import { withTerminal } from '../../io/terminal/terminal.ts';
import { transcribeAssist } from '../../render/transcript/assist.ts';
import { Assistant, newPaperGame } from '../../session/assist/assistant.ts';
import type { AssistEvent } from '../../session/assist/events.ts';
import { AssistScript } from '../../session/assist/script.ts';
import type { ResumedGame } from '../../store/saved-games.ts';
import { scriptLines } from '../../system/input.ts';
import { reportProblem, stdout } from '../../system/output.ts';
import { joined } from '../../view/lines.ts';
import { PLAY_FORMATS, type PlayFormat } from '../../view/style.ts';
import { isAtPrompt } from './input.ts';
import { addGameFiles, type GameFileOptions } from './options.ts';
import { resumedBy } from './resume.ts';
import { saveFilesOf } from './save-files.ts';
import { runScripted } from './scripted.ts';

interface Options extends CommonOptions, GameFileOptions {
  readonly format: PlayFormat;
}

export function register(program: Command): void {
  const command = program
    .command('assist')
    .description('call your shots in a game on paper, or with the boxed set')
    .action(assist);
  addCommon(addSettings(addFormats(addGameFiles(command), PLAY_FORMATS), ['marks']), [
    "printf 'miss\\nhit\\nundo\\n' | battleship assist --rules classic",
    'echo B7 hit | battleship assist --save table.txt --json',
    'echo B8 sunk | battleship assist --resume table.txt --format line',
  ]);
}

function assist(options: Options): Promise<void> {
  return isAtPrompt(options) ? assistAtPrompt(options) : assistScript(options);
}

async function assistAtPrompt(options: Options): Promise<void> {
  const { AssistPrompt } = await import('../../interactive/assist/assist.ts');
  const { preferencesOf, recall } = await import('../../store/remembered.ts');
  const resumed = options.resume ? await resume(options) : undefined;
  const record = resumed?.record ?? newGame(options);
  const { memory, warnings } = recall();
  await withTerminal(options, async (terminal) => {
    const files = await saveFilesOf(options, resumed, terminal);
    const ui = {
      terminal,
      random: randomOf(options),
      format: options.format,
      preferences: preferencesOf(memory, options),
    };
    await new AssistPrompt(ui, { record, files, notes: [...warnings, ...(resumed?.notes ?? [])] }).run();
  });
}

function assistScript(options: Options): Promise<void> {
  const { format, color } = options;
  const style = outputStyle(options);
  const print = (event: AssistEvent): void => {
    stdout.queue(joined(transcribeAssist(event, format, style)));
    if (event.kind === 'error') reportProblem(event.problem, color);
  };
  return runScripted({
    options,
    print,
    lines: scriptLines(options.script ?? '-'),
    resume: () => resume(options),
    open: ({ record = newGame(options), recorder, onOutcome }) =>
      new AssistScript(new Assistant(record, randomOf(options), recorder, print), onOutcome),
  });
}

function resume(options: Options): Promise<ResumedGame> {
  return resumedBy('assist', options, flagRules(options));
}

function newGame(options: Options): GameRecord {
  const rules = rulesOf(options);
  assertFleetFits(rules);
  return newPaperGame(rules);
}
