// Where a game's boards and moves come from.
import { fail } from '../../engine/problem.ts';
import { readTextFile, type TextFile } from '../../io/files.ts';
import { stdinIsTerminal } from '../../io/terminal/terminal.ts';
import { isSavedGame } from '../../notation/board/syntax/formats.ts';
import type { GameFileOptions } from './options.ts';

/** Whether a person is asked for the moves. Otherwise they are a script. */
export function isAtPrompt({ script = '-' }: GameFileOptions): boolean {
  return script === '-' && stdinIsTerminal();
}

export function assertStdinOnce(paths: readonly (string | undefined)[]): void {
  if (paths.filter((path) => path === '-').length > 1) {
    fail('usage', 'stdin can be read only once: with a board from "-", give the moves with --script');
  }
}

export function readBoardFile(path: string): TextFile {
  const board = readTextFile(path);
  if (!isSavedGame(board.text)) return board;
  const remedy = 'play it again with --script, go on with --resume, or check it with "battleship replay"';
  return fail('syntax', `this is a saved game, not a board: ${remedy}`, {
    file: board.file,
    line: 1,
    column: 1,
  });
}
