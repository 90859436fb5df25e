// A player as the command line writes it: a level or a command, with or without `NAME=` before it.

import { extname, isAbsolute, join } from 'node:path';
import which from 'which';
import { LEVELS, type Level } from '../../engine/players.ts';
import { fail } from '../../engine/problem.ts';
import { errorCode, errorReason } from '../../system/errors.ts';
import { isFile, isFolder } from '../../system/files.ts';
import { shortName } from './names.ts';

const QUOTATION = /"([^"]*)"|'([^']*)'/g;
const WORD = /(?:"[^"]*"|'[^']*'|\S)+/g;
const NAME_AND_COMMAND = /^\s*(?:"([^"]*)"|'([^']*)'|([^=]*))\s*=(.*)$/s;
/** What starts like a path, or has an option in it, is a mistyped command and no name. */
const LIKE_A_COMMAND = /^[./\\]|\s--?\w/;

export interface Entrant {
  /** The name given with `NAME=`. It overrides the one that a bot greets with. */
  readonly name?: string;
  readonly command: string;
  /** Only if the command is a built-in player's name. */
  readonly level?: Level;
  /** Where it is started, if not in the current folder. */
  readonly folder?: string;
}

export function parseEntrant(text: string): Entrant {
  // In `python3 bot.py depth=3`, the `=` belongs to the command.
  const named = text.includes('=') && !isProgram(wordsOf(text)[0]!) ? splitName(text) : undefined;
  return entrantFor(named?.command ?? text, named && shortName(named.name));
}

export function entrantFor(command: string, name: string | undefined): Entrant {
  const level = LEVELS.find((each) => each === command.trim().toLowerCase());
  // A command that cannot be read is refused here, before any game.
  splitCommand(command);
  return { name, command: level ?? command, level };
}

/** What a player is called until it has greeted, or if it never does. */
export function provisionalName({ name, command }: Entrant): string {
  return name ?? shortName(command);
}

/**
 * A path to any file counts, executable or not, so that `./bot.py depth=3` gets advice on how to run it.
 * On Windows a bare file name is such a path too, since programs are looked for in the current folder.
 */
function isProgram(word: string): boolean {
  const isPath = /[\\/]/.test(word) || process.platform === 'win32';
  return (isPath && isFile(word)) || which.sync(word, { nothrow: true }) !== null;
}

/** Whether the command's first word is a program, as seen from the current folder. */
export function namesProgram({ command }: Entrant): boolean {
  return isProgram(splitCommand(command)[0]);
}

/**
 * Splits a command into words at spaces, which quotes of either kind keep together. Nothing else is
 * special: no shell runs it, and a backslash is part of a Windows path.
 */
export function splitCommand(command: string): [string, ...string[]] {
  if (/["']/.test(command.replace(QUOTATION, ''))) fail('usage', `a quote is not closed in: ${command}`);
  const [program, ...args] = wordsOf(command);
  return program ? [program, ...args] : fail('usage', "a bot's command is empty");
}

function wordsOf(text: string): string[] {
  return (text.match(WORD) ?? []).map((word) => word.replace(QUOTATION, '$1$2'));
}

/** Reads `NAME=COMMAND`. In quotes, a name can be anything. */
function splitName(text: string): { name: string; command: string } | undefined {
  const [, doubleQuoted, singleQuoted, bare, command] = NAME_AND_COMMAND.exec(text) ?? [];
  if (command === undefined || LIKE_A_COMMAND.test(bare ?? '')) return undefined;
  const name = (doubleQuoted ?? singleQuoted ?? bare!).trim();
  return name ? { name, command } : fail('usage', `a name is missing before the "=" in: ${text}`);
}

const INTERPRETERS: Readonly<Record<string, string>> = {
  '.py': 'python3',
  '.js': 'node',
  '.mjs': 'node',
  '.cjs': 'node',
  '.rb': 'ruby',
  '.sh': 'sh',
  '.java': 'java',
  '.jar': 'java -jar',
};

/** The script that a command names, or else its program if that is given by a path. It may not exist. */
export function programFileOf(entrant: Entrant): string | undefined {
  const words = splitCommand(entrant.command);
  const file = words.find((word) => extname(word) in INTERPRETERS) ?? words[0].match(/.*[\\/].*/)?.[0];
  return file && pathFrom(entrant, file);
}

function pathFrom({ folder }: Entrant, path: string): string {
  return folder === undefined || isAbsolute(path) ? path : join(folder, path);
}

/** Why the system could not start a command, and how to write it instead. */
export function startAdvice(entrant: Entrant, error: unknown): string {
  const { command } = entrant;
  const [program] = splitCommand(command);
  const file = [command, program].find((path) => isFile(pathFrom(entrant, path)));
  if (file) return `it is a file, so write the command that runs it, as in ${commandFor(file)}`;
  if (isFolder(pathFrom(entrant, program)))
    return 'it is a folder, so write a command, as in "python3 folder/bot.py"';
  if (!['ENOENT', 'ENOTDIR'].includes(errorCode(error))) return errorReason(error);
  if (/&&|[;|]/.test(command))
    return `no shell runs it, so it can be only one program, and there is no ${program}`;
  return `no such program, and no level (${LEVELS.join(', ')}); write a command, as in "python3 bot.py"`;
}

function commandFor(file: string): string {
  const word = (path: string): string => (/\s/.test(path) ? `'${path}'` : path);
  const interpreter = INTERPRETERS[extname(file)];
  if (interpreter) return `"${interpreter} ${word(file)}"`;
  return `"${word(isAbsolute(file) || file.startsWith('.') ? file : `./${file}`)}" once it is executable`;
}
