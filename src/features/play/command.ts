import { type Command, Option } from 'commander';
import {
  addCommon,
  addFormats,
  addNotation,
  addSettings,
  notAFlag,
  randomOf,
  repeatable,
  requestOf,
} from '../../command/options.ts';
import { addHouseRules } from '../../commands/play/house-rules.ts';
import { assertStdinOnce, isAtPrompt } from '../../commands/play/input.ts';
import { addGameFiles, type PlayOptions } from '../../commands/play/options.ts';
import { fail } from '../../engine/problem.ts';
import type { BoardFile } from '../../game/boards.ts';
import { localSeating } from '../../game/seating.ts';
import type { ReadOptions } from '../../notation/board/read.ts';
import { pastGamesOf } from '../../store/past-games.ts';
import { reportNote } from '../../system/output.ts';
import { PLAY_FORMATS } from '../../view/style.ts';
import type { Opponent } from '../bots/opponent.ts';

export function register(program: Command): void {
  addGame(program.command('play').description('play a game at a prompt, or from a script'), false, [
    'battleship random --out mine.txt',
    'echo B7 C3 hint | battleship play mine.txt --vs hard --save game.txt',
    'echo D4 | battleship play --resume game.txt --format line',
    'battleship play --script game.txt --json',
    'echo A1 B2 C3 > shots.txt',
    'battleship play mine.txt mine.txt --moves shots.txt --moves shots.txt --format line',
  ]);
}

/** Gives a command the arguments and the action of a game. With `menu`, a terminal gets the title first. */
export function addGame(command: Command, menu: boolean, examples: readonly string[]): void {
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
    .action((first: string | undefined, second: string | undefined, options: PlayOptions) =>
      play(
        [first, second].filter((path) => path !== undefined),
        options,
        menu,
      ),
    );
  addHouseRules(addGameFiles(command))
    .option('--no-randomize', 'play without R')
    .option('--no-destroy', 'play without D');
  addCommon(addNotation(addSettings(addFormats(command, PLAY_FORMATS), ['marks'])), examples);
}

async function play(paths: readonly string[], options: PlayOptions, menu: boolean): Promise<void> {
  const { vs, script, moves, resume } = options;
  if (resume && paths.length > 0) fail('usage', 'a resumed game has its boards: name none with --resume');
  assertStdinOnce([...paths, ...(moves ?? [script ?? '-'])]);
  const request = requestOf(options);
  const boards = await boardsAt(paths, request.reading);
  const isInteractive = !moves && isAtPrompt(options);
  const opponent = vs ? await opponentOf(vs) : undefined;
  const bot = opponent?.bot;
  const invocation = {
    options,
    request: { ...request, boards, opponent: opponent?.occupant },
    random: randomOf(options),
    seating: localSeating(bot, pastGamesOf),
    bot,
  };
  try {
    if (isInteractive)
      await (await import('../../commands/play/at-prompt.ts')).playAtPrompt(invocation, menu);
    else await (await import('../../commands/play/script.ts')).playScript(invocation);
  } finally {
    await opponent?.dismiss?.();
  }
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
