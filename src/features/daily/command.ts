import type { Command } from 'commander';
import { dateOption, today } from '../../command/date-option.ts';
import {
  addGameOptions,
  addSaveFile,
  emptyScript,
  type GameOptions,
  isAtPrompt,
  printer,
  resumedBy,
} from '../../command/game-options.ts';
import { addCommon, addNotation, flagRules, outputStyle, randomOf } from '../../command/options.ts';
import { withTerminal } from '../../command/prompting.ts';
import { playPiped } from '../../drivers/pipe.ts';
import { dailyOf } from '../../engine/players.ts';
import { fail } from '../../engine/problem.ts';
import { Script } from '../../game/script.ts';
import { disagreement, ruleValue } from '../../notation/rules.ts';
import { scriptLines } from '../../system/input.ts';
import { reportNote } from '../../system/output.ts';
import { transcriber } from '../../view/transcript.ts';
import { type Attempt, isBegun, newLaterAttempt, openFirstAttempt, resumeAttempt } from './attempts.ts';
import { DAILY_RULES } from './fleet.ts';
import * as words from './words.ts';

interface Options extends GameOptions {
  readonly date?: string;
}

export function register(program: Command): void {
  const command = program
    .command('daily')
    .description("shoot alone at the day's fleet, which is the same for everyone")
    .addOption(dateOption())
    .action((options: Options) => (isAtPrompt(options) ? playAtPrompt(options) : playScript(options)));
  addCommon(addNotation(addGameOptions(command)), [
    'echo E5 F6 | battleship daily --date 2025-03-14',
    'echo status | battleship daily --date 2025-03-14 --format line',
    'echo resign | battleship daily --date 2025-03-14 --json',
  ]);
}

function playScript(options: Options): Promise<void> {
  const print = printer(options, transcriber(options.format, outputStyle(options)));
  return playPiped(print, async () => {
    const lines = scriptLines(options.script ?? '-');
    const { record, saves, notes } = await attemptForScript(options);
    await addSaveFile(saves, options);
    notes.forEach(reportNote);
    if (!record.game.winner) words.introduce(dailyOf(record.occupants)!).forEach(reportNote);
    const { summarize } = await import('./summary.ts');
    const model = new Script(record, { draws: randomOf(options), numbering: options, summarize });
    const ifEmpty = record.game.moves.length > 0 ? undefined : emptyScript(options);
    return { model, saves, lines, ifEmpty, keepGoing: options.keepGoing };
  });
}

/** A script cannot be asked whether it wants to play a finished day again, so it does unless it says `--resume`. */
async function attemptForScript(options: Options): Promise<Attempt> {
  const attempt = await openAttempt(options);
  if (options.resume || !attempt.record.game.winner) return attempt;
  attempt.saves.close();
  return newLaterAttempt(dailyOf(attempt.record.occupants)!.day);
}

function playAtPrompt(options: Options): Promise<void> {
  return withTerminal(options, async (ui) => {
    const attempt = await openAttempt(options, ui.preferences.name);
    await addSaveFile(attempt.saves, options, ui);
    await (await import('./prompt.ts')).playDaily(ui, attempt, 'program');
  });
}

async function openAttempt(options: Options, name?: string): Promise<Attempt> {
  const { resume, date } = options;
  assertClassic(options);
  const namesDay = resume === true && date !== undefined;
  if (resume && !namesDay) return resumeAttempt(await resumedBy('daily', options, {}), date);
  if (namesDay && !isBegun(date)) fail('no-input', `the daily game of ${date} has not been begun`);
  return openFirstAttempt(date ?? today(), name);
}

/** The config file's rules are for other games, and are passed over. */
function assertClassic(options: Options): void {
  const stated = flagRules(options);
  const rule = disagreement(DAILY_RULES, stated);
  if (!rule) return;
  const [own, other] = [DAILY_RULES, stated].map((rules) => `"${rule} ${ruleValue(rules, rule)}"`);
  fail(
    'usage',
    `the daily game has the classic rules, with ${own}, and the flags say ${other}: leave them out`,
  );
}
