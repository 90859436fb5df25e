import { type Command, Option } from 'commander';
import { dateOption, today } from '../../command/date-option.ts';
import {
  addGameOptions,
  addSaveFile,
  fileToResume,
  type GameOptions,
  isAtPrompt,
  printer,
  resumeLatest,
} from '../../command/game-options.ts';
import { addCommon, outputStyle, randomOf } from '../../command/options.ts';
import { passOptionsOn } from '../../command/program.ts';
import { withTerminal } from '../../command/prompting.ts';
import { playPiped } from '../../drivers/pipe.ts';
import { fail } from '../../engine/problem.ts';
import type { Refusal } from '../../loop.ts';
import { scriptLines } from '../../system/input.ts';
import { reportNote } from '../../system/output.ts';
import { type PuzzleEvent, Solving } from './model.ts';
import { registerNew } from './new-command.ts';
import { gradeOption, type PuzzleOptions, puzzleRequestOf, puzzleTextOf, statedBy } from './options.ts';
import { calendar, savedPuzzles } from './saves.ts';
import { dailyPuzzle, newPuzzle, type OpenPuzzle, puzzleFrom, resumePuzzle } from './sittings.ts';
import { registerSolve } from './solve-command.ts';
import { transcribePuzzle, transcribeRefusal } from './transcript.ts';

interface Options extends GameOptions, PuzzleOptions {
  readonly daily?: boolean;
  readonly date?: string;
}

export function register(program: Command): void {
  const command = program
    .command('puzzle')
    .description('find a fleet from the totals of its rows and columns; make and check such puzzles')
    .argument('[file]', 'a puzzle file, a puzz.link address or a game ID of boats; without one, a new puzzle')
    .addOption(gradeOption().conflicts('resume'))
    .addOption(
      new Option('--daily', "play the day's puzzle, the same for everyone").conflicts([
        'grade',
        'resume',
        'size',
        'fleet',
        'rules',
      ]),
    )
    .addOption(dateOption().implies({ daily: true }))
    .enablePositionalOptions()
    .hook('preSubcommand', passOptionsOn)
    .action((file: string | undefined, options: Options) =>
      isAtPrompt(options) ? playAtPrompt(file, options) : playScript(file, options),
    );
  addCommon(addGameOptions(command), [
    "printf 'hint\\nhint\\napply\\n' | battleship puzzle --grade easy --seed 1",
    'battleship puzzle new --size 6 --out small.txt',
    'echo fill | battleship puzzle small.txt --save marks.txt --format line',
    'echo check | battleship puzzle --resume marks.txt --json',
  ]);
  registerNew(command);
  registerSolve(command);
}

function playScript(file: string | undefined, options: Options): Promise<void> {
  const { script = '-', format, keepGoing } = options;
  const style = outputStyle(options);
  let model: Solving;
  // A refusal may come before there is a puzzle.
  const print = printer(options, (event: PuzzleEvent | Refusal) =>
    event.kind === 'refused'
      ? transcribeRefusal(event, format)
      : transcribePuzzle(event, model, format, style),
  );
  return playPiped(print, async () => {
    const { sitting, saves, note } = await openPuzzle(file, options);
    await addSaveFile(saves, options);
    if (note) reportNote(note);
    model = new Solving(sitting, calendar());
    // A puzzle on stdin has used it up, and brings its own marks.
    return { model, saves, keepGoing, lines: file === '-' && script === '-' ? [] : scriptLines(script) };
  });
}

async function playAtPrompt(file: string | undefined, options: Options): Promise<void> {
  const opened = await openPuzzle(file, options);
  const { playPuzzle } = await import('./prompt.ts');
  await withTerminal(options, async (ui) => {
    await addSaveFile(opened.saves, options, ui);
    await playPuzzle(ui, opened);
  });
}

async function openPuzzle(file: string | undefined, options: Options): Promise<OpenPuzzle> {
  const stated = statedBy(options);
  const other = (['daily', 'resume', 'grade'] as const).find((flag) => options[flag]);
  if (file !== undefined && other) fail('usage', `--${other} chooses a puzzle, so it cannot go with a file`);
  if (file !== undefined) return puzzleFrom(puzzleTextOf(file), stated);
  if (options.daily) return dailyPuzzle(options.date ?? today());
  if (!options.resume) return newPuzzle(puzzleRequestOf(options), randomOf(options));
  const resume = (path: string): Promise<OpenPuzzle> => resumePuzzle(path, stated);
  const path = fileToResume(options);
  return path
    ? resume(path)
    : resumeLatest((onDamaged) => savedPuzzles('unfinished', onDamaged), resume, options, 'puzzle');
}
