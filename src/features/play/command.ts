import { type Command, Option } from 'commander';
import {
  addGameOptions,
  assertStdinOnce,
  emptyScript,
  type GameOptions,
  isAtPrompt,
  openSaves,
  printer,
  resumedBy,
} from '../../command/game-options.ts';
import {
  addCommon,
  addNotation,
  addSettings,
  notAFlag,
  outputStyle,
  randomOf,
  repeatable,
  requestOf,
} from '../../command/options.ts';
import { withTerminal } from '../../command/prompting.ts';
import { playPiped } from '../../drivers/pipe.ts';
import { fail } from '../../engine/problem.ts';
import { isUnverified } from '../../engine/record.ts';
import { chanceFor } from '../../game/battle.ts';
import type { BoardFile } from '../../game/boards.ts';
import type { GameEvent } from '../../game/events.ts';
import { MoveFiles } from '../../game/move-files.ts';
import { Script } from '../../game/script.ts';
import { localSeating, type Seating } from '../../game/seating.ts';
import { type GameRequest, Setup } from '../../game/setup.ts';
import type { ReadOptions } from '../../notation/board/read.ts';
import { HOUSE_RULES } from '../../notation/rules.ts';
import { pastGamesOf } from '../../store/past-games.ts';
import type { ResumedGame } from '../../store/saved-games.ts';
import { readTextFile } from '../../system/files.ts';
import { awaitedLines, scriptLines } from '../../system/input.ts';
import { reportNote } from '../../system/output.ts';
import type { Ui } from '../../ui/mode.ts';
import { describeAudit } from '../../view/sentences.ts';
import { transcriber } from '../../view/transcript.ts';
import type { Opponent } from '../bots/opponent.ts';

interface Options extends GameOptions {
  readonly vs?: string;
  readonly moves?: readonly string[];
  readonly solo?: boolean;
}

/** The command line of a game, read and checked. */
export interface Invocation {
  readonly options: Options;
  readonly request: GameRequest;
  readonly seating: Seating;
}

/** What a terminal opens on, unless a game is resumed. */
type Opening = (ui: Ui, invocation: Invocation) => Promise<void>;

export function register(program: Command): void {
  addGame(program.command('play').description('play a game at a prompt, or from a script'), startAtOnce, [
    'battleship random --out mine.txt',
    'echo B7 C3 hint | battleship play mine.txt --vs hard --save game.txt',
    'echo D4 | battleship play --resume game.txt --format line',
    'battleship play --script game.txt --json',
    'echo A1 B2 C3 > shots.txt',
    'battleship play mine.txt mine.txt --moves shots.txt --moves shots.txt --format line',
    'battleship play mine.txt --solo --moves shots.txt --format line',
  ]);
}

/** Gives a command the arguments and the action of a game. */
export function addGame(command: Command, opening: Opening, examples: readonly string[]): void {
  command
    .argument('[board]', "player 1's board file")
    .argument('[board2]', "player 2's board file")
    .option(
      '--vs <player>',
      "player 2: human, easy, casual, normal, hard, admiral, or a bot's command",
      notAFlag,
    )
    .addOption(
      new Option('--moves <file>', "one person's shots: player 1's, and if given again player 2's")
        .argParser(repeatable)
        .conflicts('script'),
    )
    .addOption(
      new Option('--solo', 'fire at the one board, with no fleet of your own').conflicts(['vs', 'resume']),
    )
    .action((first: string | undefined, second: string | undefined, options: Options) =>
      play(
        [first, second].filter((path) => path !== undefined),
        options,
        opening,
      ),
    );
  addCommon(addNotation(addSettings(addGameOptions(command), HOUSE_RULES)), examples);
}

async function play(paths: readonly string[], options: Options, opening: Opening): Promise<void> {
  const { vs, script, moves, resume, solo } = options;
  if (solo && paths.length !== 1) fail('usage', '--solo fires at one board: name its file, and no other');
  if (resume && paths.length > 0) fail('usage', 'a resumed game has its boards: name none with --resume');
  assertStdinOnce([...paths, ...(moves ?? [script ?? '-'])]);
  const stated = requestOf(options);
  const boards = await boardsAt(paths, stated.reading);
  const opponent = vs ? await opponentOf(vs) : undefined;
  const request = { ...stated, boards, solo, opponent: opponent?.occupant };
  const invocation = { options, request, seating: localSeating(opponent?.bot, pastGamesOf) };
  try {
    if (!moves && isAtPrompt(options)) await playAtPrompt(invocation, solo ? startAtOnce : opening);
    else await playScript(invocation, opponent?.bot !== undefined);
  } finally {
    await opponent?.dismiss?.();
  }
}

function playScript(invocation: Invocation, hasBot: boolean): Promise<void> {
  const { options, request, seating } = invocation;
  const { script: path = '-', moves, keepGoing } = options;
  return playPiped(gamePrinter(options), async () => {
    const resumed = await resumedGame(invocation);
    const saves = await openSaves(options, resumed);
    resumed?.notes.forEach(reportNote);
    const moveFiles =
      moves &&
      new MoveFiles(
        moves.map((each) => readTextFile(each)),
        options,
        reportNote,
      );
    const model = new Script(resumed?.record ?? new Setup(request), {
      ...chanceFor(randomOf(options)),
      seating,
      moveFiles,
      numbering: options,
      isReplay: true,
    });
    if (moveFiles) return { model, saves, keepGoing, lines: [] };
    // A bot must be stopped on a signal, which a blocking read would not let through.
    const lines = hasBot && path === '-' ? awaitedLines(path) : scriptLines(path);
    return { model, saves, keepGoing, lines, ifEmpty: emptyScript(options) };
  });
}

/** People keep a record's transcript as a golden file, so the warning that it is unverified goes to stderr. */
function gamePrinter(options: Options): (event: GameEvent) => void {
  const print = printer(options, transcriber(options.format, outputStyle(options)));
  return (event) => {
    print(event);
    if (event.kind === 'end' && isUnverified(event.record))
      describeAudit({ verified: false }).forEach(reportNote);
  };
}

async function playAtPrompt(invocation: Invocation, opening: Opening): Promise<void> {
  const { options, seating } = invocation;
  const resumed = await resumedGame(invocation);
  await withTerminal(options, async (ui) => {
    if (!resumed) return opening(ui, invocation);
    const { playLocally } = await import('./local-games.ts');
    const saves = await openSaves(options, resumed, { always: true, ui });
    ui.notify(...resumed.notes);
    await playLocally(ui, { start: resumed.record, saves, seating }, 'program');
  });
}

async function startAtOnce(ui: Ui, { options, request, seating }: Invocation): Promise<void> {
  const { askForPlan, playLocally } = await import('./local-games.ts');
  const saves = await openSaves(options, undefined, { always: true, ui });
  const start = await askForPlan(ui, request);
  if (start) await playLocally(ui, { start, saves, seating }, 'program');
}

/** The game that `--resume` means, if it is given. */
async function resumedGame({ options, request }: Invocation): Promise<ResumedGame | undefined> {
  if (!options.resume) return undefined;
  const game = await resumedBy('play', options, request.recordRules ?? {});
  const kinds = Object.values(game.record.occupants).map(({ kind }) => kind);
  const wanted = request.opponent?.kind;
  // In a match's record, the bot may be player 1.
  if (wanted && wanted !== kinds[1] && !(wanted === 'bot' && kinds[0] === 'bot')) {
    fail('usage', `this game is against ${kinds[1]}, and --vs cannot change that`, { file: game.file.path });
  }
  return game;
}

/** A replay names no board, and is spared the time that the readers take to load. */
async function boardsAt(paths: readonly string[], reading: ReadOptions | undefined): Promise<BoardFile[]> {
  if (paths.length === 0) return [];
  const { openBoard } = await import('../../store/board-file.ts');
  return paths.map((path) => openBoard(path, reading));
}

async function opponentOf(player: string): Promise<Opponent> {
  const { inviteOpponent } = await import('../bots/opponent.ts');
  return inviteOpponent(player, reportNote);
}
