// What a script on this one computer has around it: its input, its saves and its exit code.

import { fail } from '../../engine/problem.ts';
import type { GameRecord } from '../../engine/record.ts';
import type { Listener } from '../../game/events.ts';
import { commandFor } from '../../game/seating.ts';
import { contentOf, type Line } from '../../notation/text.ts';
import type { OnOutcome } from '../../session/outcomes.ts';
import { SaveFile } from '../../store/save-file.ts';
import { newAutosave, type ResumedGame, saving, whereSaved } from '../../store/saved-games.ts';
import { EXIT } from '../../system/exit.ts';
import { assertMayWrite, displayName } from '../../system/files.ts';
import { reportNote, stdout } from '../../system/output.ts';
import { outcomeHandler, reportFailure } from './failures.ts';
import type { GameFileOptions } from './options.ts';
import { extraSavePath } from './resume.ts';

export interface ScriptedGame {
  readonly hasBegun: boolean;
  readonly hasQuit: boolean;
  run(lines: AsyncIterable<Line>): Promise<void>;
  /** Says how the game stands, unless its end was told already. */
  leave(): void;
}

export interface Surroundings {
  /** The game so far, if it is resumed. */
  readonly record?: GameRecord;
  readonly recorder: Listener;
  readonly onOutcome: OnOutcome;
}

export interface ScriptedRun {
  readonly options: GameFileOptions;
  readonly lines: Iterable<Line> | AsyncIterable<Line>;
  /** Hears of errors, which belong in the transcript. */
  readonly print: Listener;
  resume(): Promise<ResumedGame>;
  open(surroundings: Surroundings): ScriptedGame | Promise<ScriptedGame>;
}

export async function runScripted({ options, lines, print, resume, open }: ScriptedRun): Promise<void> {
  const files: SaveFile[] = [];
  const save = saving(files, (warning) => reportNote(`battleship: warning: ${warning}`));
  let latest: GameRecord | undefined;
  const recorder: Listener = (event) => {
    if ('record' in event) latest = event.record;
    save(event);
  };
  let game: ScriptedGame | undefined;
  try {
    const resumed = options.resume ? await resume() : undefined;
    const savePath = extraSavePath(options.save, resumed);
    if (resumed) files.push(resumed.file);
    if (savePath) {
      assertMayWrite(savePath, options.force);
      files.push(await SaveFile.create(savePath));
    }
    resumed?.notes.forEach(reportNote);
    const onOutcome = outcomeHandler(options, print);
    game = await open({ record: resumed?.record, recorder, onOutcome });
    await game.run(requiringInput(lines, options));
    if (game.hasQuit && latest && !latest.game.winner) await saveOnQuit(latest, files, save);
  } catch (error) {
    reportFailure(error, print);
  } finally {
    for (const file of files) file.close();
  }
  if (game?.hasBegun || !process.exitCode) game?.leave();
  if (files.some(({ failure }) => failure)) process.exitCode ||= EXIT.trouble;
  stdout.flush();
}

async function* requiringInput(lines: ScriptedRun['lines'], options: GameFileOptions): AsyncGenerator<Line> {
  let hasInput = options.resume !== undefined;
  for await (const line of lines) {
    hasInput ||= contentOf(line) !== '';
    yield line;
  }
  if (hasInput) return;
  fail('no-input', 'no input: pipe in a script, or run this in a terminal to be asked', {
    file: displayName(options.script ?? '-'),
  });
}

/** A script is not saved unasked, but `quit` promises that the game can be resumed. */
async function saveOnQuit(record: GameRecord, files: SaveFile[], save: Listener): Promise<void> {
  if (files.length === 0) {
    files.push(await newAutosave());
    save({ kind: 'start', record });
  }
  reportNote(whereSaved(files, commandFor(record)));
}
