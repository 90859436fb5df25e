// A player as the command line writes it: a level or a command, with or without `NAME=` before it.

import { delimiter, join } from 'node:path';
import { LEVELS, type Level } from '../../engine/players.ts';
import { shortName } from '../../match/names.ts';
import { isFile } from '../../system/files.ts';
import { splitCommand, splitName, wordsOf } from './command-line.ts';

export interface Entrant {
  /** It beats the name that a bot greets with. */
  readonly name?: string;
  readonly command: string;
  /** Only if the command is a built-in player's name. */
  readonly level?: Level;
}

export function parseEntrant(text: string): Entrant {
  // In `python3 bot.py depth=3`, the `=` belongs to the command.
  const named = text.includes('=') && !isProgram(wordsOf(text)[0]!) ? splitName(text) : undefined;
  const command = named?.command ?? text;
  const level = LEVELS.find((each) => each === command.trim().toLowerCase());
  // A command that cannot be read is refused here, before any game.
  splitCommand(command);
  return { name: named && shortName(named.name), command: level ?? command, level };
}

/** What a player is called until it has greeted, or if it never does. */
export function provisionalName({ name, command }: Entrant): string {
  return name ?? shortName(command);
}

function isProgram(word: string): boolean {
  const isWindows = process.platform === 'win32';
  const { PATH = '', PATHEXT = '' } = process.env;
  const paths = /[\\/]/.test(word)
    ? [word]
    : [...(isWindows ? ['.'] : []), ...PATH.split(delimiter)].map((folder) => join(folder, word));
  const endings = isWindows ? ['', ...PATHEXT.split(delimiter)] : [''];
  return paths.some((path) => endings.some((ending) => isFile(path + ending)));
}
