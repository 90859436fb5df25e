import { saving, whereSaved } from '../../adapters/saves/autosave.ts';
import { SaveFile } from '../../adapters/saves/save-file.ts';
import { newAutosave } from '../../adapters/saves/saved-games.ts';
import { fail, type Problem, ProblemError } from '../../engine/problem.ts';
import type { GameRecord } from '../../engine/record.ts';
import { assertMayWrite, displayName } from '../../io/files.ts';
import { stdout } from '../../io/output.ts';
import { awaitedStdinLines, scriptLines } from '../../io/script-input.ts';
import { contentOf, type Line } from '../../notation/text.ts';
import { joined } from '../../render/lines.ts';
import { toSentences } from '../../render/transcript/spoken-events.ts';
import { transcriber } from '../../render/transcript/transcript.ts';
import type { GameEvent, Listener } from '../../session/events.ts';
import { Script } from '../../session/script.ts';
import { Setup } from '../../session/setup.ts';
import { EXIT, exitCodeFor } from '../exit.ts';
import { reportNote, reportProblem } from '../report.ts';
import type { Invocation, PlayOptions } from './options.ts';
import { extraSavePath, resumed } from './resume.ts';

const MAX_BAD_MOVES = 100;

export async function playScript(invocation: Invocation): Promise<void> {
  const { options, request, random, seating } = invocation;
  const print = printer(options);
  const report = (problems: readonly Problem[]): void => {
    for (const problem of problems) print({ kind: 'error', problem });
  };
  const files: SaveFile[] = [];
  let script: Script | undefined;
  try {
    const game = options.resume ? await resumed(invocation) : undefined;
    const savePath = extraSavePath(options.save, game);
    if (game) files.push(game.file);
    if (savePath) {
      assertMayWrite(savePath, options.force);
      files.push(await SaveFile.create(savePath));
    }
    game?.notes.forEach(reportNote);
    const save = saving(files, (warning) => reportNote(`battleship: warning: ${warning}`));
    let record: GameRecord | undefined;
    const recorder: Listener = (event) => {
      if (event.kind === 'start') record = event.record;
      save(event);
    };
    const onOutcome = options.keepGoing ? keepingGoing(report) : stopping;
    script = await Script.open(game?.record ?? new Setup(request), {
      random,
      seating,
      recorder,
      listener: print,
      isReplay: true,
      onOutcome,
    });
    await script.run(linesOf(invocation));
    if (script.hasQuit && record && !record.game.winner) await saveOnQuit(record, files, save);
  } catch (error) {
    if (!(error instanceof ProblemError)) throw error;
    report(error.problems);
    process.exitCode = exitCodeFor(error.code);
  } finally {
    for (const file of files) file.close();
  }
  if (script?.session || !process.exitCode) script?.leave();
  if (files.some(({ failure }) => failure)) process.exitCode ||= EXIT.trouble;
  stdout.flush();
}

async function* linesOf({ options, bot }: Invocation): AsyncGenerator<Line> {
  const path = options.script ?? '-';
  let hasInput = options.resume !== undefined;
  for await (const line of bot && path === '-' ? awaitedStdinLines() : scriptLines(path)) {
    hasInput ||= contentOf(line) !== '';
    yield line;
  }
  if (hasInput) return;
  fail('no-input', 'no input: pipe in a script, or run this in a terminal to be asked', {
    file: displayName(path),
  });
}

function printer({ format, marks, color }: PlayOptions): Listener {
  const transcribe = transcriber(format, { colors: stdout.colors(color), marks, width: stdout.width });
  return (event: GameEvent) => {
    stdout.queue(joined(transcribe(event)));
    if (event.kind === 'error') reportProblem(event.problem, color);
    const isUnsaid = format === 'json' && (event.kind === 'note' || event.kind === 'unstarted');
    if (isUnsaid) toSentences(event).forEach(reportNote);
  };
}

function stopping(error: ProblemError | undefined): void {
  if (error) throw error;
}

function keepingGoing(
  report: (problems: readonly Problem[]) => void,
): (error: ProblemError | undefined) => void {
  let badMoves = 0;
  return (error) => {
    badMoves = error ? badMoves + 1 : 0;
    if (!error) return;
    if (exitCodeFor(error.code) === EXIT.trouble) throw error;
    report(error.problems);
    if (error.code === 'expectation') process.exitCode = EXIT.wrongInput;
    if (badMoves < MAX_BAD_MOVES) return;
    const { file, line, column } = error.problems[0]!;
    fail(error.code, `gave up after ${MAX_BAD_MOVES} bad moves in a row`, { file, line, column });
  };
}

/** A script is not saved unasked, but `quit` promises that the game can be resumed. */
async function saveOnQuit(record: GameRecord, files: SaveFile[], save: Listener): Promise<void> {
  if (files.length === 0) {
    files.push(await newAutosave());
    save({ kind: 'start', record });
  }
  reportNote(whereSaved(files));
}
