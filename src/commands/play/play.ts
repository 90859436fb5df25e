import { type Command, Option } from 'commander';
import type { Opponent } from '../../adapters/bots/opponent.ts';
import { pastGamesOf } from '../../adapters/saves/past-games.ts';
import { fail } from '../../engine/problem.ts';
import type { ReadOptions } from '../../notation/board/read.ts';
import { PLAY_FORMATS } from '../../render/transcript/transcript.ts';
import type { BoardFile } from '../../session/boards.ts';
import { localSeating } from '../../session/seats/seating.ts';
import { addCommon, addFormats, addMarks, addNotation, notAFlag, randomOf, repeatable } from '../options.ts';
import { reportNote } from '../report.ts';
import { requestOf } from '../request.ts';
import { addHouseRules } from './house-rules.ts';
import { assertStdinOnce, isAtPrompt } from './input.ts';
import { addGameFiles, type PlayOptions } from './options.ts';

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
  addCommon(addNotation(addMarks(addFormats(command, PLAY_FORMATS))), examples);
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
    if (isInteractive) await (await import('./at-prompt.ts')).playAtPrompt(invocation, menu);
    else await (await import('./script.ts')).playScript(invocation);
  } finally {
    await opponent?.dismiss?.();
  }
}

/** A replay names no board, and is spared the time that the readers take to load. */
async function boardsAt(paths: readonly string[], reading: ReadOptions | undefined): Promise<BoardFile[]> {
  if (paths.length === 0) return [];
  const { openBoard } = await import('../../adapters/repository/open-board.ts');
  return paths.map((path) => openBoard(path, reading));
}

async function opponentOf(player: string): Promise<Opponent> {
  const { inviteOpponent } = await import('../../adapters/bots/opponent.ts');
  return inviteOpponent(player, reportNote);
}
