// What the commands that play a game share: where it is read from, how it is told, and where it is saved.

import { resolve } from 'node:path';
import { type Command, InvalidArgumentError } from 'commander';
import { fail, type Problem, ProblemError, problem } from '../engine/problem.ts';
import type { Rules } from '../engine/rules.ts';
import { listed } from '../engine/words.ts';
import type { GameEvent } from '../game/events.ts';
import { commandFor, type GameCommand } from '../game/seating.ts';
import type { Kinded } from '../loop.ts';
import { type OnDamaged, type SavedGame, savedGames } from '../store/games-folder.ts';
import { SaveFile } from '../store/save-file.ts';
import { GameSaves, type ResumedGame, resumeGame } from '../store/saved-games.ts';
import { assertMayWrite, displayName } from '../system/files.ts';
import { reportNote, reportProblem, stdout } from '../system/output.ts';
import type { Ui } from '../ui/mode.ts';
import { joined } from '../view/lines.ts';
import { toSentences } from '../view/sentences.ts';
import { PLAY_FORMATS, type PlayFormat } from '../view/style.ts';
import { addFormats, addSettings, type CommonOptions, notAFlag } from './options.ts';
import { confirmOverwrite, stdinIsTerminal } from './prompting.ts';

export interface GameOptions extends CommonOptions {
  readonly format: PlayFormat;
  readonly script?: string;
  readonly save?: string;
  readonly resume?: string | true;
  readonly keepGoing?: boolean;
  readonly force?: boolean;
}

export function addGameOptions(command: Command): Command {
  command
    .option('--script <file>', 'read the game from a file instead of stdin', onlyScript)
    .option('--save <file>', 'keep the game as a record', notAFlag)
    .option('--force', 'let --save overwrite a file')
    .option('--resume [file]', 'continue the latest unfinished game, or this one')
    .option('--keep-going', 'in a script, report a bad move and read the next');
  return addSettings(addFormats(command, PLAY_FORMATS), ['marks']);
}

function onlyScript(path: string, earlier: string | undefined): string {
  if (earlier === undefined) return notAFlag(path);
  throw new InvalidArgumentError(
    'A game has one script. Use "battleship replay" for several games, or --moves for a file a player.',
  );
}

/** Whether a person is asked for the moves. Otherwise they are a script. */
export function isAtPrompt({ script = '-' }: GameOptions): boolean {
  return script === '-' && stdinIsTerminal();
}

export function assertStdinOnce(paths: readonly (string | undefined)[]): void {
  if (paths.filter((path) => path === '-').length > 1) {
    fail('usage', 'stdin can be read only once: with a board from "-", give the moves with --script');
  }
}

/** A script must say something, unless it only resumes a game to see how it stands. */
export function emptyScript({ script = '-', resume }: GameOptions): Problem | undefined {
  const message = 'no input: pipe in a script, or run this in a terminal to be asked';
  return resume ? undefined : problem('no-input', message, { file: displayName(script) });
}

/** Queues a script's transcript on stdout. What is no part of the format goes to stderr. */
export function printer<Event extends Kinded>(
  { format, color }: GameOptions,
  transcribe: (event: Event) => readonly string[],
): (event: Event) => void {
  return (any) => {
    stdout.queue(joined(transcribe(any)));
    const event = any as Event & GameEvent as GameEvent;
    if (event.kind === 'refused') for (const problem of event.error.problems) reportProblem(problem, color);
    const isUnsaid = format === 'json' && (event.kind === 'note' || event.kind === 'unstarted');
    if (isUnsaid) toSentences(event).forEach(reportNote);
  };
}

/**
 * The files for a game: the one that it is resumed from, and the one that `--save` names. With `always`, a game
 * with neither gets a file in the games folder, and a person at the terminal is asked before one is overwritten.
 */
export async function openSaves(
  options: GameOptions,
  resumed: ResumedGame | undefined,
  { always = false, ui }: { readonly always?: boolean; readonly ui?: Ui } = {},
): Promise<GameSaves> {
  const saves = new GameSaves(resumed ? [resumed.file] : []);
  await addSaveFile(saves, options, ui, always);
  if (always) await saves.saveSomewhere();
  return saves;
}

/** Adds the file that `--save` names, unless the game is kept there already. */
export async function addSaveFile(
  { files }: Pick<GameSaves, 'files'>,
  options: GameOptions,
  ui?: Ui,
  mayAsk = ui !== undefined,
): Promise<void> {
  const { save, force } = options;
  if (!save || files.some(({ path }) => resolve(path) === resolve(save))) return;
  if (mayAsk) await confirmOverwrite(save, options, ui);
  else assertMayWrite(save, force);
  files.push(await SaveFile.create(save));
}

type ResumeOptions = Pick<GameOptions, 'resume' | 'color'>;

/** The file that `--resume` names, or the latest game that this command plays. `rules` must be its own. */
export async function resumedBy(
  command: GameCommand,
  options: ResumeOptions,
  rules: Partial<Rules>,
): Promise<ResumedGame> {
  function* ownGames(onDamaged: OnDamaged): Generator<SavedGame> {
    for (const game of savedGames('unfinished', onDamaged))
      if (commandFor(game.record) === command) yield game;
  }
  const resume = fileToResume(options);
  if (resume === undefined) return resumeLatest(ownGames, (path) => resumeGame(path, rules), options);
  const game = await resumeGame(resume, rules);
  const own = commandFor(game.record);
  if (own === command || (command === 'play' && game.record.game.winner)) return game;
  game.file.close();
  return fail('usage', `this is a game of "battleship ${own}": resume it with that command`, {
    file: resume,
  });
}

/** Opens the first of the saves that it can. It passes over those that are damaged or being played, and says so. */
export async function resumeLatest<Resumed>(
  saves: (onDamaged: OnDamaged) => Iterable<{ readonly path: string }>,
  open: (path: string) => Promise<Resumed>,
  { color }: ResumeOptions,
  noun = 'game',
): Promise<Resumed> {
  const passedOver: Problem[] = [];
  for (const { path } of saves((problem) => passedOver.push(problem))) {
    try {
      const resumed = await open(path);
      for (const problem of passedOver) reportProblem({ ...problem, severity: 'warning' }, color);
      return resumed;
    } catch (error) {
      if (!(error instanceof ProblemError) || error.code !== 'file') throw error;
      passedOver.unshift(...error.problems);
    }
  }
  if (passedOver.length > 0) throw new ProblemError(passedOver);
  return fail('no-input', `there is no unfinished ${noun} to resume${adviceOnOtherGames()}`);
}

/** For a command that has nothing to resume, so that any unfinished game is another's. */
function adviceOnOtherGames(): string {
  const commands = new Set(Array.from(savedGames('unfinished'), ({ record }) => commandFor(record)));
  const ways = Array.from(commands, (command) => `"battleship ${command} --resume"`);
  return ways.length > 0 ? ` with this command: try ${listed(ways, 'or')}` : '';
}

/** The file that `--resume` names, if it names one. */
export function fileToResume({ resume }: ResumeOptions): string | undefined {
  if (resume === '-') fail('usage', '--resume needs a file to append to; to replay stdin, leave it out');
  return typeof resume === 'string' ? resume : undefined;
}
